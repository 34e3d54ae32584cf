"""Chooses among good moves at random, so that a line which won once seldom comes up again.

The chance of a whole line is the product of the chances of the expert's moves in it. Early moves
are nearly equal, so that is where variety costs least.
"""

from math import exp
from random import Random

from flipside.games.viceversi.notation import Move

LIKELIEST = (0.2, 0.5, 0.6, 0.7, 0.8)
"""For each of a side's first moves: the greatest chance that any one choice should have."""
COOLEST = 0.02
"""In log-odds: the temperature at which all later moves are picked."""
WARMING, STEPS = 1.2, 14
MOST_REGRET = 0.3
"""In log-odds: no move that looks this much worse than the best is made for variety's sake."""


def varied_move(values: dict[Move, float], made: int, rng: Random) -> Move:
    chances = mixture(values, made)
    return rng.choices(list(chances), list(chances.values()))[0]


def mixture(values: dict[Move, float], made: int) -> dict[Move, float]:
    """The coolest softmax in which the best move is no likelier than it should be."""
    best, turn = max(values.values()), made // 2
    regrets = {move: best - value for move, value in values.items() if best - value < MOST_REGRET}
    for step in range(STEPS):
        temperature = COOLEST * WARMING**step
        weights = {move: exp(-regret / temperature) for move, regret in regrets.items()}
        total = sum(weights.values())
        if turn >= len(LIKELIEST) or 1 / total <= LIKELIEST[turn]:
            break
    return {move: weight / total for move, weight in weights.items()}
