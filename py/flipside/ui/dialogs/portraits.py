"""A rival's face, name and strength, and the player's own rating, wherever they are shown."""

from collections.abc import Iterable
from functools import cache

from flipside.ai.matching import Estimate
from flipside.core.language import _
from flipside.markup import Child, Node, h
from flipside.ui.players.people import LEVEL_NAMES
from flipside.ui.players.rivals import character_of, rating_of, rival_name
from flipside.ui.shell.links import fragment_of
from flipside.ui.tables.contract import Rival


def portrait(game: str, who: str) -> Child:
    character = character_of(game, who)
    return character and _framed(character)


def rival_rating(game: str, who: str, own: Estimate | None) -> str:
    """Nothing, until the player has a rating to compare it with."""
    return "" if own is None or own.is_provisional else str(rating_of(game, who))


def rival_words(game: str, who: str, own: Estimate | None) -> str:
    return " · ".join(filter(None, (rival_name(game, who), rival_rating(game, who, own))))


def rival_choices(game: str, seats: Iterable[str], own: Estimate | None = None) -> dict[str, str]:
    """What to call each of those seats in a list to choose from."""
    levels = {level: f" · {_(name)}" for level, name in LEVEL_NAMES.items()}
    return {who: rival_words(game, who, own) + levels.get(who, "") for who in seats}


def rating_link(own: Estimate) -> Node | None:
    if own.is_provisional:
        return None
    words = _("Your rating: {rating}", rating=own.rating)
    return h("a.rating-link", words, href=fragment_of({"library": "statistics"}))


@cache
def _framed(character: Rival) -> Child:
    return h("span.portrait", character.portrait(), key=character.id, aria_hidden=True)
