"""The network in NumPy: its forward pass, its gradient, and the file that the player reads."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array  # type: ignore[import-untyped, import-not-found, unused-ignore]

from flipside.ai.sunrise import features
from flipside.ai.sunrise.network import BOARD_UNITS, CHANCE_ONE, GAIN_ONE, UNITS, WEIGHT_ONE

Array = NDArray[Any]
PADDING = features.ROWS
"""Fills a short list of rows."""
SIGNS = np.resize(np.array([1, -1], np.float32), UNITS)
DECAY = 0.02
MOST_STEPS = 127
_BOARD, _LANE = slice(BOARD_UNITS), slice(BOARD_UNITS, None)


class Lessons(NamedTuple):
    lane_rows: Array
    """For each lesson and lane, with the stake's row last."""
    mind_rows: Array
    targets: Array


class Model(NamedTuple):
    weights: Array
    gains: Array

    def sums(self, rows: Array) -> Array:
        """The sum of the weights in each list of rows."""
        return np.asarray(_sparse(rows) @ self.weights)

    def forward(self, lanes: Array, mind: Array, stakes: Array) -> tuple[Array, Array, Array]:
        """The winning chances, the lane units and the board units, given their summed inputs."""
        lane_units = lanes[..., _LANE] + mind[:, None, _LANE]
        board_units = mind[:, _BOARD] + lanes[:, 0, _BOARD]
        board_units += lanes[:, 1, _BOARD] + lanes[:, 2, _BOARD]
        for units in (lane_units, board_units):
            np.maximum(units, 0, out=units)
        log_odds = (self.rounded_gains()[stakes] * _signed_sum(lane_units)).sum(1)
        return 1 / (1 + np.exp(-log_odds - _signed_sum(board_units))), lane_units, board_units

    def rounded_gains(self) -> Array:
        return np.asarray(np.round(self.gains * GAIN_ONE) / GAIN_ONE)


class Adam:
    def __init__(self, values: Array) -> None:
        self.square = np.zeros_like(values)
        self._values = values
        self._mean = np.zeros_like(values)
        self._steps = 0

    def step(self, gradient: Array, rate: float) -> None:
        self._steps += 1
        # The tiny term keeps unused rows from decaying into slow denormal numbers.
        self._mean += 0.1 * (gradient - self._mean + 1e-20)
        self.square += max(0.002, 1 / self._steps) * (gradient * gradient - self.square)
        self._values -= rate * self._mean / (np.sqrt(self.square) + 1e-6)


class Learner:
    def __init__(self, rng: np.random.Generator) -> None:
        weights = rng.normal(0, 0.01, (features.ROWS, UNITS)).astype(np.float32)
        self.model = Model(weights, np.ones(features.STAKES, np.float32))
        self._weights, self._gains = map(Adam, self.model)

    def learn(self, batch: Lessons, rate: float) -> float:
        """One step down the cross-entropy. Returns the batch's mean squared error."""
        (weights, gains), size = self.model, len(batch.targets)
        lanes, minds = _sparse(batch.lane_rows.reshape(3 * size, -1)), _sparse(batch.mind_rows)
        stakes = batch.lane_rows[..., -1]
        chances, lane_units, board_units = self.model.forward(
            (lanes @ weights).reshape(size, 3, UNITS), minds @ weights, stakes
        )
        errors = chances - batch.targets

        slope = errors[:, None] / size
        to_units = np.empty((size, 3, UNITS), np.float32)
        to_units[..., _LANE] = (lane_units > 0) * (slope * gains[stakes])[..., None]
        to_units[..., _BOARD] = ((board_units > 0) * slope)[:, None]
        to_mind = to_units[:, 0] + to_units[:, 1] + to_units[:, 2]
        to_mind[:, _BOARD] /= 3
        gradient = (lanes.T @ to_units.reshape(3 * size, UNITS) + minds.T @ to_mind) * SIGNS
        to_gains = np.bincount(
            stakes.ravel(), (slope * _signed_sum(lane_units)).ravel(), len(gains)
        )

        self._weights.step(gradient, rate)
        weights *= 1 - rate * DECAY
        self._gains.step(to_gains.astype(np.float32), rate)
        np.clip(gains, 1 / GAIN_ONE, 4, out=gains)
        return float(np.mean(errors**2))

    def export(self, chances: list[float]) -> bytes:
        # Rows that no position ever used are zeroed, so that they compress to nothing.
        weights = self.model.weights * self._weights.square.any(1, keepdims=True) * WEIGHT_ONE
        scales = np.clip(np.ceil(np.abs(weights).max(1) / MOST_STEPS), 1, 255)
        steps = np.clip(np.round(weights / scales[:, None]), -MOST_STEPS, MOST_STEPS)
        parts = (
            np.round(np.clip(chances, 0.001, 0.999) * CHANCE_ONE).astype("<u2"),
            (self.model.rounded_gains() * GAIN_ONE).astype(np.uint8),
            scales.astype(np.uint8),
            (steps + 128).astype(np.uint8),
        )
        return b"".join(part.tobytes() for part in parts)


def _signed_sum(units: Array) -> Array:
    width = units.shape[-1]
    return np.asarray(units.reshape(-1, width) @ SIGNS[:width]).reshape(units.shape[:-1])


def _sparse(rows: Array) -> Any:
    real = rows != PADDING
    columns = rows[real].astype(np.int32)
    starts = np.concatenate([[0], np.cumsum(real.sum(1))]).astype(np.int32)
    ones = np.ones(len(columns), np.float32)
    return csr_array((ones, columns, starts), shape=(len(rows), features.ROWS))
