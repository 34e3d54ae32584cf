"""The learned value of a seat's rows: the points that it can still expect to score.

One small network turns a row into a vector, whatever its colour. Another turns the moment in
the game into a bias and a set of weights. The value is `weights · relu(bias + the three rows)`.
Both networks' answers are cached, so a new position costs only that last line.
"""

import struct
from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from operator import mul
from pathlib import Path

from flipside.ai.verso.features import MOMENT_INPUTS, ROW_INPUTS, moment_inputs, row_inputs

WIDTH = 40
ROW_SHAPE = (ROW_INPUTS, 56, WIDTH)
MOMENT_SHAPE = (MOMENT_INPUTS, 24, 2 * WIDTH + 1)
"""Inputs, hidden units and outputs."""
POINTS_PER_UNIT = 10.0
NETWORK_FOR = {1: "solo", 2: "duel", 3: "crowd", 4: "crowd", 5: "crowd", 6: "crowd"}
CACHED_ROWS = 4096
CACHED_MOMENTS = 512

Vector = Sequence[float]
Moment = tuple[Vector, Vector, float]


class _Layers:
    """Sums a vector for each input that is on, applies relu, then a matrix."""

    def __init__(self, shape: tuple[int, int, int], numbers: Vector) -> None:
        inputs, hidden, outputs = shape
        self.size = (inputs + outputs) * hidden
        vectors = [numbers[start : start + hidden] for start in range(0, self.size, hidden)]
        self._first, self._second = vectors[:inputs], vectors[inputs:]

    def __call__(self, inputs: list[int]) -> list[float]:
        sums = map(sum, zip(*(self._first[on] for on in inputs), strict=True))
        hidden = [total if total > 0 else 0.0 for total in sums]
        return [sum(map(mul, hidden, weights)) for weights in self._second]


class Network:
    def __init__(self, weights: bytes) -> None:
        numbers = struct.unpack(f"<{len(weights) // 2}e", weights)
        self._row_layers = _Layers(ROW_SHAPE, numbers)
        self._moment_layers = _Layers(MOMENT_SHAPE, numbers[self._row_layers.size :])
        self.row = lru_cache(CACHED_ROWS)(self._row)
        self.moment = lru_cache(CACHED_MOMENTS)(self._moment)

    def future_points(self, rows: Sequence[int], threats: Sequence[int], moment: Moment) -> float:
        row = self.row
        biases, weights, total = moment
        for blue, green, orange, bias, weight in zip(  # noqa: B905 (the hot loop)
            row(rows[0], threats[0]),
            row(rows[1], threats[1]),
            row(rows[2], threats[2]),
            biases,
            weights,
        ):
            unit = blue + green + orange + bias
            if unit > 0.0:
                total += unit * weight
        return total * POINTS_PER_UNIT

    def _row(self, row: int, threatened: int) -> Vector:
        # An array takes a fifth of a list's memory.
        return array("d", self._row_layers(row_inputs(row, threatened)))

    def _moment(self, players: int, pile: int, wait: int, spent: bool, reform: bool) -> Moment:
        outputs = self._moment_layers(moment_inputs(players, pile, wait, spent, reform))
        return outputs[:WIDTH], outputs[WIDTH:-1], outputs[-1]


def weights_file(name: str) -> Path:
    """Holds each matrix in turn, as little-endian 16-bit floats."""
    return Path(__file__).parent / f"{name}.weights"


@cache
def load(name: str) -> Network:
    return Network(weights_file(name).read_bytes())
