"""Strength as one number: a skill says how an opponent plays, and a rating how well that does.

A whole skill is one of `STAGES`. Between two, the opponent is attentive on some moves and plays as
the upper stage does, and on the rest overlooks what the lower stage overlooks.
"""

from itertools import pairwise
from random import Random
from typing import NamedTuple

from flipside.ai.measured import MEASURED
from flipside.core.starting import find_game

LEVELS = ("beginner", "casual", "strong", "expert")
ANCHOR = 800
"""The rating of `beginner`, in every game."""


class SkillStage(NamedTuple):
    level: str
    most_effort: int | None = None
    """Counted work is the same on any device."""


STAGES = (
    SkillStage("novice"),
    SkillStage("beginner"),
    SkillStage("casual"),
    SkillStage("strong"),
    SkillStage("expert", most_effort=1000),
    SkillStage("expert"),
)
SKILLS = {level: STAGES.index(SkillStage(level)) for level in LEVELS}
UNMEASURED = {0.0: ANCHOR - 100, len(STAGES) - 1.0: ANCHOR + 400}
"""A guess, which orders a new game's opponents until they have been measured."""


def ratings(game: str) -> dict[str, int]:
    """Each level's Elo rating, on this game's own scale, measured by self-play."""
    return {level: rating_at(game, skill) for level, skill in SKILLS.items()}


def rating_range(game: str) -> tuple[int, int]:
    """The ratings of the weakest opponent, which is below `beginner`, and of `expert`."""
    return rating_at(game, 0), rating_at(game, SKILLS["expert"])


def nearest_rating(game: str, wanted: float) -> int:
    """The rating closest to that one which an opponent can have."""
    lowest, highest = rating_range(game)
    return round(min(max(wanted, lowest), highest))


def expected_score(rating: float, rival: float) -> float:
    return 1 / (1 + 10 ** ((rival - rating) / 400))


def rating_at(game: str, skill: float) -> int:
    return round(_between(list(_points(game).items()), skill))


def skill_at(game: str, rating: float) -> float:
    for level, level_rating in ratings(game).items():
        if rating == level_rating:
            return SKILLS[level]
    return _between([(elo, skill) for skill, elo in _points(game).items()], rating)


def stage_for_a_move(skill: float, rng: Random) -> SkillStage:
    lower, attention = divmod(skill, 1)
    return STAGES[int(lower) + (rng.random() < attention)]


def _points(game: str) -> dict[float, int]:
    # Finding a game imports its rules, which the home screen does without.
    if not (isinstance(game, str) and game in MEASURED):
        find_game(game)
    return MEASURED.get(game, UNMEASURED)


def _between(points: list[tuple[float, float]], x: float) -> float:
    (x0, y0), (x1, y1) = next(pair for pair in pairwise(points) if x <= pair[1][0])
    return y0 + (y1 - y0) * (x - x0) / (x1 - x0)
