"""Learns Verso's three small networks (solo, two players, three to six) by TD(λ) from self-play,
and writes them beside the opponent.
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

# Threads only slow matrices this small, and would make the sums' order vary.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from flipside.ai.verso.network import NETWORK_FOR, weights_file
from tools.verso.model import Model
from tools.verso.selfplay import Lessons, play

SEED = 1
ROUNDS = {"solo": 1500, "duel": 1000, "crowd": 250}
GAMES_A_ROUND = {"solo": 768, "duel": 512, "crowd": 48}
"""For each number of players that the network serves."""
LESSONS_A_STEP = 2048
FIRST_RATE, LAST_RATE = 3e-3, 3e-5
REPORTS = 10


def train(name: str, rounds: int) -> Model:
    rng = np.random.default_rng(SEED)
    player_counts = [players for players, served_by in NETWORK_FOR.items() if served_by == name]
    model = Model(player_counts, rng)
    for done in range(rounds):
        rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - done / rounds) ** 2
        played = [play(model, players, GAMES_A_ROUND[name], rng) for players in player_counts]
        lessons = Lessons(*map(np.concatenate, zip(*played, strict=True)))
        order = rng.permutation(len(lessons.targets))
        errors = [
            model.learn(lessons.rows[part], lessons.moments[part], lessons.targets[part], rate)
            for part in np.array_split(order, len(order) // LESSONS_A_STEP)
        ]
        model.refresh()
        if (done + 1) % max(rounds // REPORTS, 1) == 0:
            opening = played[0].targets[: GAMES_A_ROUND[name] * player_counts[0]].mean()
            figures = f"expects {opening:.2f} points, squared error {np.mean(errors):.3f}"
            print(f"{name}, round {done + 1} of {rounds}: {figures}", flush=True)
    return model


def _train_and_write(name: str, share: float, folder: Path) -> None:
    model = train(name, max(round(ROUNDS[name] * share), 1))
    model.weights().write(folder / weights_file(name).name)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.verso.train", description=__doc__)
    parser.add_argument("--only", choices=list(ROUNDS), help="train one network")
    parser.add_argument("--share", type=float, default=1.0, help="of the full training's length")
    parser.add_argument("--out", type=Path, default=weights_file("solo").parent, help="a folder")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="processes to use")
    arguments = parser.parse_args()
    work = partial(_train_and_write, share=arguments.share, folder=arguments.out)
    with ProcessPoolExecutor(arguments.jobs) as pool:
        list(pool.map(work, [arguments.only] if arguments.only else ROUNDS))


if __name__ == "__main__":
    main()
