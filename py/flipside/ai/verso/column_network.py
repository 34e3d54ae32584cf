"""The expert's network for one or two players, which reads the table a colour at a time.

One layer turns a column, with the moment and the odds of its colour's cards, into a vector. The
three vectors' sum is the input of a second layer, which gives points. A column also says what each
card would add to its rows, and how much the backs of its own cards count: `ColumnJudge` multiplies
those together.
"""

import struct
from collections.abc import Sequence
from functools import cache, lru_cache
from io import BytesIO
from itertools import compress
from math import exp
from operator import mul
from typing import NamedTuple

from flipside.ai.verso import column_features as features
from flipside.ai.verso.column_features import SEAT_INPUTS, SEAT_OUTPUTS, NetworkShape
from flipside.ai.verso.features import row_inputs
from flipside.ai.verso.network import weights_file
from flipside.ai.verso.vectors import Fields, Vector
from flipside.ai.weights import Weights, read_weights

KIND = "Verso column network"
NAME_FOR = {1: "solo-expert", 2: "duel-expert"}
ONE = 2048
"""A weight of 1, as a whole number."""
STEP = 1 / ONE**2
"""What a column's output counts in."""
CACHED_ROWS = 2048


class StageWeights(NamedTuple):
    """What the network makes of a moment in the game."""

    column_biases: Vector
    board_biases: Vector
    weights: Sequence[float]
    base: float
    sharpness: float
    """The log odds of winning that a point of expected lead is worth."""


class ColumnNetwork:
    """The file has each matrix in turn. A line is a scale and then its steps, all signed bytes."""

    def __init__(self, weights: Weights) -> None:
        self.shape = shape = NetworkShape(*(weights.shape[name] for name in NetworkShape._fields))
        size = sum(lines * (1 + length) for lines, length in shape.matrices)
        weights.require(size, seat_inputs=SEAT_INPUTS)
        file = BytesIO(weights.numbers)
        into, out, board = (
            struct.iter_unpack(f"{1 + length}b", file.read(lines * (1 + length)))
            for lines, length in shape.matrices
        )
        self._units, self._outputs = (Fields(length, "i") for _, length in shape.matrices[:2])
        self._into = [scale * self._units.pack(steps) for scale, *steps in into]
        self._out = [scale * self._outputs.pack(steps) for scale, *steps in out]
        *self._board, by_lead = ([scale * n / ONE for n in steps] for scale, *steps in board)
        self._by_lead = self._board_vector(by_lead, 1 / features.LEAD_PER_UNIT)
        self.row = lru_cache(CACHED_ROWS)(self._row)
        self.context = cache(self._context)
        self.stage = cache(self._stage)

    def surplus(self, by_slot: Sequence[float]) -> Vector:
        lines = self._into[-len(by_slot) :]
        sums = sum(round(each * ONE) * line for each, line in zip(by_slot, lines, strict=True))
        return self._units.pack([(each + ONE // 2) // ONE for each in self._units.unpack(sums)])

    def column(self, inputs: Vector) -> tuple[Vector, list[tuple[int, ...]]]:
        """Its share of the board's units, and each seat's outputs."""
        units = self._units.rectified(inputs)
        vector: Vector = sum(map(mul, filter(None, units), compress(self._out, units)))
        outputs = self._outputs.unpack(vector)
        starts = range(self.shape.board_units, len(outputs), SEAT_OUTPUTS)
        return vector, [outputs[start : start + SEAT_OUTPUTS] for start in starts]

    def points(self, columns: Vector, lead: int, stage: StageWeights) -> float:
        units = self._outputs.rectified(columns + stage.board_biases + lead * self._by_lead)
        points: float = sum(map(mul, stage.weights, units), stage.base)
        return points

    def _row(self, order: int, row: int) -> Vector:
        """For the seat that moves after `order` others."""
        return sum([self._into[order * SEAT_INPUTS + on] for on in row_inputs(row, 0)])

    def _context(self, order: int, missing: int, spent: bool, elsewhere: int) -> Vector:
        inputs = features.context_inputs(missing, spent, elsewhere)
        return sum(self._into[order * SEAT_INPUTS + on] for on in inputs)

    def _stage(self, pile: int, rival_next: bool) -> StageWeights:
        inputs = features.moment_inputs(pile, rival_next)
        first = self.shape.seats * SEAT_INPUTS
        line = list(map(sum, zip(*(self._board[on] for on in inputs), strict=True)))
        *weights, base, sharpness = line[self.shape.board_units :]
        return StageWeights(
            sum(self._into[first + on] for on in inputs),
            self._board_vector(line),
            [each * features.POINTS_PER_UNIT * STEP for each in weights],
            base * features.POINTS_PER_UNIT,
            exp(sharpness) / features.USUAL_DOUBT,
        )

    def _board_vector(self, line: Sequence[float], scale: float = 1) -> Vector:
        padding = [0] * (self.shape.seats * SEAT_OUTPUTS)
        numbers = [round(each * scale / STEP) for each in line[: self.shape.board_units]]
        return self._outputs.pack(numbers + padding)


@cache
def load(players: int) -> ColumnNetwork:
    return ColumnNetwork(read_weights(weights_file(NAME_FOR[players]), KIND))
