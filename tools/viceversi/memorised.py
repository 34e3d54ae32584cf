"""A player who beats the expert once, learns those moves by heart, and tries them again."""

from itertools import count
from typing import NamedTuple

import flipside

EFFORT = 2000
"""Counted work is the worst case: a clock adds variety of its own."""
FIRST_SEED = 5_000_000


class Line(NamedTuple):
    seat: int
    moves: tuple[str, ...]


def line_that_won(number: int) -> Line:
    """The winner's moves from a game between experts. Odd numbers give Black's."""
    seat, seeds = number % 2, count(FIRST_SEED + 1000 * number)
    while True:
        experts = [flipside.opponent("viceversi", seed=next(seeds), effort=EFFORT) for _ in "wb"]
        match = flipside.Match("viceversi", seed=0)
        while (mover := match.state.mover) is not None:
            match.play(experts[mover].choose(match.state.view(mover)))
        if match.state.winners == (seat,):
            return Line(seat, tuple(match.steps[seat::2]))


def wins_again(line: Line, seed: int) -> bool:
    """A line that runs out, or names a move that is not there, has failed."""
    expert = flipside.opponent("viceversi", seed=seed, effort=EFFORT)
    state, moves = flipside.start("viceversi"), iter(line.moves)
    while (mover := state.mover) is not None:
        move = next(moves, "") if mover == line.seat else expert.choose(state.view(mover))
        if move not in state.moves():
            return False
        state = state.play(move)
    return state.winners == (line.seat,)
