"""The best move from a seat's view, with a sentence of why."""

from collections.abc import Sequence
from typing import NamedTuple

from flipside.ai.budget import Budget
from flipside.ai.contract import Rating, Stages
from flipside.ai.opponent import rng_for
from flipside.ai.player import player_for
from flipside.coach.idea import ideas_behind
from flipside.coach.tutor import Reason, tutor_for
from flipside.core.contract import View
from flipside.core.language import _, pgettext
from flipside.core.words import sentences

COACH_SEED = 0


class Hint(NamedTuple):
    move: str
    words: str


def hint(view: View, seconds: float) -> Hint:
    move = best_of(rate(view, Budget(seconds=seconds)))
    behind = ideas_behind(view, move)
    named = [_("The idea: {name}.", name=idea.name) for idea in behind[:1]]
    return Hint(move, sentences([advice(view, move), *named]))


def rate(view: View, budget: Budget) -> dict[str, Rating]:
    return player_for(view.game).rate(view, budget, rng_for(view, COACH_SEED))


def rate_in_stages(view: View, efforts: Sequence[float]) -> Stages:
    return player_for(view.game).rate_in_stages(view, efforts, rng_for(view, COACH_SEED))


def best_of(ratings: dict[str, Rating]) -> str:
    return max(ratings, key=lambda move: ratings[move].value)


def move_name(view: View, move: str) -> str:
    return tutor_for(view.game).name(view, move)


def argument(view: View, move: str) -> Reason:
    return tutor_for(view.game).argument(view, move)


def advice(view: View, move: str) -> str:
    name, reason = move_name(view, move), argument(view, move).words
    # Translators: a move's name, then a whole sentence that says why it is good.
    return pgettext("hint", "{move}. {reason}", move=name, reason=reason)
