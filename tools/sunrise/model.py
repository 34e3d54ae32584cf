"""The network that is being trained: it plays, learns, and makes the file that the player reads."""

from ctypes import c_float
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from flipside.ai.sunrise import features
from flipside.ai.sunrise.lanes import RoundStart, settle, standings
from flipside.ai.sunrise.network import CHANCE_ONE, GAIN_ONE, KIND, WEIGHT_ONE
from flipside.ai.weights import Weights
from flipside.games.sunrise.table import DAMAGE_TO_WIN
from tools.sunrise.kernel import (
    BOARD_UNITS,
    LANE_UNITS,
    LESSON,
    MOST_LESSONS_A_ROUND,
    SETTINGS,
    kernel,
)
from tools.training.adam import Trained
from tools.training.native import Array, aligned_zeros, at

OPENING = RoundStart(0, (None, None, None), (0, 0))
DECAY = 0.02
MOST_STEPS = 63
"""Either way from zero. Coarser weights pack smaller."""


class Model:
    def __init__(self, rng: np.random.Generator) -> None:
        shape = features.ROWS, BOARD_UNITS + LANE_UNITS
        self.weights = Trained(rng.normal(0, 0.007, shape))
        self.gains = Trained(np.ones(features.STAKES))
        self._rounded = aligned_zeros(shape, np.int16)

    def network(self) -> list[object]:
        """As the kernel takes it."""
        kernel().quantise(at(self.weights.values), at(self._rounded), self._rounded.size)
        return [at(self._rounded), at(self._gain_steps() / GAIN_ONE), at(SETTINGS)]

    def play(self, starts: Array, chances: Array) -> tuple[Array, Array]:
        """What a round from each start teaches, and seat 0's chances in each, with hindsight."""
        lessons = np.empty(MOST_LESSONS_A_ROUND * len(starts), LESSON)
        results = np.empty(len(starts), np.float32)
        worths = ending_worths(chances)
        rounds = at(starts.astype(np.int32)), len(starts), standings()[OPENING]
        count = kernel().play_rounds(*self.network(), at(worths), *rounds, at(lessons), at(results))
        return lessons[:count], results

    def learn(self, batch: Array, rate: float) -> float:
        """One step down the cross-entropy. Returns the batch's mean squared error."""
        add_gradient = kernel().add_gradient
        add_gradient.restype = c_float
        gradients = at(self.weights.gradient), at(self.gains.gradient)
        error: float = add_gradient(*self.network(), at(batch), len(batch), *gradients)
        self.weights.descend(kernel(), rate, DECAY)
        self.gains.descend(kernel(), rate)
        np.clip(self.gains.values, 1 / GAIN_ONE, 4, out=self.gains.values)
        return error

    def export(self, chances: Array) -> Weights:
        # Rows that no position ever used are zeroed, so that they pack to nothing.
        weights = self.weights.values * self.weights.used_rows()[:, None] * WEIGHT_ONE
        scales = np.clip(np.ceil(np.abs(weights).max(1) / MOST_STEPS), 1, 255)
        steps = np.clip(np.round(weights / scales[:, None]), -127, 127)
        parts = (
            np.round(np.clip(chances, 0.001, 0.999) * CHANCE_ONE).astype("<u2"),
            self._gain_steps().astype(np.uint8),
            scales.astype(np.uint8),
            (steps + 128).astype(np.uint8),
        )
        shape = {"rows": features.ROWS, "board_units": BOARD_UNITS, "lane_units": LANE_UNITS}
        return Weights(KIND, shape, b"".join(part.tobytes() for part in parts))

    def _gain_steps(self) -> Array:
        return np.round(self.gains.values * GAIN_ONE)


def ending_worths(chances: ArrayLike) -> Array:
    """Seat 0's chances after each standing and combat, given those from each standing."""
    worths: Array = np.append(chances, [1, 0]).astype(np.float32)[_following()]
    return worths


@cache
def _following() -> Array:
    """The standing after each standing and combat. Two more numbers stand for each seat's win."""

    def number(standing: RoundStart) -> int:
        if DAMAGE_TO_WIN in standing.scores:
            return len(standings()) + standing.scores.index(DAMAGE_TO_WIN)
        return standings()[standing]

    combats = list(product(range(-3, 4), repeat=3))
    return np.array([[number(settle(each, combat)) for combat in combats] for each in standings()])
