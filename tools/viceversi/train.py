"""Learns the ViceVersi evaluation from nothing, by self-play, and writes its weights."""

import argparse
import os
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from flipside.ai.viceversi.features import FEATURES
from flipside.ai.viceversi.network import WEIGHTS
from tools.bench.row import Run
from tools.viceversi.learner import Counts, Floats, Learner
from tools.viceversi.self_play import play_batch

GAMES_PER_BATCH = 500


class Round(NamedTuple):
    """Play some games, then learn from the examples of the last few rounds."""

    games: int
    width: int
    """How many moves a player looks into each turn."""
    memory: int
    steps: int
    rate: float
    decay: float


SCHEDULE = (
    *[Round(500, width=1, memory=3, steps=250, rate=0.003, decay=0.5)] * 7,
    *[Round(1500, width=1, memory=3, steps=600, rate=0.003, decay=0.3)] * 5,
    *[Round(3000, width=2, memory=5, steps=1800, rate=0.003, decay=0.12)] * 8,
    *[Round(8000, width=2, memory=8, steps=4500, rate=0.002, decay=0.07)] * 4,
)


class Training:
    def __init__(self, seed: int) -> None:
        self.learner = Learner(seed)
        self.rounds: list[tuple[Counts, Floats]] = []
        self._seed = seed

    def advance(self, plan: Round, run: Run) -> str:
        """Play and learn for one round, and say how it went."""
        batches = range(plan.games // GAMES_PER_BATCH)
        seeds = [[self._seed, len(self.rounds), batch] for batch in batches]
        play = partial(play_batch, self.learner, plan.width, GAMES_PER_BATCH)
        played = run.map(play, seeds)
        counts = np.frombuffer(b"".join(c for c, _ in played), np.uint8).reshape(-1, FEATURES)
        labels = np.array([label for _, batch in played for label in batch], np.float32)
        error = self.learner.error(counts, labels)
        self.rounds.append((counts, labels))
        recent = self.rounds[-plan.memory :]
        counts, labels = np.vstack([c for c, _ in recent]), np.concatenate([y for _, y in recent])
        self.learner.fit(counts, labels, plan.steps, plan.rate, plan.decay)
        return f"round {len(self.rounds)}: {len(recent[-1][1])} new examples, missed by {error:.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.viceversi.train", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="processes to use")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    training = Training(arguments.seed)
    for plan in SCHEDULE:
        print(training.advance(plan, Run(quick=False, jobs=arguments.jobs)), flush=True)
    arguments.out.write_bytes(training.learner.weights())


if __name__ == "__main__":
    main()
