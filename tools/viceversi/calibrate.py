"""Measures the constants in `ai/viceversi/player.py` that turn values into honest chances."""

import argparse
import os
from collections.abc import Iterable
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np

from flipside.ai.budget import Budget
from flipside.ai.contract import final_value
from flipside.ai.viceversi import PLAYER
from flipside.ai.viceversi.evaluation import PROVED
from flipside.ai.viceversi.network import expert_network
from flipside.ai.viceversi.player import ERROR
from flipside.ai.viceversi.search import SearchNode
from flipside.ai.viceversi.thinking import Weighing
from flipside.games.viceversi.state import ViceVersiState
from tools.bench.row import Run

PLAY_EFFORT, REVIEW_EFFORT, DEEP_EFFORT = 1000, 4000, 24_000
FIRST_SEED = 3_000_000
RANDOM_OPENING = 3
LONGEST_GAME = 48
GAMES_PER_DEEP_LOOK = 2
RIVAL_MOVES = 8


class Forecast(NamedTuple):
    state: ViceVersiState
    glanced: float
    searched: float
    result: float


def forecasts(seed: int) -> list[Forecast]:
    """What was expected at each turn of one game, and what came of it."""
    rng, state = Random(seed), ViceVersiState()
    for _ in range(RANDOM_OPENING):
        state = state.play(rng.choice(state.moves()))
    turns = []
    while state.mover is not None and state.made < LONGEST_GAME:
        glanced = SearchNode(expert_network(), state.discs(state.mover), state.made).value
        best = Weighing(state).carry_on(Budget(effort=PLAY_EFFORT))[0]
        turns.append((state, glanced, best.value))
        state = state.after(best.move)
    return [Forecast(*turn, final_value(state, turn[0].made % 2)) for turn in turns]


def fit(pairs: list[tuple[float, float]], offsets: Iterable[float] = (0,)) -> tuple[float, float]:
    """The factor on the values, and the offset, under which the results are likeliest."""
    values, results = np.array([pair for pair in pairs if abs(pair[0]) < PROVED]).T

    def surprise(fitted: tuple[float, float]) -> float:
        odds = fitted[0] * values - fitted[1]
        return float((np.logaddexp(0, odds) - results * odds).sum())

    factors = [hundredths / 100 for hundredths in range(30, 300)]
    return min(product(factors, offsets), key=surprise)


def gap_errors(state: ViceVersiState) -> list[tuple[float, float]]:
    """How far a longer search moves each gap to the best move, and the noise that was claimed."""
    view = state.view(state.made % 2)
    quick, deep = (
        PLAYER.rate(view, Budget(effort=effort), Random(0))
        for effort in (REVIEW_EFFORT, DEEP_EFFORT)
    )
    shifts = {move: rating.value - deep[move].value for move, rating in quick.items()}
    best, *others = quick
    return [(shifts[best] - shifts[move], quick[move].noise) for move in others[:RIVAL_MOVES]]


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.viceversi.calibrate", description=__doc__)
    parser.add_argument("--games", type=int, default=385)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="processes to use")
    arguments = parser.parse_args()
    run = Run(quick=False, jobs=arguments.jobs)
    games = run.map(forecasts, range(FIRST_SEED, FIRST_SEED + arguments.games))
    turns = [turn for game in games for turn in game]
    print(f"GLANCE_SHARPNESS = {fit([(t.glanced, t.result) for t in turns])[0]:.2f}")
    offsets = np.arange(-0.1, 0.4, 0.01).tolist()
    sharpness, flattery = fit([(t.searched, t.result) for t in turns], offsets)
    print(f"SEARCH_SHARPNESS = {sharpness:.2f}\nFLATTERY = {flattery:.2f}")
    rng = Random(0)
    states = [rng.choice(game[:10]).state for game in games[::GAMES_PER_DEEP_LOOK]]
    errors, claimed = np.array([gap for gaps in run.map(gap_errors, states) for gap in gaps]).T
    print(f"ERROR = {ERROR * np.linalg.norm(errors) / np.linalg.norm(claimed):.2f}")


if __name__ == "__main__":
    main()
