"""The opponent's rows and features as NumPy look-up tables. Here a row is an index into `ROWS`."""

from collections.abc import Iterable
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from flipside.ai.verso import features, rows
from flipside.ai.verso.rows import FACES, SAME_VALUE, SLOTS, face_code
from flipside.games.verso.cards import CARDS_WITH, DECK, other_side
from flipside.games.verso.table import empty_table

Array = NDArray[Any]
MOST_BACKS = 5

ROWS = sorted(map(sum, product(*((0, 1 << slot, 2 << slot) for slot in range(0, SLOTS, 2)))))
INDEX = {row: index for index, row in enumerate(ROWS)}

LENGTH = np.array([row.bit_count() for row in ROWS])
BEST_POINTS = np.array([rows.best_points(row) for row in ROWS])
THREAT = np.array([features.threat(row) for row in ROWS])
WITH_SLOT = np.array(
    [
        [INDEX[row if row & SAME_VALUE[slot] else row | 1 << slot] for slot in range(SLOTS)]
        for row in ROWS
    ]
)
EXPOSED = np.array([rows.exposed_slot(row) for row in ROWS])
WITHOUT_EXPOSED = np.array([INDEX[row & ~(1 << rows.exposed_slot(row) % 16)] for row in ROWS])

# Every row's banks lie end to end, from FIRST_BANK[row].
BANK_COUNT = np.array([len(rows.banks(row)) for row in ROWS])
FIRST_BANK = np.cumsum(BANK_COUNT) - BANK_COUNT
BANK_POINTS = np.array([bank.points for row in ROWS for bank in rows.banks(row)])
BANK_LEFT = np.array([INDEX[bank.left] for row in ROWS for bank in rows.banks(row)])

CARD_FACES = np.array([[face_code(face) for face in card] for card in DECK])
BACK_COUNT = np.zeros(FACES, int)
BACKS = np.full((FACES, MOST_BACKS), -1)
for _face, _cards in CARDS_WITH.items():
    BACK_COUNT[face_code(_face)] = len(_cards)
    BACKS[face_code(_face), : len(_cards)] = [face_code(other_side(c, _face)) for c in _cards]


def _switched_on(inputs: Iterable[list[int]], width: int) -> Array:
    return np.array([np.bincount(on, minlength=width) for on in inputs], np.float32)


def row_inputs() -> Array:
    """Indexed by `row * THREATS + threat`."""
    cases = product(ROWS, range(features.THREATS))
    return _switched_on((features.row_inputs(*case) for case in cases), features.ROW_INPUTS)


def moment_inputs(player_counts: Iterable[int]) -> tuple[Array, Array]:
    """The inputs of every moment, and its index by [players, pile, wait, spent, reform]."""
    cases = [
        (players, pile, wait, spent, reform)
        for players in player_counts
        for pile in range(empty_table(players, ()).pile + 1)
        for wait in range(max(players, 2))
        for spent in (False, True)
        for reform in (False, True)
    ]
    index = np.zeros((7, len(DECK) + 1, 6, 2, 2), int)
    index[tuple(np.array(cases).T)] = np.arange(len(cases))
    inputs = (features.moment_inputs(*case) for case in cases)
    return _switched_on(inputs, features.MOMENT_INPUTS), index
