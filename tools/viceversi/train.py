"""Learns the expert's evaluation by temporal differences, from 310,000 games of self-play.

It starts from a network that exists, and widens one that is smaller. The shipped one was made so,
from 800,000 games. The C engine that is the yardstick plays no part in it.
"""

import argparse
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from time import process_time

import numpy as np

from flipside.ai.viceversi.network import EXPERT_WEIGHTS, KIND
from flipside.ai.weights import read_weights
from tools.training.native import Array
from tools.viceversi.kernel import LARGEST_BATCH, kernel
from tools.viceversi.learner import Learner, by_stage

ROUNDS = 28
GAMES_A_ROUND, VISITS = 10_000, 6
REMEMBERED_ROUNDS = 24
STEPS_A_ROUND = 450
FIRST_RATE, LAST_RATE = 5e-4, 1e-5


def train(learner: Learner, rounds: int, seed: int) -> Iterator[float]:
    """Yields each round's error, in winning chances."""
    rng = np.random.default_rng(seed)
    kernel().seed_random(seed)
    memory: deque[list[Array]] = deque(maxlen=REMEMBERED_ROUNDS)
    rates = np.linspace(FIRST_RATE, LAST_RATE, rounds * STEPS_A_ROUND).reshape(rounds, -1)
    for done in range(rounds):
        # The first round plays more, or its few examples would be learned by heart.
        memory += [by_stage(learner.play(GAMES_A_ROUND, VISITS)) for _ in range(1 if done else 4)]
        errors: list[float] = []
        for layer, *remembered in zip(learner.layers, *memory, strict=True):
            examples = np.concatenate(remembered)
            layer.prepare(examples, rng)
            batches = rng.integers(len(examples), size=(STEPS_A_ROUND, LARGEST_BATCH))
            errors += map(layer.learn, map(examples.take, batches), rates[done])
        yield float(np.mean(errors) ** 0.5)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.viceversi.train", description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, default=EXPERT_WEIGHTS)
    parser.add_argument("--out", type=Path, default=EXPERT_WEIGHTS)
    arguments = parser.parse_args()
    learner = Learner(read_weights(arguments.start, KIND))
    for done, error in enumerate(train(learner, arguments.rounds, arguments.seed), 1):
        learner.weights().write(arguments.out)
        print(f"round {done}: error {error:.4f}, {process_time():.0f} s", flush=True)


if __name__ == "__main__":
    main()
