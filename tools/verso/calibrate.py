"""Fits `flipside.ai.verso.judge.DOUBT`, which turns expected scores into winning chances."""

import argparse
from itertools import product

import numpy as np

from flipside.ai.contract import final_value
from flipside.ai.verso.judge import Judge, doubt
from flipside.ai.verso.position import Rules, position_of
from tools.verso.games import decisions

FIRST_SEED = 2_000_000
GAMES = {2: 1000, 4: 250, 6: 600}
CANDIDATES = list(product(np.arange(1, 4, 0.1), np.arange(0.3, 0.9, 0.05)))


def fit(players: int, games: int) -> tuple[float, float]:
    """The candidate under which the games' results were likeliest."""
    piles, expected, won = [], [], []
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        *states, end = (state for _, state in decisions(players, seed))
        judge = Judge(Rules(end.table))
        for table in (state.table for state in states if state.table.pile):
            piles.append(table.pile)
            expected.append(judge.final_scores(position_of(table)))
            won.append([final_value(end, seat) for seat in range(players)])
    pile, scores, results = np.array(piles), np.array(expected).T, np.array(won).T
    winners_scores = (scores * results).sum(axis=0)

    def surprise(fitted: tuple[float, float]) -> float:
        scales = np.array([doubt(players, cards, fitted) for cards in range(pile.max() + 1)])[pile]
        return float(np.log(np.exp((scores - winners_scores) / scales).sum(axis=0)).mean())

    growth, power = min(CANDIDATES, key=surprise)
    return round(float(growth), 2), round(float(power), 2)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.verso.calibrate", description=__doc__)
    parser.add_argument("--games", type=int, help="for each number of players")
    games = parser.parse_args().games
    for players, usual_games in GAMES.items():
        print(players, fit(players, games or usual_games), flush=True)


if __name__ == "__main__":
    main()
