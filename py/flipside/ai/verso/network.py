"""The learned value of a seat's rows: the points that it can still expect to score.

One small network turns a row into a vector, whatever its colour. Another turns the moment in
the game into a bias and a set of weights. The value is `weights · relu(bias + the three rows)`.
Both networks' answers are cached, so a new position costs only that last line.
"""

import struct
from collections.abc import Sequence
from functools import cache, lru_cache
from operator import mul
from pathlib import Path
from typing import NamedTuple

from flipside.ai.verso.features import MOMENT_INPUTS, ROW_INPUTS, moment_inputs, row_inputs
from flipside.ai.verso.vectors import Fields, Vector
from flipside.ai.weights import Weights, read_weights

KIND = "Verso network"
POINTS_PER_UNIT = 10.0
NETWORK_FOR = {1: "solo", 2: "duel", 3: "crowd", 4: "crowd", 5: "crowd", 6: "crowd"}
CACHED_ROWS = 4096
CACHED_MOMENTS = 512

_ONE = 1 << 24
"""Makes a whole number of every 16-bit float, so the sums are exact."""

LayerShape = tuple[int, int, int]
"""Inputs, hidden units and outputs."""


class MomentWeights(NamedTuple):
    biases: Vector
    weights: Sequence[float]
    base: float


def layer_shapes(shape: dict[str, int]) -> tuple[LayerShape, LayerShape]:
    """For rows, and for moments."""
    return (
        (ROW_INPUTS, shape["row_units"], shape["width"]),
        (MOMENT_INPUTS, shape["moment_units"], 2 * shape["width"] + 1),
    )


class _Layers:
    """Sums a vector for each input that is on, applies relu, then a matrix."""

    def __init__(self, shape: LayerShape, numbers: Sequence[int]) -> None:
        inputs, hidden, outputs = shape
        self._hidden, self.outputs = Fields(hidden), Fields(outputs)
        first, second = numbers[: inputs * hidden], numbers[inputs * hidden :]
        self._first = [self._hidden.pack(first[on * hidden :][:hidden]) for on in range(inputs)]
        self._second = [self.outputs.pack(second[unit::hidden]) for unit in range(hidden)]

    def __call__(self, inputs: list[int]) -> Vector:
        hidden = self._hidden.rectified(sum(map(self._first.__getitem__, inputs)))
        return sum(
            [unit * column for unit, column in zip(hidden, self._second, strict=True) if unit]
        )


class Network:
    """The file holds each matrix in turn, as little-endian 16-bit floats."""

    def __init__(self, weights: Weights) -> None:
        shapes = layer_shapes(weights.shape)
        for_rows, for_moments = ((inputs + outputs) * hidden for inputs, hidden, outputs in shapes)
        count = for_rows + for_moments
        weights.require(2 * count, row_inputs=ROW_INPUTS, moment_inputs=MOMENT_INPUTS)
        numbers = [int(each * _ONE) for each in struct.unpack(f"<{count}e", weights.numbers)]
        self._row_layers = _Layers(shapes[0], numbers[:for_rows])
        self._moment_layers = _Layers(shapes[1], numbers[for_rows:])
        self._width, self._units = weights.shape["width"], self._row_layers.outputs
        self.row = lru_cache(CACHED_ROWS)(self._row)
        self.moment = lru_cache(CACHED_MOMENTS)(self._moment)

    def future_points(
        self, rows: Sequence[int], threats: Sequence[int], moment: MomentWeights
    ) -> float:
        row, (biases, weights, base) = self.row, moment
        sums = row(rows[0], threats[0]) + row(rows[1], threats[1]) + row(rows[2], threats[2])
        total: float = sum(map(mul, weights, self._units.rectified(sums + biases)), base)
        return total * POINTS_PER_UNIT

    def _row(self, row: int, threatened: int) -> Vector:
        return self._row_layers(row_inputs(row, threatened))

    def _moment(
        self, players: int, pile: int, wait: int, spent: bool, reform: bool
    ) -> MomentWeights:
        layers, width = self._moment_layers, self._width
        outputs = layers.outputs.unpack(layers(moment_inputs(players, pile, wait, spent, reform)))
        # Each layer has scaled the numbers by _ONE, and a weight also undoes its unit's scale.
        weights = [each / _ONE**4 for each in outputs[width:-1]]
        return MomentWeights(self._units.pack(outputs[:width]), weights, outputs[-1] / _ONE**2)


def weights_file(name: str) -> Path:
    return Path(__file__).parent / f"{name}.weights"


@cache
def load(name: str) -> Network:
    return Network(read_weights(weights_file(name), KIND))
