"""Compiles the C that trains the expert's networks, and gives it the rules as tables."""

from ctypes import CDLL, c_float
from functools import cache
from itertools import product
from pathlib import Path

import numpy as np

from flipside.ai.verso import column_features as features
from flipside.ai.verso.column_features import NetworkShape
from flipside.ai.verso.features import ROW_INPUTS, row_inputs
from flipside.ai.verso.odds import SWEEPS
from flipside.ai.verso.rows import SLOTS, banks
from flipside.games.verso.cards import DECK
from flipside.games.verso.table import SQUARE_POINTS, SQUARE_SIDE, empty_table
from tools.training.native import Array, at, compiled
from tools.verso import tables

MOST_BANKS = int(tables.BANK_COUNT.max())
MOST_INPUTS = max(len(row_inputs(row, 0)) for row in tables.ROWS)
SHARED = (
    "MOST_MISSING SQUARE_INPUTS LATE MOST_ELSEWHERE SEAT_INPUTS MOMENT_INPUTS CARDS_AT_RISK "
    "SEAT_OUTPUTS USUAL_WEIGHT POINTS_PER_UNIT LEAD_PER_UNIT USUAL_DOUBT"
)


@cache
def kernel(shape: NetworkShape) -> CDLL:
    pile = empty_table(shape.seats, ()).pile
    library = compiled(
        Path(__file__).with_name("self_play.c"),
        **{name: getattr(features, name) for name in SHARED.split()},
        SEATS=shape.seats,
        COLUMN_UNITS=shape.column_units,
        BOARD_UNITS=shape.board_units,
        PILE=pile,
        MOST_TURNS=pile + pile // 2,  # A bank discards two cards.
        DECK=len(DECK),
        CARD_FACES=tables.CARD_FACES.ravel().tolist(),
        MOST_BACKS=tables.MOST_BACKS,
        SLOTS=SLOTS,
        ROWS=len(tables.ROWS),
        ROW_INPUTS=ROW_INPUTS,
        MOST_BANKS=MOST_BANKS,
        MOST_INPUTS=MOST_INPUTS,
        SQUARE_SIDE=SQUARE_SIDE,
        SQUARE_POINTS=SQUARE_POINTS,
        SWEEPS=SWEEPS,
    )
    library.set_rules(at(_row_facts()))
    moments = (features.moment_inputs(*each) for each in product(range(pile + 1), (False, True)))
    on = [[number in inputs for number in range(features.MOMENT_INPUTS)] for inputs in moments]
    library.set_moments(at(np.array(on, np.float32)))
    library.add_gradient.restype = c_float
    return library


@cache
def _row_facts() -> Array:
    """Each line is a `RowFacts` of game.h."""

    def padded(numbers: list[int], length: int) -> list[int]:
        return numbers + [-1] * (length - len(numbers))

    lines = [
        [
            tables.LENGTH[index],
            tables.BEST_POINTS[index],
            *tables.WITH_SLOT[index],
            *padded(list(features.slots_at_risk(row)), features.CARDS_AT_RISK),
            tables.WITHOUT_EXPOSED[index],
            len(banks(row)),
            *padded([bank.points for bank in banks(row)], MOST_BANKS),
            *padded([tables.INDEX[bank.left] for bank in banks(row)], MOST_BANKS),
            len(row_inputs(row, 0)),
            *padded(row_inputs(row, 0), MOST_INPUTS),
        ]
        for index, row in enumerate(tables.ROWS)
    ]
    return np.array(lines, np.int16)
