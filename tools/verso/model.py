"""The network of `flipside.ai.verso.network` in NumPy, with its gradients."""

from collections.abc import Iterable

import numpy as np

from flipside.ai.verso.features import MOMENT_INPUTS, ROW_INPUTS
from flipside.ai.verso.network import KIND, POINTS_PER_UNIT, layer_shapes
from flipside.ai.weights import Weights
from tools.verso import tables
from tools.verso.tables import Array

WIDTH = 40
SHAPE = {
    "row_inputs": ROW_INPUTS,
    "moment_inputs": MOMENT_INPUTS,
    "row_units": 56,
    "moment_units": 24,
    "width": WIDTH,
}
ROW_SHAPE, MOMENT_SHAPE = layer_shapes(SHAPE)
# Adam's decay rates, for the gradient's mean and for its square.
MEAN_DECAY, SQUARE_DECAY = 0.9, 0.995
CHUNK = 2048
"""Positions valued at a time: few enough to stay in the processor's cache."""


class Matrix:
    """Weights that Adam trains."""

    def __init__(self, values: Array) -> None:
        self.values = values.astype(np.float32)
        self._mean = np.zeros_like(self.values)
        self._square = np.zeros_like(self.values)
        self._steps = 0

    def descend(self, gradient: Array, rate: float) -> None:
        self._steps += 1
        self._mean += (1 - MEAN_DECAY) * (gradient - self._mean)
        self._square += (1 - SQUARE_DECAY) * (gradient**2 - self._square)
        spread = np.sqrt(self._square / (1 - SQUARE_DECAY**self._steps)) + 1e-8
        self.values -= rate * self._mean / (1 - MEAN_DECAY**self._steps) / spread


class Layers:
    """Two layers over a fixed list of cases, each of which has a line of `inputs`."""

    def __init__(self, shape: tuple[int, int, int], inputs: Array, rng: np.random.Generator):
        width, hidden, outputs = shape
        self._inputs = inputs
        self.first = Matrix(rng.normal(0.02, 0.15, (width, hidden)))
        self.second = Matrix(rng.normal(0, 0.4 / hidden**0.5, (outputs, hidden)))

    def every_case(self) -> Array:
        outputs: Array = np.maximum(self._inputs @ self.first.values, 0) @ self.second.values.T
        return outputs

    def forward(self, cases: Array) -> Array:
        distinct, self._places = np.unique(cases, return_inverse=True)
        self._on = self._inputs[distinct]
        self._hidden = np.maximum(self._on @ self.first.values, 0)
        outputs: Array = (self._hidden @ self.second.values.T)[self._places]
        return outputs

    def backward(self, gradient: Array, rate: float) -> None:
        """Learn from the gradient of the outputs that `forward` last gave."""
        outputs = gradient.shape[-1]
        cells = self._places[..., None] * outputs + np.arange(outputs)
        summed = np.zeros((len(self._on), outputs), np.float32)
        np.add.at(summed.ravel(), cells.ravel(), np.broadcast_to(gradient, cells.shape).ravel())
        through = (summed @ self.second.values) * (self._hidden > 0)
        self.second.descend(summed.T @ self._hidden, rate)
        self.first.descend(self._on.T @ through, rate)


class Model:
    def __init__(self, player_counts: Iterable[int], rng: np.random.Generator) -> None:
        moments, self.moment_index = tables.moment_inputs(player_counts)
        self._rows = Layers(ROW_SHAPE, tables.row_inputs(), rng)
        self._moments = Layers(MOMENT_SHAPE, moments, rng)
        self.refresh()

    def refresh(self) -> None:
        """Bring `future_points` up to date with what has been learned."""
        self._row_vectors = self._rows.every_case()
        outputs = self._moments.every_case()
        self._biases, self._weights = outputs[:, :WIDTH].copy(), outputs[:, WIDTH:-1].copy()
        self._bases = outputs[:, -1]

    def future_points(self, rows: Array, moments: Array) -> Array:
        values: Array = self._bases[moments]
        for start in range(0, len(moments), CHUNK):
            part = slice(start, start + CHUNK)
            units = self._biases.take(moments[part], axis=0)
            for row in rows[part].T:
                units += self._row_vectors.take(row, axis=0)
            np.maximum(units, 0, out=units)
            values[part] += np.einsum("ij,ij->i", units, self._weights.take(moments[part], axis=0))
        return values * POINTS_PER_UNIT

    def learn(self, rows: Array, moments: Array, targets: Array, rate: float) -> float:
        """One step down the squared error, which is returned."""
        outputs = self._moments.forward(moments)
        weights = outputs[:, WIDTH:-1]
        units = np.maximum(self._rows.forward(rows.T).sum(axis=0) + outputs[:, :WIDTH], 0)
        values = (units * weights).sum(axis=1) + outputs[:, -1]
        errors = (values - targets / POINTS_PER_UNIT).astype(np.float32)[:, None]
        through = errors * weights * (units > 0)
        self._rows.backward(through, rate)
        self._moments.backward(np.hstack([through, errors * units, errors]), rate)
        return float(np.mean(errors**2)) * POINTS_PER_UNIT**2

    def weights(self) -> Weights:
        matrices = (self._rows.first, self._rows.second, self._moments.first, self._moments.second)
        return Weights(
            KIND, SHAPE, b"".join(each.values.astype("<f2").tobytes() for each in matrices)
        )
