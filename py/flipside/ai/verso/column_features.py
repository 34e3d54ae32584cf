"""What the expert's network is told, and what it answers, for a column: one colour at every seat.

Seats are in the order of their turns. Changing anything here means training again.
"""

from functools import cache
from typing import NamedTuple

from flipside.ai.verso.features import ROW_INPUTS
from flipside.ai.verso.rows import FACES, JOKER_SLOT, SLOTS, face_code
from flipside.games.verso.cards import CARDS_WITH, DECK
from flipside.games.verso.table import SOLO_CARDS

MOST_MISSING = 4
SQUARE_INPUTS = 2 * (MOST_MISSING + 1)
"""How many cards the other two rows lack for a square, and whether the square is spent."""
LATE = 10
"""With so few cards left, a row vies with the others for the last banks."""
MOST_ELSEWHERE = 12
"""Late in the game a row is told of the richest bank in the other two, up to this many points."""
SEAT_INPUTS = ROW_INPUTS + SQUARE_INPUTS + MOST_ELSEWHERE + 1

LAST_CARDS = 6
"""Up to this many, each size of the pile has inputs of its own."""
MOMENT_INPUTS = 4 + 2 * LAST_CARDS + SOLO_CARDS // 2

CARDS_AT_RISK = 2
"""The backs of a row's highest numbers count, since a forced flip may turn them up."""
SEAT_OUTPUTS = SLOTS + CARDS_AT_RISK + 1
"""What each card would add to the row, and the weights of its backs and of the cards to come."""
USUAL_WEIGHT = 0.25
"""The network gives each of those weights as its distance from this."""

POINTS_PER_UNIT = 4.0
LEAD_PER_UNIT = 10.0
USUAL_DOUBT = 6.0
"""In points. The network scales it, for each moment."""

USUAL_CHANCE = {face_code(face): len(on) / (2 * len(DECK)) for face, on in CARDS_WITH.items()}


class NetworkShape(NamedTuple):
    seats: int
    column_units: int
    board_units: int

    @property
    def matrices(self) -> tuple[tuple[int, int], ...]:
        """The rows and columns of each: into a column's units, out of them, and for the board."""
        return (
            (self.seats * SEAT_INPUTS + MOMENT_INPUTS + SLOTS, self.column_units),
            (self.column_units, self.board_units + self.seats * SEAT_OUTPUTS),
            (MOMENT_INPUTS + 1, 2 * self.board_units + 2),
        )


def context_inputs(missing: int, spent: bool, elsewhere: int) -> tuple[int, int]:
    """What a row is told of its seat's other two. These follow `features.row_inputs`."""
    return (
        ROW_INPUTS + 2 * min(missing, MOST_MISSING) + spent,
        ROW_INPUTS + SQUARE_INPUTS + min(elsewhere, MOST_ELSEWHERE),
    )


def moment_inputs(pile: int, rival_next: bool) -> list[int]:
    takes, spare = divmod(pile - rival_next + 1, 2)
    ending = [4 + 2 * (pile - 1) + rival_next] if 0 < pile <= LAST_CARDS else []
    return [2 * rival_next + spare, *ending, *(4 + 2 * LAST_CARDS + n for n in range(takes))]


def surplus(face: int, chance: float) -> float:
    """How much likelier than usual a face is to come, in shares of an average face."""
    return (chance - USUAL_CHANCE[face]) * FACES


@cache
def slots_at_risk(row: int) -> tuple[int, ...]:
    """The highest first."""
    return tuple(slot for slot in reversed(range(JOKER_SLOT)) if row >> slot & 1)[:CARDS_AT_RISK]
