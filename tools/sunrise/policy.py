"""A copy of the expert in C, which is quick enough to run on every hand that it may hold."""

from ctypes import CDLL, c_float
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from flipside.ai.sunrise import beliefs, compact, expert, features, lanes, search
from flipside.ai.sunrise.compact import Move, World
from flipside.ai.sunrise.lanes import RoundStart, standings
from flipside.ai.sunrise.network import GAIN_ONE, KIND, WEIGHT_ONE, Learned
from flipside.ai.sunrise.reading import EXACT, EXCHANGING, LOOSE, Enemy
from flipside.ai.weights import read_weights
from tools.sunrise.kernel import (
    BOARD_UNITS,
    LANE_UNITS,
    MOST_OPTIONS,
    SETTINGS,
    UNIT_ONE,
    constants,
    for_the_kernel,
)
from tools.sunrise.model import ending_worths
from tools.training.native import Array, aligned_zeros, at, compiled

MOST_STORIES = 16384
HABITS = (LOOSE, EXACT)
WORLD = np.dtype(
    [("low", "u8"), ("high", "u8"), ("minds", "u8", 2), ("seat", "i4"), ("deck", "i4"), ("_", "u8")]
)


class Victim(NamedTuple):
    network: Path
    enemy: Enemy


class Policy:
    """The victim in one round. A process has one at a time."""

    def __init__(self, victim: Victim, effort: int, standing: RoundStart, seed: int) -> None:
        self.standing, number = standing, standings()[standing]
        self.knowledge, weights, gains, worths = _network(victim.network)
        self._suspects = np.array(
            [victim.enemy.suspects.get(each, 0) for each in HABITS], np.float32
        )
        _kernel().seed_random(seed)
        _kernel().begin_round(
            *(at(weights), at(gains), at(SETTINGS), number),
            *(
                at(worths[number]),
                at(self._suspects),
                c_float(victim.enemy.insight),
                c_float(effort),
            ),
        )

    def read(self, deal: World, moves: list[Move]) -> list[tuple[World, float]]:
        """Each world that the mover cannot tell from the end of this story, with its likelihood."""
        worlds, likelihoods = aligned_zeros((MOST_STORIES,), WORLD), np.zeros(MOST_STORIES, "f4")
        count = _kernel().read_cards(*_story(deal, moves), at(worlds), at(likelihoods))
        return [
            ((low | high << 64, seat, int(mine), int(theirs), deck), float(likelihood))
            for (low, high, (mine, theirs), seat, deck, _), likelihood in zip(
                worlds[:count].tolist(), likelihoods, strict=False
            )
        ]

    def chances(self, deal: World, moves: list[Move]) -> list[float]:
        """After each option of the mover at the end of this story."""
        chances = np.zeros(MOST_OPTIONS, np.float32)
        count = _kernel().weigh_options(*_story(deal, moves), at(chances))
        return list(map(float, chances[:count]))


def _story(deal: World, moves: list[Move]) -> tuple[object, ...]:
    return at(for_the_kernel(deal)), at(np.array(moves, np.int32)), len(moves)


@cache
def _network(file: Path) -> tuple[Learned, Array, Array, Array]:
    """As Python takes it, then as the kernel does. A smaller network is widened with idle units."""
    stored = read_weights(file, KIND)
    knowledge, board_units = Learned(stored), stored.shape["board_units"]
    units = board_units + stored.shape["lane_units"]
    numbers = np.frombuffer(stored.numbers[-features.ROWS * (1 + units) :], np.uint8).astype(int)
    scales, steps = numbers[: features.ROWS, None], numbers[features.ROWS :].reshape(-1, units)
    weights = aligned_zeros((features.ROWS, BOARD_UNITS + LANE_UNITS), np.int16)
    used = np.r_[:board_units, BOARD_UNITS : BOARD_UNITS + units - board_units]
    weights[:, used] = np.round((steps - 128) * scales * UNIT_ONE / WEIGHT_ONE)
    gains = np.array(list(knowledge.gains), np.float32) / GAIN_ONE
    return knowledge, weights, gains, ending_worths(knowledge.chances)


@cache
def _kernel() -> CDLL:
    return compiled(
        Path(__file__).with_name("exploiter.c"),
        **constants(),
        **{
            name: value
            for module in (beliefs, search, expert)
            for name, value in vars(module).items()
            if name.isupper() and type(value) in (int, float, tuple) and name not in vars(compact)
        },
        STEALTHY=lanes.STEALTHY,
        EXCHANGING=EXCHANGING,
        CARELESSNESS=[min(width, 1e9) for each in HABITS for width in each.carelessness],
        WHIMS=[each.whim for each in HABITS],
        MOST_STORIES=MOST_STORIES,
    )
