"""Measures the constants in `ai/viceversi/player.py` that turn values into honest chances."""

import argparse
import os
from random import Random
from typing import NamedTuple

import numpy as np

from flipside.ai.budget import Budget
from flipside.ai.player import final_value
from flipside.ai.viceversi import PLAYER
from flipside.ai.viceversi.evaluation import PROVED
from flipside.ai.viceversi.network import trained_network
from flipside.ai.viceversi.player import ERROR
from flipside.ai.viceversi.search import Node
from flipside.ai.viceversi.thinking import weigh_moves
from flipside.games.viceversi.state import ViceVersiState
from tools.bench.row import Run

PLAY_EFFORT, REVIEW_EFFORT, DEEP_EFFORT = 1000, 4000, 24_000
RANDOM_OPENING = 2
LONGEST_GAME = 60
GAMES_PER_DEEP_LOOK = 8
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
        glanced = Node(trained_network(), state.discs(state.mover), state.made).value
        best = weigh_moves(state, Budget(effort=PLAY_EFFORT))[0]
        turns.append((state, glanced, best.value))
        state = state.after(best.move)
    return [Forecast(*turn, final_value(state, turn[0].made % 2)) for turn in turns]


def sharpness(pairs: list[tuple[float, float]]) -> float:
    """The factor on the values under which the results are likeliest."""
    values, results = np.array([pair for pair in pairs if abs(pair[0]) < PROVED]).T
    factors = np.arange(0.3, 3, 0.01)
    odds = factors[:, None] * values
    return float(factors[(np.logaddexp(0, odds) - results * odds).sum(axis=1).argmin()])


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
    parser.add_argument("--games", type=int, default=160)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="processes to use")
    arguments = parser.parse_args()
    run = Run(quick=False, jobs=arguments.jobs)
    games = run.map(forecasts, range(arguments.games))
    turns = [turn for game in games for turn in game]
    print(f"GLANCE_SHARPNESS = {sharpness([(t.glanced, t.result) for t in turns]):.2f}")
    print(f"SEARCH_SHARPNESS = {sharpness([(t.searched, t.result) for t in turns]):.2f}")
    rng = Random(0)
    states = [rng.choice(game[:10]).state for game in games[::GAMES_PER_DEEP_LOOK]]
    errors, claimed = np.array([gap for gaps in run.map(gap_errors, states) for gap in gaps]).T
    print(f"ERROR = {ERROR * np.linalg.norm(errors) / np.linalg.norm(claimed):.2f}")


if __name__ == "__main__":
    main()
