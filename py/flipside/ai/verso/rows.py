"""Rows as small integers, for search and training.

There are only 2,187 rows, which bounds every cache that is keyed by one.

A row has two bits for each value from 1 to the joker: the lower for a card worth 1 point, the
higher for one worth 3. A face is a number below 42: its colour times 14, plus its bit's place.
"""

from functools import cache
from typing import NamedTuple

from flipside.games.verso.cards import JOKER, NUMBERS, Face, Row
from flipside.games.verso.sequences import Run
from flipside.games.verso.table import RIVAL_STRIKES_ON, SQUARE_SIDE

SLOTS = 14
FACES = 3 * SLOTS
JOKER_SLOT = 2 * (JOKER - 1)
SAME_VALUE = tuple(3 << (slot & ~1) for slot in range(SLOTS))
"""For each slot, the bits that make a card in it a duplicate."""


class BankChoice(NamedTuple):
    points: int
    left: int
    """The row without the two discarded cards."""


def face_code(face: Face) -> int:
    return face.colour * SLOTS + 2 * (face.value - 1) + (face.points == 3)


def row_code(row: Row) -> int:
    return sum(1 << face_code(card.face) % SLOTS for card in row)


def slot_points(slot: int) -> int:
    return 3 if slot & 1 else 1


def rival_strikes(face: int) -> bool:
    return slot_points(face % SLOTS) == RIVAL_STRIKES_ON


def bank_of(run: Run, row: Row) -> BankChoice:
    return BankChoice(run.points, row_code(row) ^ row_code(run.discarded))


@cache
def banks(row: int) -> tuple[BankChoice, ...]:
    """The richest bank for each pair of cards that can be discarded, the most points first."""
    richest: dict[int, int] = {}

    def extend(number: int, points: int, highest: int, joker: int) -> None:
        if number in NUMBERS:
            for card in (row & SAME_VALUE[2 * (number - 1)], joker):
                if card:
                    total = points + slot_points(card.bit_length() - 1)
                    if highest and total > richest.get(left := row ^ highest ^ card, 0):
                        richest[left] = total
                    extend(number + 1, total, card, joker & ~card)

    for lowest in NUMBERS:
        extend(lowest, 0, 0, row & SAME_VALUE[JOKER_SLOT])
    return tuple(
        sorted((BankChoice(points, left) for left, points in richest.items()), reverse=True)
    )


@cache
def best_points(row: int) -> int:
    return banks(row)[0].points if banks(row) else 0


def exposed_slot(row: int, lone_joker: bool = False) -> int:
    """The slot of the card that a forced flip turns over, or -1."""
    numbers = row & ~SAME_VALUE[JOKER_SLOT]
    return (numbers or (row if lone_joker else 0)).bit_length() - 1


@cache
def cards_short_of_a_square(row: int) -> int:
    return max(SQUARE_SIDE - row.bit_count(), 0)
