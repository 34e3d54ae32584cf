"""How far one move falls short of the best, searched only until its verdict is plain."""

from collections.abc import Iterator, Sequence
from math import hypot, sqrt
from random import Random
from typing import NamedTuple

from flipside.coach.hint import best_of, rate_in_stages
from flipside.coach.tutor import tutor_for
from flipside.core.contract import View
from flipside.core.starting import find_game

EFFORT = 4000
STAGES = (1 / 8, 1 / 4, 1 / 2, 1)
"""The shares of the effort at which a search may stop."""
PLAINLY_GOOD, PLAINLY_BAD = (0.6, 0.7), (1.5, 3.0)
"""Gaps that stop it: in smallest mistakes, and in its standard errors."""
SECOND_LOOK = 0.5
"""The share of the effort that goes again to the position after the move that was played."""
SLIGHTEST_GAP = 0.005
NOISE_WIDTHS = 2
"""A loss counts only beyond this many standard errors."""
SMALLEST_MISTAKE = 0.04
SMALLEST_SOLO_MISTAKE = 0.75


class Look(NamedTuple):
    best: str
    best_value: float
    value: float
    """Of the move in question."""
    noise: float

    @property
    def gap(self) -> float:
        return self.best_value - self.value


def is_open(game: str) -> bool:
    """Whether a game has nothing hidden, so that a view holds the whole position."""
    rules = find_game(game)
    return not (rules.has_chance or rules.has_secret_hands)


def smallest_mistake(players: int) -> float:
    return SMALLEST_SOLO_MISTAKE if players == 1 else SMALLEST_MISTAKE


def weigh(view: View, move: str, effort: int) -> Look:
    """Most moves are plainly good or plainly bad at a first look. Few get the whole effort."""
    mistake = smallest_mistake(view.players)
    # A gap that has had a second look does not flatter, so it needs no margin.
    widths = NOISE_WIDTHS if is_open(view.game) else PLAINLY_BAD[1]
    for found in _looks(view, move, [share * effort for share in STAGES]):
        is_good = found.gap < max(PLAINLY_GOOD[0] * mistake, PLAINLY_GOOD[1] * found.noise)
        if is_good or found.gap > max(PLAINLY_BAD[0] * mistake, widths * found.noise):
            break
    return found


def look(view: View, move: str, effort: float) -> Look:
    """With the whole effort, however plain the verdict."""
    return next(_looks(view, move, [effort]))


def _looks(view: View, move: str, efforts: Sequence[float]) -> Iterator[Look]:
    """What one search has found by each of these totals."""
    after, replies = _after(view, move), None
    for ratings in rate_in_stages(view, efforts):
        top, played = ratings[best := best_of(ratings)], ratings[move]
        if after is None or played.value >= top.value - SLIGHTEST_GAP:
            yield Look(best, top.value, played.value, played.noise)
            continue
        replies = replies or rate_in_stages(after, [SECOND_LOOK * each for each in efforts])
        answers = next(replies)
        reply = answers[best_of(answers)]
        value = reply.value if after.seat == view.seat else 1 - reply.value
        # A best move's noise is that of a gap to itself, which counts its error twice.
        yield Look(best, top.value, min(value, top.value), hypot(top.noise, reply.noise) / sqrt(2))


def _after(view: View, move: str) -> View | None:
    """A search barely visits a move that it dislikes, so a second one studies the reply to it."""
    if not is_open(view.game) or view.players != 2 or move in dict(tutor_for(view.game).book(view)):
        return None
    after = view.sample(Random(0)).play(move)
    return None if after.mover is None else after.view(after.mover)
