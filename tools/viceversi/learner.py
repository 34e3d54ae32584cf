"""The evaluation's network in floating point, fitted to labelled positions with Adam."""

import numpy as np

from flipside.ai.viceversi.features import FEATURES
from flipside.ai.viceversi.network import KIND, KNOTS, SCALE
from flipside.ai.weights import Weights
from tools.training.adam import Trained
from tools.training.native import Array, aligned_zeros, at
from tools.viceversi.kernel import EXAMPLE, LONGEST_GAME, UNIT_ONE, UNITS, kernel

DECAY = 0.03

_SPANS = np.diff(KNOTS)
_SPREADS = np.sqrt(np.minimum(_SPANS, 8))
# How far each count gets along each straight piece, scaled to be of a similar size.
_PIECES = (np.clip(np.arange(65)[:, None] - KNOTS[:-1], 0, _SPANS) / _SPREADS).astype(np.float32)
_ROWS = 1 + FEATURES * len(_PIECES)
"""The kernel's form: the biases, then a row for each count of each feature."""


class Learner:
    def __init__(self, start: Weights) -> None:
        """A smaller network is widened with units and features that have no effect yet."""
        units, features = start.shape["units"], start.shape["features"]
        rows = np.frombuffer(start.numbers, "<i2").reshape(-1, units) / SCALE
        kept = np.r_[: units // 2, UNITS // 2 : (UNITS + units) // 2]
        slopes, biases = np.zeros((FEATURES, len(_SPANS), UNITS)), np.zeros(UNITS)
        slopes[:features, :, kept] = rows[1:].reshape(features, -1, units) * _SPREADS[:, None]
        biases[kept] = rows[0]
        self._slopes, self._biases = Trained(slopes), Trained(biases)
        self._centre = np.zeros((FEATURES, len(_SPANS)), np.float32)
        self._table, self._gradient = (aligned_zeros((_ROWS, UNITS), np.float32) for _ in range(2))

    def prepare(self, examples: Array, rng: np.random.Generator) -> None:
        """Centres the inputs, which are then learned from much faster, and wakes the new units."""
        shift = _PIECES[rng.choice(examples, 8192)["counts"]].mean(axis=0) - self._centre
        self._centre += shift
        self._biases.values += np.tensordot(shift, self._slopes.values)
        idle = ~self._slopes.values.any(axis=(0, 1))
        # Each is made twice, for and against, so that no value changes.
        fresh = rng.normal(0, 0.015, (*self._centre.shape, idle.sum() // 2))
        self._slopes.values[..., idle] = np.tile(fresh, 2)

    def network(self) -> Array:
        """As the kernel plays with it."""
        rounded = aligned_zeros((_ROWS, UNITS), np.int16)
        rounded[:] = np.round(self._by_count() * UNIT_ONE).astype(np.int32)
        return rounded

    def play(self, games: int, visits: int) -> Array:
        examples = np.empty(games * LONGEST_GAME * (visits + 1), EXAMPLE)
        return examples[: kernel().play_games(at(self.network()), games, visits, at(examples))]

    def learn(self, batch: Array, rate: float) -> float:
        """One step down the cross-entropy. Returns the batch's mean squared error."""
        self._gradient[:] = 0
        table, gradient = at(self._by_count()), at(self._gradient)
        error: float = kernel().add_gradient(table, at(batch), len(batch), gradient)
        self._biases.gradient[:] = self._gradient[0]
        to_slopes = _PIECES.T @ self._gradient[1:].reshape(FEATURES, -1, UNITS)
        self._slopes.gradient[:] = to_slopes - self._centre[..., None] * self._gradient[0]
        self._slopes.descend(kernel(), rate, DECAY)
        self._biases.descend(kernel(), rate)
        return error

    def weights(self) -> Weights:
        slopes = (self._slopes.values / _SPREADS[:, None]).reshape(-1, UNITS)
        rounded = np.round(np.vstack([self._by_count()[0], slopes]) * SCALE)
        if np.abs(rounded).max() > np.iinfo(np.int16).max:
            raise OverflowError("A weight has outgrown 16 bits: raise the decay.")
        shape = {"features": FEATURES, "pieces": len(_SPANS), "units": UNITS}
        return Weights(KIND, shape, rounded.astype("<i2").tobytes())

    def _by_count(self) -> Array:
        slopes = self._slopes.values
        self._table[0] = self._biases.values - np.tensordot(self._centre, slopes)
        np.matmul(_PIECES, slopes, out=self._table[1:].reshape(FEATURES, -1, UNITS))
        return self._table
