"""The computer's seats: how strong each is, and which character plays it.

Such a seat is a level, a rating, or `matched-` and the rating that it was matched at.
"""

import re
from collections.abc import Sequence
from functools import cache

from flipside.ai.scale import LEVELS, nearest_rating, rating_range, ratings
from flipside.core.language import _
from flipside.ui.tables.contract import Rival
from flipside.ui.tables.parts import rivals_of

MATCHED = "matched"
"""A rival at the player's own rating. `GameLibrary.start` settles what that is."""
DEFAULT_LEVEL = "casual"
_RATED = re.compile(rf"(?:{MATCHED}-)?([0-9]{{1,4}})")


def is_rival(who: str) -> bool:
    return who in (*LEVELS, MATCHED) or bool(_RATED.fullmatch(who))


def is_matched(who: str) -> bool:
    return who.startswith(MATCHED)


def matched_at(rating: int) -> str:
    return f"{MATCHED}-{rating}"


def rating_of(game: str, who: str) -> int:
    if rated := _RATED.fullmatch(who):
        return nearest_rating(game, int(rated[1]))
    return ratings(game)[who if who in LEVELS else DEFAULT_LEVEL]


@cache
def ladder(game: str) -> dict[str, int]:
    """The seats on offer and their ratings: the weakest, the levels, and one between each two."""
    rungs = {str(lowest := rating_range(game)[0]): lowest}
    for level, rating in ratings(game).items():
        if level != LEVELS[0]:
            halfway = round((max(rungs.values()) + rating) / 20) * 10
            rungs[str(halfway)] = halfway
        rungs[level] = rating
    return rungs


def rung_of(game: str, who: str) -> str:
    """The seat on the ladder that is nearest in strength."""
    rating, rungs = rating_of(game, who), ladder(game)
    return min(rungs, key=lambda rung: abs(rungs[rung] - rating))


@cache
def place_on_ladder(game: str, who: str) -> int:
    """Which rung of the ladder that is, from 0."""
    return list(ladder(game)).index(rung_of(game, who))


def next_rival(game: str, beaten: Sequence[int]) -> str | None:
    """The one above the highest place that was beaten. After the top, any that was passed over."""
    rungs = list(ladder(game))
    places = [*range(max(beaten, default=-1) + 1, len(rungs)), *range(len(rungs))]
    return next((rungs[place] for place in places if place not in beaten), None)


def character_of(game: str, who: str) -> Rival | None:
    cast = rivals_of(game)
    return cast[place_on_ladder(game, who) * len(cast) // len(ladder(game))] if cast else None


def rival_name(game: str, who: str) -> str:
    character = character_of(game, who)
    return _(character.name) if character else _("Computer")
