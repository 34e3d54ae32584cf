"""What is wrong with a move, beside a better one."""

from collections.abc import Iterator

from flipside.coach.sunrise import facts
from flipside.core.language import _
from flipside.games.sunrise.aids import preview
from flipside.games.sunrise.cards import CARDS
from flipside.games.sunrise.events import card_names
from flipside.games.sunrise.notation import Exchange, Play
from flipside.games.sunrise.state import SunriseView
from flipside.games.sunrise.table import SunriseTableau


def objection(view: SunriseView, step: str, better: str) -> str | None:
    move, instead = view.choices()[step], view.choices()[better]
    if isinstance(move, Play) and isinstance(instead, Play):
        return next(_to_play(view, move, instead), None)
    if isinstance(move, Exchange) and move.card and sum(facts.gains(view, move.card)) < 0:
        return _("On average, this swap weakens your hand.")
    return None


def _to_play(view: SunriseView, play: Play, better: Play) -> Iterator[str]:
    """The gravest first. Nothing is held against a play that is as true of the better one."""
    if facts.wins_by_force(view, better) and facts.wins_by_force(view, play) is False:
        yield _("It lets a forced win slip.")
    table, instead = preview(view, str(play)), preview(view, str(better))
    if table.owed:
        yield _("It leaves lane {lane} to the luck of a draw.", lane=play.lane + 1)
    for lane in facts.lanes_touched(play):
        if _is_lost(view, table, lane) and not _is_lost(view, instead, lane):
            yield _("It gives up lane {lane}: nothing can take their lead there.", lane=lane + 1)
        before, after, other = (
            facts.lead(t, lane, view.seat) for t in (view.table, table, instead)
        )
        if after.margin <= 0 < min(before.margin, other.margin):
            yield _(
                "On the cards in sight, it throws away your lead in lane {lane}.", lane=lane + 1
            )
    if _is_wasted(view, play, table) and play.card != better.card:
        yield _(
            "It wastes {card} on lane {lane}, where a weaker card would do as much.",
            card=card_names([play.card]),
            lane=play.lane + 1,
        )
    for lane in facts.lanes_touched(better):
        left, met = (facts.lead(each, lane, view.seat) for each in (table, instead))
        if left.margin < 0 <= met.margin and left.damage and not instead.owed:
            yield _(
                "It leaves a threat: their lead in lane {lane} would deal damage.", lane=lane + 1
            )
    if _is_committed(view, table, play.lane) and not _is_committed(view, instead, play.lane):
        yield _(
            "It fills your side of lane {lane}, and gives them the last word there.",
            lane=play.lane + 1,
        )
    if play.card != better.card and play.card in facts.stronger_kept(view, better):
        yield _("It spends {card} when a weaker card could go first.", card=card_names([play.card]))
    for lane in facts.lanes_touched(better):
        left, met = (facts.lead(each, lane, view.seat) for each in (table, instead))
        if left.margin < 0 <= met.margin and not instead.owed:
            yield _("On the cards in sight, it leaves them the lead in lane {lane}.", lane=lane + 1)
    if CARDS[better.card].stealth and not CARDS[play.card].stealth:
        yield _("It shows them a card, when a face-down one could go first.")


def _is_lost(view: SunriseView, table: SunriseTableau, lane: int) -> bool:
    return set(facts.winners_if_full(view, table, lane)) == {1 - view.seat}


def _is_committed(view: SunriseView, table: SunriseTableau, lane: int) -> bool:
    ours, theirs = (table.board.free_slot(seat, lane) for seat in (view.seat, 1 - view.seat))
    return ours is None and theirs is not None


def _is_wasted(view: SunriseView, play: Play, table: SunriseTableau) -> bool:
    """Whether the play fills a lane that a weaker card would fill with the same results."""
    winners = facts.winners_if_full(view, table, play.lane)
    strength = facts.strength(view, play.card, play.lane)
    return bool(winners) and any(
        facts.winners_if_full(view, preview(view, step), play.lane) == winners
        for step, other in view.choices().items()
        if isinstance(other, Play)
        and other.lane == play.lane
        and facts.strength(view, other.card, play.lane) < strength
    )
