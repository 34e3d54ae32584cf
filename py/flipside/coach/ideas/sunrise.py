"""Sunrise Sunset's rules of thumb. Each marks a play by the cards in sight just after it."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from flipside.coach.idea import Idea, Marks
from flipside.coach.ideas.sunrise_plan import best_sharing
from flipside.core.language import N_
from flipside.games.sunrise.aids import forecast, preview
from flipside.games.sunrise.cards import CARDS, GODS
from flipside.games.sunrise.notation import Play
from flipside.games.sunrise.state import SunriseView
from flipside.games.sunrise.table import SunriseTableau

TRICKS = ("anubis", "isis")
USUAL_VALUE = 4
"""Of a lane, for telling small cards from large ones."""


class Landing(NamedTuple):
    """A play, and what it makes of its lane."""

    play: Play
    after: SunriseTableau
    lead: int
    """1 if the mover is winning the lane, -1 if the enemy is, and else 0."""
    damage: int
    """What the side that is winning it would deal."""
    we_have_room: bool
    they_have_room: bool


@lru_cache(1)
def _landings(view: SunriseView) -> dict[str, Landing]:
    leads = {view.seat: 1, 1 - view.seat: -1, None: 0}
    landings = {}
    for step, play in view.choices().items():
        if isinstance(play, Play):
            after, lane = preview(view, step), play.lane
            ahead = forecast(after, lane)
            landings[step] = Landing(
                play,
                after,
                leads[ahead.fight.winner],
                ahead.damage,
                after.board.free_slot(view.seat, lane) is not None,
                view.table.board.free_slot(1 - view.seat, lane) is not None,
            )
    return landings


def _seals(landing: Landing) -> int:
    """Filling a lane that it wins is good, and filling its own side when behind is bad."""
    is_decided = not landing.we_have_room and (landing.lead < 0 or not landing.they_have_room)
    return landing.lead * (1 + landing.damage) if is_decided else 0


def _keeps_the_last_word(landing: Landing) -> bool:
    return landing.we_have_room or not landing.they_have_room


def _holds_tricks(landing: Landing) -> bool:
    return not (landing.play.card in TRICKS and landing.they_have_room)


def _gives_up(landing: Landing) -> bool:
    return landing.play.card in GODS and landing.lead < 0


def _smallness(landing: Landing) -> int:
    return -CARDS[landing.play.card].power(USUAL_VALUE)


def _plan(view: SunriseView) -> Marks:
    hand = frozenset(view.hand)
    return {
        step: best_sharing(landing.after, view.seat, hand - {landing.play.card})[0]
        for step, landing in _landings(view).items()
    }


def _marks(mark: Callable[[Landing], int], view: SunriseView) -> Marks:
    return {step: mark(landing) for step, landing in _landings(view).items()}


def _idea(id: str, name: str, mark: Callable[[Landing], int]) -> Idea:
    return Idea(id, name, partial(_marks, mark))


# Translators: these name the ideas that the course teaches.
IDEAS = (
    Idea("plan", N_("Plan the whole hand"), _plan),
    _idea("seal", N_("Seal the lane"), _seals),
    _idea("last-word", N_("Keep the last word"), _keeps_the_last_word),
    _idea("tricks", N_("Hold your tricks"), _holds_tricks),
    _idea("give-up", N_("Lose a lane cheaply"), _gives_up),
    _idea("face-down", N_("Play face down first"), lambda it: CARDS[it.play.card].stealth),
    _idea("small-first", N_("Small cards first"), _smallness),
)
