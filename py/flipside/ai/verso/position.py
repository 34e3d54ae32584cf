"""A light form of the table for search, and the rules on it."""

from typing import NamedTuple

from flipside.ai.verso.rows import SAME_VALUE, SLOTS, BankChoice, exposed_slot, row_code
from flipside.games.verso.table import (
    LONE_JOKER,
    MUST_FLIP,
    REFORM_SQUARE,
    SQUARE_POINTS,
    SQUARE_SIDE,
    VersoTableau,
)

RIVAL = 1
"""The solo rival's turn."""

Seat = tuple[int, int, int, bool, int]
"""The three rows, whether the square is spent, and the score."""
SPENT, SCORE = 3, 4


class Sketch(NamedTuple):
    """The top card is not part of it, so that all the cards that may come share one position."""

    seats: tuple[Seat, ...]
    pile: int
    turn: int


def position_of(table: VersoTableau) -> Sketch:
    seats = tuple(
        (row_code(rows[0]), row_code(rows[1]), row_code(rows[2]), spent, score)
        for rows, spent, score in zip(table.rows, table.square_spent, table.scores, strict=True)
    )
    return Sketch(seats, table.pile, RIVAL if table.rival_waits else table.turn)


def is_duplicate(seat: Seat, face: int) -> bool:
    return bool(seat[face // SLOTS] & SAME_VALUE[face % SLOTS])


class Rules:
    """The moves of one game, with its options, for as long as the pile lasts."""

    def __init__(self, table: VersoTableau) -> None:
        self.solo = table.solo
        self.cycle = max(table.players, 2)
        self.neighbours = [table.neighbours(seat) for seat in range(table.players)]
        self.must_flip = MUST_FLIP in table.options
        self.lone_joker = LONE_JOKER in table.options
        self.reform = REFORM_SQUARE in table.options

    def take(self, position: Sketch, face: int) -> Sketch:
        seats, pile, turn = position
        taker = self._given(list(seats[turn]), face)
        return Sketch((*seats[:turn], taker, *seats[turn + 1 :]), pile - 1, (turn + 1) % self.cycle)

    def bank(self, position: Sketch, colour: int, bank: BankChoice) -> Sketch:
        """Before any neighbour flips."""
        seats, pile, turn = position
        seat = list(seats[turn])
        seat[colour] = bank.left
        seat[SCORE] += bank.points
        seat[SPENT] = seat[SPENT] and self.reform
        banker = self._square_checked(seat)
        return Sketch((*seats[:turn], banker, *seats[turn + 1 :]), pile, (turn + 1) % self.cycle)

    def rival_discard(self, position: Sketch) -> Sketch:
        """Before any flip."""
        return Sketch(position.seats, position.pile - 1, 0)

    def exposed(self, position: Sketch, victim: int, colour: int) -> int | None:
        slot = exposed_slot(position.seats[victim][colour], self.lone_joker)
        return colour * SLOTS + slot if slot >= 0 else None

    def force_flip(self, position: Sketch, victim: int, face: int, back: int) -> Sketch:
        seats, pile, turn = position
        seat = list(seats[victim])
        seat[face // SLOTS] ^= 1 << face % SLOTS
        flipped = self._given(seat, back)
        return Sketch((*seats[:victim], flipped, *seats[victim + 1 :]), pile, turn)

    def _given(self, seat: list[int], face: int) -> Seat:
        colour, slot = divmod(face, SLOTS)
        if not seat[colour] & SAME_VALUE[slot]:
            seat[colour] |= 1 << slot
        return self._square_checked(seat)

    def _square_checked(self, seat: list[int]) -> Seat:
        blue, green, orange, spent, score = seat
        if min(blue.bit_count(), green.bit_count(), orange.bit_count()) >= SQUARE_SIDE:
            return blue, green, orange, True, score if spent else score + SQUARE_POINTS
        return blue, green, orange, bool(spent) and not self.reform, score
