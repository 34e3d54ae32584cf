"""A rival's face and strength, and the player's own rating, wherever they are shown."""

from functools import cache

from flipside.ai.matching import Estimate
from flipside.core.language import _, ngettext
from flipside.ui.kit.markup import Child, h
from flipside.ui.players.rivals import character_of, rating_of, rival_name
from flipside.ui.tables.contract import Rival

GAMES_BEFORE_A_NUMBER = 3
"""One or two results say little, and a first loss would show a discouraging figure."""


def portrait(game: str, who: str) -> Child:
    character = character_of(game, who)
    return character and _framed(character)


def rival_words(game: str, who: str) -> str:
    return f"{rival_name(game, who)} · {rating_of(game, who)}"


def rating_words(estimate: Estimate) -> str:
    # Translators: a rating that rests on only a few games.
    return (
        _("{rating}?", rating=estimate.rating) if estimate.is_provisional else f"{estimate.rating}"
    )


def your_rating_words(estimate: Estimate) -> str:
    if (left := GAMES_BEFORE_A_NUMBER - estimate.games) > 0:
        return ngettext("{n} more game to get a rating", "{n} more games to get a rating", left)
    return _("Your rating: {rating}", rating=rating_words(estimate))


@cache
def _framed(character: Rival) -> Child:
    return h("span.portrait", character.portrait(), key=character.id, aria_hidden=True)
