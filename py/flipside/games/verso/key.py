"""The words and fields of a view's key. They never change: see `core/keys.py`."""

from functools import lru_cache

from flipside.core.keys import KeyFormat
from flipside.games.verso.cards import Card, Face
from flipside.games.verso.table import VersoTableau

VIEW = "VersoView seat table"
KEY: KeyFormat = KeyFormat(
    {
        VersoTableau: "Table options rows scores square_spent pile last_turns top discards turn "
        "rival_waits",
        # A view has dozens of cards, and most were in the one before.
        Card: lru_cache(256)(lambda card: KEY.spell(card, "Card id face back")),
        Face: lambda face: face.code,
    }
)
