"""Chooses among good moves at random, so that a line which won once seldom comes up again.

The chance of a whole line is the product of the chances of the expert's moves in it. The game is
sharp, so variety has a price: the expert pays it only until the game so far is a rare one.
"""

from dataclasses import replace
from itertools import pairwise
from math import exp
from random import Random

from flipside.ai.viceversi import book
from flipside.ai.viceversi.evaluation import chances
from flipside.games.viceversi.notation import Move
from flipside.games.viceversi.state import ViceVersiState

RARE = 0.03
LIKELIEST_FIRST_MOVE, LIKELIEST = 0.2, 0.5
"""While a game is not yet rare: the greatest chance that any one move should have."""
USUAL_CHANCE = 0.65
"""Of a move that was found by search. Some are forced, so this is more than `LIKELIEST`."""

# The rest are in log-odds.
COOLEST, WARMING, STEPS = 0.02, 1.2, 17
"""The temperatures at which moves may be picked. A rare game has only the coolest."""
REGRET, MOST_REGRET = 0.4, 0.8
"""How much worse a move may look and still be made: in a level game, and in a lopsided one."""


def varied_move(state: ViceVersiState, values: dict[Move, float], rng: Random) -> Move:
    shares = mixture(values, likeliest(state.made) if chance_so_far(state) > RARE else 1)
    return rng.choices(list(shares), list(shares.values()))[0]


def likeliest(made: int) -> float:
    return LIKELIEST_FIRST_MOVE if made < 2 else LIKELIEST


def mixture(values: dict[Move, float], most: float) -> dict[Move, float]:
    """The coolest softmax in which the best move's share is at most that, if there is one."""
    best = max(values.values())
    limit = REGRET / max(4 * chances(best) * chances(-best), REGRET / MOST_REGRET)
    regrets = {move: best - value for move, value in values.items() if best - value < limit}
    for step in range(STEPS):
        temperature = COOLEST * WARMING**step
        weights = {move: exp(-regret / temperature) for move, regret in regrets.items()}
        total = sum(weights.values())
        if 1 / total <= most:
            break
    return {move: weight / total for move, weight in weights.items()}


def chance_so_far(state: ViceVersiState) -> float:
    """Roughly how likely the expert was to make the moves that this side has made."""
    if len(state.earlier) != state.made:
        return 0.0  # A long game, or one from a set position.
    chance, turns = 1.0, list(enumerate(pairwise((*state.earlier, state.white))))
    for made, (before, after) in turns[state.made % 2 :: 2]:
        values = book.values_in(replace(state, white=before, made=made))
        chance *= (
            mixture(values, likeliest(made)).get(before ^ after, 0) if values else USUAL_CHANCE
        )
    return chance
