"""The fifteen cards. The rules, the table and the page's card reference all read them here."""

from enum import Enum
from typing import NamedTuple

ECLIPSE_GAP = 4
APIS_FURY = 15
APIS_CALM = range(1, 6)
BOOK_DROP = 2


class Ability(Enum):
    """What a card does. The first four act when it is played, and the rest in combat."""

    SILENCE = "silence"
    REPLACE = "replace"
    REVEAL = "reveal"
    MOVE = "move"
    ZERO_VALUE = "zero-value"
    RAISE_VALUE = "raise-value"
    LOWER_VALUE = "lower-value"
    BACKFIRE = "backfire"
    POUNCE = "pounce"
    FURY = "fury"
    LOWER_WINS = "lower-wins"
    BIG_GAP_DRAWS = "big-gap-draws"


class Card(NamedTuple):
    id: str
    name: str
    times_value: int = 0
    plus: int = 0
    stealth: bool = False
    """Whether it is played face down."""
    on_play: Ability | None = None
    in_combat: Ability | None = None
    text: str = ""

    def power(self, value: int) -> int:
        """Its printed power in a lane of that value."""
        return self.times_value * value + self.plus

    @property
    def formula(self) -> str:
        """Its printed power, with V for the lane's value: "V+2", "3V", "7"."""
        scaled = {0: "", 1: "V"}.get(self.times_value, f"{self.times_value}V")
        return "+".join(part for part in (scaled, str(self.plus or "")) if part)


_ALL = (
    Card(
        "anubis",
        "Anubis",
        times_value=1,
        plus=2,
        on_play=Ability.SILENCE,
        text="Pick a card in this lane. It turns face up and has no combat ability.",
    ),
    Card(
        "isis",
        "Isis",
        times_value=1,
        plus=1,
        on_play=Ability.REPLACE,
        text="Throw out a face-up card in this lane. Its owner replaces it from the deck.",
    ),
    Card(
        "ra",
        "Ra",
        times_value=1,
        plus=3,
        on_play=Ability.REVEAL,
        text="Expose one face-down card, wherever it lies.",
    ),
    Card(
        "heka",
        "Heka",
        plus=4,
        on_play=Ability.MOVE,
        text="Send a face-down card in this lane to another lane, on its own side.",
    ),
    Card(
        "maat",
        "Maat",
        times_value=2,
        in_combat=Ability.RAISE_VALUE,
        text="This lane is worth 1 more.",
    ),
    Card(
        "plague",
        "Plague",
        plus=3,
        in_combat=Ability.ZERO_VALUE,
        text="This lane's value starts from 0.",
    ),
    Card(
        "book",
        "Book",
        plus=5,
        stealth=True,
        in_combat=Ability.LOWER_VALUE,
        text=f"This lane is worth {BOOK_DROP} less, even below 0.",
    ),
    Card(
        "apophis",
        "Apophis",
        times_value=3,
        in_combat=Ability.BACKFIRE,
        text="Lose this lane and you take 1 extra damage.",
    ),
    Card(
        "apis",
        "Apis",
        times_value=1,
        in_combat=Ability.FURY,
        text=f"Has power {APIS_FURY} unless this lane is worth {APIS_CALM[0]} to {APIS_CALM[-1]}.",
    ),
    Card(
        "osiris",
        "Osiris",
        plus=7,
        in_combat=Ability.LOWER_WINS,
        text="This lane goes to the weaker side.",
    ),
    Card(
        "eclipse",
        "Eclipse",
        times_value=1,
        stealth=True,
        in_combat=Ability.BIG_GAP_DRAWS,
        text=f"Nobody wins this lane if the totals are {ECLIPSE_GAP} or more apart.",
    ),
    Card(
        "bastet",
        "Bastet",
        plus=2,
        stealth=True,
        in_combat=Ability.POUNCE,
        text="Win this lane and you deal 1 extra damage.",
    ),
    Card("tefnut", "Tefnut", times_value=1, plus=4, text="No ability, just strength."),
    Card("horus", "Horus", plus=1, stealth=True, text="The god of day. In hand every round."),
    Card("seth", "Seth", plus=1, stealth=True, text="The god of night. In hand every round."),
)

CARDS = {card.id: card for card in _ALL}
GODS = ("horus", "seth")
"""Each seat's own card, which is never in the deck."""
DECK = tuple(sorted(card for card in CARDS if card not in GODS))
