"""The ideas whose neglect costs a player most, over their latest reviewed games."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

MOST_GAMES = 20
SHOWN = 2
GAMES_FOR_A_TREND = 4
FADING = 2 / 3
"""A habit fades once the later games lose under this share of what the earlier ones lost to it."""


class Habit(NamedTuple):
    idea: str
    cost: float
    """In points of winning chances, in an average game."""
    is_fading: bool | None
    """None while there are too few games to tell."""


def costliest_habits(games: Sequence[Mapping[str, int]]) -> list[Habit]:
    """Each game, oldest first, gives the points that ignoring each idea cost in it."""
    latest, totals = games[-MOST_GAMES:], Counter[str]()
    for costs in latest:
        totals.update(costs)
    return [_habit(idea, latest) for idea, _total in (+totals).most_common(SHOWN)]


def _habit(idea: str, games: Sequence[Mapping[str, int]]) -> Habit:
    costs, half = [game.get(idea, 0) for game in games], len(games) // 2
    if len(games) < GAMES_FOR_A_TREND:
        return Habit(idea, fmean(costs), None)
    return Habit(idea, fmean(costs), fmean(costs[half:]) < FADING * fmean(costs[:half]))
