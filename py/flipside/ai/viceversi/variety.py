"""Chooses among good moves at random, so that a line which won once seldom comes up again.

The chance of a whole line is the product of the chances of the expert's moves in it. The game is
sharp, so variety has a price. The expert looks for bargains at first, pays more as its moves run
out, and stops paying once the game is a rare one. A game whose opening it would never have chosen
is rare from the start.
"""

from dataclasses import replace
from itertools import accumulate, pairwise
from math import log
from random import Random

from flipside.ai.viceversi import book
from flipside.ai.viceversi.evaluation import chances
from flipside.games.viceversi.notation import Move
from flipside.games.viceversi.state import ViceVersiState

RARE = 0.02
"""Well under one in ten, since two of its moves may only swap places."""
MOVES_TO_BE_RARE = 6
"""Its own moves. A quick loss leaves it no more that matter."""
USUAL_CHANCE = 0.6
"""Of a move that was found by search, since its rivals are no longer known."""

# A price is the log-odds that it will give up to make the game e times as rare.
EAGERNESS, LOWEST_PRICE, HIGHEST_PRICE = 0.55, 0.02, 0.7
LOPSIDED = 0.5
"""Log-odds count for less when one side is well ahead, but for no less than this share."""


def varied_move(state: ViceVersiState, values: dict[Move, float], rng: Random) -> Move:
    return rng.choice(candidates(values, state.made, chance_so_far(state)))


def candidates(values: dict[Move, float], made: int, so_far: float) -> list[Move]:
    """As many of the best moves as are worth their price, in a game that had that chance."""
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    best, moves_left = values[ranked[0]], max(MOVES_TO_BE_RARE - made // 2, 1)
    price = EAGERNESS * log(max(so_far / RARE, 1)) / moves_left
    price /= max(4 * chances(best) * chances(-best), LOPSIDED)
    price = min(max(price, LOWEST_PRICE), HIGHEST_PRICE)
    totals = enumerate(accumulate(values[move] for move in ranked), 1)
    _, count = max((total / count + price * log(count), count) for count, total in totals)
    return ranked[:count]


def chance_so_far(state: ViceVersiState) -> float:
    """Roughly how likely the expert was to make the moves that this side has made."""
    if len(state.earlier) != state.made:
        return 0.0  # A long game, or one from a set position.
    chance, turns = 1.0, list(enumerate(pairwise((*state.earlier, state.white))))
    for made, (before, after) in turns[state.made % 2 :: 2]:
        if values := book.values_in(replace(state, white=before, made=made)):
            moves = candidates(values, made, chance)
            chance *= (before ^ after in moves) / len(moves)
        else:
            chance *= USUAL_CHANCE
    return chance
