"""Learns the network and the chances between rounds, from nothing but self-play."""

import argparse
import gc
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import cos, exp, pi
from pathlib import Path
from time import process_time

import numpy as np

from flipside.ai.sunrise.lanes import Standing, standings
from flipside.ai.sunrise.network import KNOWLEDGE_FILE
from tools.sunrise.model import Learner, Lessons
from tools.sunrise.self_play import OPENING, joined, play_rounds

GENERATIONS = 160
REMEMBERED_GENERATIONS = 12
BATCH, BATCHES = 512, 400
FIRST_RATE, LAST_RATE = 1.5e-3, 3e-5


def rounds_from(standing: Standing) -> int:
    """More for the standings that real games reach: an open lane is soon taken."""
    return 400 if standing == OPENING else (16, 6, 3, 3)[standing.control.count(None)]


def first_guess(standing: Standing) -> float:
    lanes = standing.control.count(0) - standing.control.count(1)
    return 1 / (1 + exp(-0.3 * lanes - 0.7 * (standing.scores[0] - standing.scores[1])))


def train(generations: int, seed: int, jobs: int, out: Path) -> None:
    rng = np.random.default_rng(seed)
    learner = Learner(rng)
    chances = np.array([first_guess(standing) for standing in standings()])
    rounds = np.array([rounds_from(standing) for standing in standings()])
    starts = [standing for standing in standings() for _ in range(rounds_from(standing))]
    # The same shards whatever the number of jobs, so that the result is the same too.
    shards = [starts[: len(starts) // 2], starts[len(starts) // 2 :]]
    memory: deque[Lessons] = deque(maxlen=REMEMBERED_GENERATIONS)
    with ProcessPoolExecutor(jobs) as pool:
        for generation in range(generations):
            play = partial(play_rounds, learner.model, chances.tolist())
            seeds = [[seed, generation, shard] for shard in range(len(shards))]
            played = list((pool.map if jobs > 1 else map)(play, shards, seeds))
            results = np.concatenate([results for _, results in played])
            means = np.add.reduceat(results, np.cumsum(rounds) - rounds) / rounds
            # Later generations change less, so more of them can be averaged.
            chances += np.maximum(rounds / (rounds + 2 + generation), 0.03) * (means - chances)

            memory.append(joined([lessons for lessons, _ in played]))
            lessons = joined(list(memory)[-1 - generation // 3 :])
            cooled = (1 + cos(pi * generation / generations)) / 2
            rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * cooled
            errors = [
                learner.learn(Lessons(*(part[picks] for part in lessons)), rate)
                for picks in rng.integers(len(lessons.targets), size=(BATCHES, BATCH))
            ]
            out.write_bytes(learner.export(chances.tolist()))
            print(
                f"generation {generation + 1}: error {np.mean(errors) ** 0.5:.4f}, "
                f"Horus starts at {chances[standings()[OPENING]]:.3f}, {process_time():.0f} s",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sunrise.train", description=__doc__)
    parser.add_argument("--generations", type=int, default=GENERATIONS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1, help="processes for self-play")
    parser.add_argument("--out", type=Path, default=KNOWLEDGE_FILE)
    arguments = parser.parse_args()
    # Self-play makes millions of tuples and hardly any cycles, so the collector can rest.
    gc.set_threshold(1_000_000)
    train(arguments.generations, arguments.seed, arguments.jobs, arguments.out)


if __name__ == "__main__":
    main()
