"""Learns the expert's network and the chances between rounds, from nothing but self-play.

It plays 7.7 million rounds from random weights, and learns by temporal differences. Each seat
chooses from its own view, so the values are those of hidden play.
"""

import argparse
from collections.abc import Iterator
from math import exp
from pathlib import Path
from time import process_time

import numpy as np

from flipside.ai.sunrise.lanes import RoundStart, standings
from flipside.ai.sunrise.network import EXPERT_FILE
from tools.sunrise.kernel import kernel
from tools.sunrise.model import OPENING, Model
from tools.training.native import Array

GENERATIONS = 1700
BATCH = 2048
FIRST_RATE, LAST_RATE = 2e-3, 1e-5
GENERATIONS_A_REPORT = 50


def rounds_from(standing: RoundStart) -> int:
    """More for the standings that real games reach: an open lane is soon taken."""
    return 700 if standing == OPENING else (16, 6, 2, 2)[standing.control.count(None)]


def first_guess(standing: RoundStart) -> float:
    lanes = standing.control.count(0) - standing.control.count(1)
    return 1 / (1 + exp(-0.3 * lanes - 0.7 * (standing.scores[0] - standing.scores[1])))


def train(generations: int, seed: int) -> Iterator[tuple[Model, Array, float]]:
    """After each generation: the model, the chances from each standing, and the error."""
    rng = np.random.default_rng(seed)
    kernel().seed_random(seed)
    model = Model(rng)
    chances = np.array([first_guess(standing) for standing in standings()])
    rounds = np.array([rounds_from(standing) for standing in standings()])
    starts = np.repeat(np.arange(len(rounds)), rounds)
    for generation in range(generations):
        lessons, results = model.play(starts, chances)
        means = np.add.reduceat(results, np.cumsum(rounds) - rounds) / rounds
        # Later generations change less, so more of them can be averaged.
        chances += np.maximum(rounds / (rounds + 2 + 2 * generation), 0.01) * (means - chances)
        rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - generation / generations) ** 1.5
        batches = np.array_split(rng.permutation(len(lessons)), len(lessons) // BATCH)
        errors = [model.learn(lessons.take(picks), rate) for picks in batches]
        yield model, chances, float(np.mean(errors) ** 0.5)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sunrise.train", description=__doc__)
    parser.add_argument("--generations", type=int, default=GENERATIONS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=EXPERT_FILE)
    arguments = parser.parse_args()
    for done, (model, chances, error) in enumerate(train(arguments.generations, arguments.seed), 1):
        if done % GENERATIONS_A_REPORT == 0 or done == arguments.generations:
            model.export(chances).write(arguments.out)
            print(f"generation {done}: error {error:.4f}, {process_time():.0f} s", flush=True)


if __name__ == "__main__":
    main()
