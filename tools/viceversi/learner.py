"""The evaluation's network in floating point, fitted to labelled positions with Adam."""

import numpy as np

from flipside.ai.viceversi.features import ENEMY_STRAY_GROUPS, FEATURES, OWN_STRAY_GROUPS
from flipside.ai.viceversi.network import KIND, KNOTS, SMALL_SHAPE, STAGE_BY_STRAYS, STAGES
from flipside.ai.weights import Weights
from tools.training.adam import Trained
from tools.training.native import Array, aligned_zeros, at
from tools.viceversi.kernel import EXAMPLE, LONGEST_GAME, UNIT_ONE, UNITS, kernel

DECAY = 0.03

_SPANS = np.diff(KNOTS)
_SPREADS = np.sqrt(np.minimum(_SPANS, 8), dtype=np.float32)[:, None]
# How far each count gets along each straight piece, scaled to be of a similar size.
_PIECES = np.clip(np.arange(65)[:, None] - KNOTS[:-1], 0, _SPANS).astype(np.float32) / _SPREADS.T
_ROWS = 1 + FEATURES * len(_PIECES)
"""A layer in the kernel's form: the biases, then a row for each count of each feature."""


class Layer:
    def __init__(self, rows: Array) -> None:
        """A smaller layer is widened with units and features that have no effect yet."""
        units = rows.shape[1]
        known = rows[1:].reshape(-1, len(_SPANS), units)
        kept = np.r_[: units // 2, UNITS // 2 : (UNITS + units) // 2]
        slopes, biases = np.zeros((FEATURES, len(_SPANS), UNITS)), np.zeros(UNITS)
        slopes[: len(known), :, kept], biases[kept] = known * _SPREADS, rows[0]
        self._slopes, self._biases = Trained(slopes), Trained(biases)
        self._centre = np.zeros((FEATURES, len(_SPANS)), np.float32)
        self._table = aligned_zeros((_ROWS, UNITS), np.int16)

    def prepare(self, examples: Array, rng: np.random.Generator) -> None:
        """Centres the inputs, which are then learned from much faster, and wakes the new units."""
        shift = _PIECES[rng.choice(examples, 8192)["counts"]].mean(axis=0) - self._centre
        self._centre += shift
        self._biases.values += np.tensordot(shift, self._slopes.values)
        idle = ~self._slopes.values.any(axis=(0, 1))
        # Each is made twice, for and against, so that no value changes.
        fresh = rng.normal(0, 0.015, (*self._centre.shape, idle.sum() // 2))
        self._slopes.values[..., idle] = np.tile(fresh, 2)

    def learn(self, batch: Array, rate: float) -> float:
        """One step down the cross-entropy. Returns the batch's mean squared error."""
        slopes, biases = self._slopes.gradient, self._biases.gradient
        error: float = kernel().find_gradient(
            at(self.table()), at(batch), len(batch), at(slopes), at(biases)
        )
        slopes /= _SPREADS
        slopes -= self._centre[..., None] * biases
        self._slopes.descend(kernel(), rate, DECAY)
        self._biases.descend(kernel(), rate)
        return error

    def rows(self) -> Array:
        """As a file holds them."""
        biases = self._biases.values - np.tensordot(self._centre, self._slopes.values)
        return np.vstack([biases, (self._slopes.values / _SPREADS).reshape(-1, UNITS)])

    def table(self) -> Array:
        rows = self.rows()
        kernel().tabulate(at(rows[1:]), at(rows[0]), at(self._table))
        return self._table


class Learner:
    def __init__(self, start: Weights) -> None:
        """A network with one layer for all stages starts each of them off."""
        shape = SMALL_SHAPE | start.shape
        numbers = np.frombuffer(start.numbers, "<i2") / shape["scale"]
        stored = numbers.reshape(shape["stages"], -1, shape["units"])
        self.layers = [Layer(stored[stage % len(stored)]) for stage in range(STAGES)]

    def network(self) -> Array:
        """As the kernel plays with it."""
        tables = aligned_zeros((STAGES, _ROWS, UNITS), np.int16)
        tables[:] = [layer.table() for layer in self.layers]
        return tables

    def play(self, games: int, visits: int) -> Array:
        examples = np.empty(games * LONGEST_GAME * (visits + 1), EXAMPLE)
        return examples[: kernel().play_games(at(self.network()), games, visits, at(examples))]

    def weights(self) -> Weights:
        rounded = np.round(np.array([each.rows() for each in self.layers]) * UNIT_ONE)
        if np.abs(rounded).max() > np.iinfo(np.int16).max:
            raise OverflowError("A weight has outgrown 16 bits: raise the decay.")
        shape = {"stages": STAGES, "features": FEATURES, "pieces": len(_SPANS), "units": UNITS}
        return Weights(KIND, shape | {"scale": UNIT_ONE}, rounded.astype("<i2").tobytes())


def by_stage(examples: Array) -> list[Array]:
    counts = examples["counts"]
    stages = np.take(STAGE_BY_STRAYS, counts[:, OWN_STRAY_GROUPS] + counts[:, ENEMY_STRAY_GROUPS])
    return [examples[stages == stage] for stage in range(STAGES)]
