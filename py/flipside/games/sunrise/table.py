"""Everything on the table: all of a position except the hands and the deck."""

from enum import Enum
from typing import NamedTuple

from flipside.core.contract import CHANCE
from flipside.games.sunrise.board import SEATS, Board, Slot
from flipside.games.sunrise.combat import Fight

LANE_VALUES = ((2, 3, 6), (1, 4, 5))
"""By day, when Horus leads, and by night, when Seth does."""
CARDS_DEALT = 5
DAMAGE_TO_WIN = 3


class Phase(Enum):
    DEAL = "deal"
    EXCHANGE = "exchange"
    PLAY = "play"
    COMBAT = "combat"
    OVER = "over"


_OVER, _COMBAT = Phase.OVER, Phase.COMBAT  # An enum is slow to look its members up.


class Discard(NamedTuple):
    seat: int
    card: str | None
    """None in the view of a seat that cannot see it."""
    token: int | None = None
    """Its token on the board, if Isis threw it out; None if it was swapped."""
    secret: bool = False


class Sighting(NamedTuple):
    """A play, as both seats saw it."""

    seat: int
    card: str | None
    """None if it went face down."""
    lane: int
    target: Slot | None
    to_lane: int | None


class Owed(NamedTuple):
    """After Isis: who must draw a card, and where they must play it."""

    seat: int
    lane: int


class Recap(NamedTuple):
    """How a round ended."""

    round: int
    board: Board
    fights: tuple[Fight, ...]


class SunriseTableau(NamedTuple):
    round: int = 1
    phase: Phase = Phase.DEAL
    turn: int = 0
    """Whose turn it is. A card owed to Isis is played within the turn that played her."""
    drawing: int | None = 0
    """The seat that is about to draw, if any."""
    owed: Owed | None = None
    board: Board = Board()
    control: tuple[int | None, ...] = (None, None, None)
    scores: tuple[int, ...] = (0, 0)
    """The damage that each seat has dealt."""
    discards: tuple[Discard, ...] = ()
    plays: tuple[Sighting, ...] = ()
    """This round's plays, in order. A card's token is its index here."""
    fights: tuple[Fight, ...] = ()
    """The lanes decided so far in this round's combat."""
    last_round: Recap | None = None

    @property
    def leader(self) -> int:
        return (self.round - 1) % 2

    @property
    def is_day(self) -> bool:
        return self.leader == 0

    @property
    def values(self) -> tuple[int, int, int]:
        """What the lanes are worth this round, before any card changes them."""
        return LANE_VALUES[self.leader]

    @property
    def swap_is_secret(self) -> bool:
        """Whether a card swapped now stays unseen. That makes up for leading the first round."""
        return self.phase is Phase.EXCHANGE and self.round == 1 and self.turn == 0

    @property
    def mover(self) -> int | None:
        phase = self.phase
        if phase is _OVER:
            return None
        # Nobody chooses anything in combat, which only the beats within a step ever show.
        if self.drawing is not None or phase is _COMBAT:
            return CHANCE
        return self.owed.seat if self.owed else self.turn

    @property
    def winners(self) -> tuple[int, ...]:
        if self.phase is not Phase.OVER:
            return ()
        return tuple(seat for seat in SEATS if self.scores[seat] == DAMAGE_TO_WIN)

    def seen_by(self, seat: int | None) -> "SunriseTableau":
        board, discards = self.board.seen_by(seat), self.discards
        # Only the first discard of a game can be secret.
        if discards and discards[0].secret and discards[0].seat != seat:
            discards = (discards[0]._replace(card=None), *discards[1:])
        return self._replace(board=board, discards=discards)
