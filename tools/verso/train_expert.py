"""Learns the expert's network for one player or for two, from nothing but self-play.

Each target looks a turn ahead over every card and back, so it holds no luck. A run gives a close
relative of the shipped network, not the same bytes. Solo play is on a plateau: a network twice as
wide scores no more.
"""

import argparse
import os
from collections.abc import Iterator
from pathlib import Path
from time import process_time

# Threads only slow matrices this small, and would make the sums' order vary.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from flipside.ai.verso.column_features import NetworkShape
from flipside.ai.verso.column_network import NAME_FOR
from flipside.ai.verso.network import weights_file
from tools.verso.column_model import ColumnModel

SHAPES = {1: NetworkShape(1, 128, 64), 2: NetworkShape(2, 128, 64)}
GENERATIONS = {1: 22_000, 2: 16_000}
LESSONS = 1024
"""Played in each generation, and learned in each step."""
STEPS = 2
REMEMBERED = 48
"""How many generations' lessons a step picks from."""
TOP_RATE, WARM_UP = 5e-3, 30
FIRST_TRACE, LAST_TRACE, SETTLING = 0.95, 0.5, 300
"""At first a long trace carries the results back to the opening. A short one is less noisy."""
REPORTS = 20


def train(model: ColumnModel, generations: int, rng: np.random.Generator) -> Iterator[float]:
    """Gives each generation's squared error."""
    lessons = np.tile(model.play(LESSONS, FIRST_TRACE), (REMEMBERED, 1))
    for done in range(generations):
        trace = float(np.interp(done, (0, SETTLING), (FIRST_TRACE, LAST_TRACE)))
        lessons[done % REMEMBERED * LESSONS :][:LESSONS] = model.play(LESSONS, trace)
        # While the network changes fast, lessons soon go stale.
        fresh = min(1 + done // 40, REMEMBERED) * LESSONS
        picks = ((done + 1) * LESSONS - 1 - rng.integers(0, fresh, (STEPS, LESSONS))) % len(lessons)
        rate = TOP_RATE * min((done + 1) / WARM_UP, 1 - done / generations)
        yield float(np.mean([model.learn(lessons, each, rate) for each in picks]))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.verso.train_expert", description=__doc__)
    parser.add_argument("players", type=int, choices=list(SHAPES))
    parser.add_argument("--generations", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="a file")
    arguments = parser.parse_args()
    generations = arguments.generations or GENERATIONS[arguments.players]
    rng = np.random.default_rng(arguments.seed)
    model, errors = ColumnModel(SHAPES[arguments.players], rng), []
    model.kernel.seed_random(arguments.seed)
    for done, error in enumerate(train(model, generations, rng), 1):
        errors.append(error)
        if done % max(generations // REPORTS, 1) == 0:
            figures = f"error {np.mean(errors) ** 0.5:.4f}, {process_time():.0f} s"
            print(f"generation {done} of {generations}: {figures}", flush=True)
            errors.clear()
    model.weights().write(arguments.out or weights_file(NAME_FOR[arguments.players]))


if __name__ == "__main__":
    main()
