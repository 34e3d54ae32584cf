"""The fifteen cards. The rules, the table and the page's card reference all read them here."""

from enum import Enum
from typing import NamedTuple

from flipside.core.language import N_, _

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
    english_name: str
    times_value: int = 0
    plus: int = 0
    stealth: bool = False
    """Whether it is played face down."""
    on_play: Ability | None = None
    in_combat: Ability | None = None
    wording: str = ""

    @property
    def name(self) -> str:
        """In the reader's language, like `text`."""
        return _(self.english_name)

    @property
    def text(self) -> str:
        low, high = APIS_CALM[0], APIS_CALM[-1]
        return _(self.wording, drop=BOOK_DROP, fury=APIS_FURY, gap=ECLIPSE_GAP, low=low, high=high)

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
        N_("Anubis"),
        times_value=1,
        plus=2,
        on_play=Ability.SILENCE,
        wording=N_("Pick a card in this lane. It turns face up and has no combat ability."),
    ),
    Card(
        "isis",
        N_("Isis"),
        times_value=1,
        plus=1,
        on_play=Ability.REPLACE,
        wording=N_("Throw out a face-up card in this lane. Its owner replaces it from the deck."),
    ),
    Card(
        "ra",
        N_("Ra"),
        times_value=1,
        plus=3,
        on_play=Ability.REVEAL,
        wording=N_("Expose one face-down card, wherever it lies."),
    ),
    Card(
        "heka",
        N_("Heka"),
        plus=4,
        on_play=Ability.MOVE,
        wording=N_("Send a face-down card in this lane to another lane, on its own side."),
    ),
    Card(
        "maat",
        N_("Maat"),
        times_value=2,
        in_combat=Ability.RAISE_VALUE,
        wording=N_("This lane is worth 1 more."),
    ),
    Card(
        "plague",
        # Translators: the name of a card.
        N_("Plague"),
        plus=3,
        in_combat=Ability.ZERO_VALUE,
        wording=N_("This lane's value starts from 0."),
    ),
    Card(
        "book",
        # Translators: the name of a card.
        N_("Book"),
        plus=5,
        stealth=True,
        in_combat=Ability.LOWER_VALUE,
        wording=N_("This lane is worth {drop} less, even below 0."),
    ),
    Card(
        "apophis",
        N_("Apophis"),
        times_value=3,
        in_combat=Ability.BACKFIRE,
        wording=N_("Lose this lane and you take 1 extra damage."),
    ),
    Card(
        "apis",
        N_("Apis"),
        times_value=1,
        in_combat=Ability.FURY,
        wording=N_("Has power {fury} unless this lane is worth {low} to {high}."),
    ),
    Card(
        "osiris",
        N_("Osiris"),
        plus=7,
        in_combat=Ability.LOWER_WINS,
        wording=N_("This lane goes to the weaker side."),
    ),
    Card(
        "eclipse",
        # Translators: the name of a card.
        N_("Eclipse"),
        times_value=1,
        stealth=True,
        in_combat=Ability.BIG_GAP_DRAWS,
        wording=N_("Nobody wins this lane if the totals are {gap} or more apart."),
    ),
    Card(
        "bastet",
        N_("Bastet"),
        plus=2,
        stealth=True,
        in_combat=Ability.POUNCE,
        wording=N_("Win this lane and you deal 1 extra damage."),
    ),
    Card("tefnut", N_("Tefnut"), times_value=1, plus=4, wording=N_("No ability, just strength.")),
    Card(
        "horus",
        N_("Horus"),
        plus=1,
        stealth=True,
        wording=N_("The god of day. In hand every round."),
    ),
    Card(
        "seth",
        N_("Seth"),
        plus=1,
        stealth=True,
        wording=N_("The god of night. In hand every round."),
    ),
)

CARDS = {card.id: card for card in _ALL}
GODS = ("horus", "seth")
"""Each seat's own card, which is never in the deck."""
DECK = tuple(sorted(card for card in CARDS if card not in GODS))
