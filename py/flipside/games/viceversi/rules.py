"""The rules, as the rulebook gives them. `own` and `enemy` are the two sides' discs."""

from enum import Enum, auto

from flipside.games.viceversi.board import (
    Bitboard,
    beside,
    between,
    connected,
    group_at,
    largest,
)
from flipside.games.viceversi.notation import Move

MOVE_LIMIT = 200


class Fault(Enum):
    """Why a move is not allowed."""

    GAME_OVER = auto()
    UNREADABLE = auto()
    NOT_AN_OPENING = auto()
    HAS_A_MOVE = auto()
    NOT_IN_LINE = auto()
    NOTHING_BETWEEN = auto()
    END_IS_OWN = auto()
    LINE_BROKEN = auto()
    SPLITS = auto()
    GIFT_NOT_OWN = auto()
    GIFT_FROM_LARGEST = auto()
    GIFT_OUT_OF_REACH = auto()


class Ending(Enum):
    CONNECTED = auto()
    BOTH_CONNECTED = auto()
    CONNECTED_THE_ENEMY = auto()
    TWO_PASSES = auto()
    MOVE_LIMIT = auto()


def opening_fault(move: Move, black: Bitboard) -> Fault | None:
    """White opens by flipping any one black disc."""
    return None if move.bit_count() == 1 and move & black else Fault.NOT_AN_OPENING


def sandwich_fault(ends: Move, own: Bitboard, enemy: Bitboard) -> Fault | None:
    """Flip the enemy discs at both ends of an unbroken line of your own.

    That may not divide an enemy group, unless it connects all your discs.
    """
    line = between(ends)
    if not line:
        return Fault.NOTHING_BETWEEN if beside(ends) & ends else Fault.NOT_IN_LINE
    if ends & own:
        return Fault.END_IS_OWN
    if line & enemy:
        return Fault.LINE_BROKEN
    if divided_groups(ends, enemy) and not connected(own | ends):
        return Fault.SPLITS
    return None


def divided_groups(ends: Move, enemy: Bitboard) -> Bitboard:
    """The groups that would be left in pieces. Each is judged alone, after both flips."""
    divided = 0
    while ends:
        group = group_at(ends & -ends, enemy)
        if not connected(group & ~ends):
            divided |= group
        ends &= ~group
    return divided


def gift_fault(disc: Move, own: Bitboard, enemy: Bitboard) -> Fault | None:
    """Give away a disc that lies outside your largest group, and beside the enemy's largest.

    Groups that tie for largest all count as largest.
    """
    if disc & enemy:
        return Fault.GIFT_NOT_OWN
    if disc & largest(own)[1]:
        return Fault.GIFT_FROM_LARGEST
    if not disc & beside(largest(enemy)[1]):
        return Fault.GIFT_OUT_OF_REACH
    return None


def ending(own: Bitboard, enemy: Bitboard, made: int, passes: int) -> Ending | None:
    """How the game ends, if it does, just after a move by the owner of `own`."""
    if connected(own):
        return Ending.BOTH_CONNECTED if enemy and connected(enemy) else Ending.CONNECTED
    if connected(enemy):
        return Ending.CONNECTED_THE_ENEMY
    if passes == 2:
        return Ending.TWO_PASSES
    return Ending.MOVE_LIMIT if made == MOVE_LIMIT else None


def winners_by(end: Ending | None, mover: int) -> tuple[int, ...]:
    """Whoever is connected wins. If both are, the seat that made the move does."""
    if end in (Ending.CONNECTED, Ending.BOTH_CONNECTED):
        return (mover,)
    return (1 - mover,) if end is Ending.CONNECTED_THE_ENEMY else ()
