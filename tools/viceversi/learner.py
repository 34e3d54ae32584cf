"""The evaluation's network in floating point, fitted to labelled positions with Adam."""

import numpy as np
from numpy.typing import NDArray

from flipside.ai.viceversi.features import FEATURES
from flipside.ai.viceversi.network import KNOTS, SCALE, UNITS

Counts = NDArray[np.uint8]
Floats = NDArray[np.float32]

BATCH = 512
WARM_UP_STEPS = 30

_SPANS = np.diff(KNOTS)
_SPREADS = np.sqrt(np.minimum(_SPANS, 8))
# How far each count gets along each straight piece, scaled to be of a similar size.
_PIECES = (np.clip(np.arange(65)[:, None] - KNOTS[:-1], 0, _SPANS) / _SPREADS).astype(np.float32)
_VOTES = np.repeat(np.array([1, -1], np.float32), UNITS // 2)


class Learner:
    def __init__(self, seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        self._slopes = self._rng.normal(0, 0.03, (FEATURES * len(_SPANS), UNITS)).astype(np.float32)
        self._biases = np.zeros(UNITS, np.float32)
        self._centre = np.zeros(len(self._slopes), np.float32)

    def values(self, counts: Counts) -> Floats:
        # Small blocks stay in the processor's cache.
        biases = self._biases - self._centre @ self._slopes
        blocks = (_pieces(counts[first : first + BATCH]) for first in range(0, len(counts), BATCH))
        return np.concatenate([np.maximum(x @ self._slopes + biases, 0) @ _VOTES for x in blocks])

    def error(self, counts: Counts, labels: Floats) -> float:
        """The root mean square error, in winning chances."""
        return float(np.sqrt(np.mean((_chances(self.values(counts)) - labels) ** 2)))

    def fit(self, counts: Counts, labels: Floats, steps: int, rate: float, decay: float) -> None:
        self._recentre(counts)
        parameters = (self._slopes, self._biases)
        means = [np.zeros_like(parameter) for parameter in parameters]
        squares = [np.zeros_like(parameter) for parameter in parameters]
        for step in range(1, steps + 1):
            batch = self._rng.integers(len(counts), size=BATCH)
            gradients = self._gradients(counts[batch], labels[batch])
            pace = rate * min(step / WARM_UP_STEPS, 1 - step / steps)
            for parameter, gradient, mean, square in zip(
                parameters, gradients, means, squares, strict=True
            ):
                mean += 0.1 * (gradient - mean)
                square += 0.01 * (gradient * gradient - square)
                size = np.sqrt(square / (1 - 0.99**step)) + 1e-5
                parameter -= pace * (mean / size + decay * parameter)

    def weights(self) -> bytes:
        """In the form that `Network` reads."""
        biases = self._biases - self._centre @ self._slopes
        slopes = self._slopes / np.tile(_SPREADS, FEATURES)[:, None]
        rounded = np.round(np.vstack([biases, slopes]) * SCALE)
        if np.abs(rounded).max() > np.iinfo(np.int16).max:
            raise OverflowError("A weight has outgrown 16 bits: raise the decay.")
        return bytes(rounded.astype("<i2").tobytes())

    def _inputs(self, counts: Counts) -> Floats:
        inputs: Floats = _pieces(counts) - self._centre
        return inputs

    def _recentre(self, counts: Counts) -> None:
        """Inputs that average zero are learned from much faster. No value changes."""
        shift = self._inputs(counts[self._rng.integers(len(counts), size=4096)]).mean(axis=0)
        self._centre += shift
        self._biases += shift @ self._slopes

    def _gradients(self, counts: Counts, labels: Floats) -> tuple[Floats, Floats]:
        inputs = self._inputs(counts)
        sums = inputs @ self._slopes + self._biases
        misses = _chances(np.maximum(sums, 0) @ _VOTES) - labels
        blame: Floats = np.where(sums > 0, misses[:, None] * _VOTES / BATCH, np.float32(0))
        return inputs.T @ blame, blame.sum(axis=0)


def _pieces(counts: Counts) -> Floats:
    pieces: Floats = _PIECES.take(counts, axis=0).reshape(len(counts), -1)
    return pieces


def _chances(values: Floats) -> Floats:
    chances: Floats = (1 + np.tanh(values / 2)) / 2
    return chances
