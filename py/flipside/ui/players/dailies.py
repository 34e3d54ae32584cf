"""Which day a daily deal counts for. A day that is played late is kept apart from the streak."""

from datetime import date, timedelta

from flipside.core.match import Match
from flipside.ui.players.marks import SECOND_TRY, Mark
from flipside.ui.players.people import lone_seat
from flipside.ui.players.summary import Summary

DEAL_IDS = "daily-"
"""Followed by the date. A deal that is played late has this id, but no `daily`."""


def date_of_deal(game: Summary) -> str | None:
    """If this is any try by this device's owner at a daily deal."""
    if not (game.daily or game.id.startswith(DEAL_IDS)) or lone_seat(game.seats) is None:
        return None
    try:
        return date.fromisoformat(game.daily or game.id.removeprefix(DEAL_IDS)[:10]).isoformat()
    except ValueError:
        return None


def day_dealt(game: Summary) -> str | None:
    """If this is the try that counts for its day."""
    return None if Mark(SECOND_TRY) in game.marks else date_of_deal(game)


def is_overdue(day: str, today: str) -> bool:
    """A task that midnight interrupted is still on time the next day."""
    return (date.fromisoformat(today) - date.fromisoformat(day)).days > 1


def daily_day(match: Match, today: str) -> str | None:
    """The day that a deal from another device counts for. A link may arrive after midnight."""
    from flipside.coach.daily import daily_deal

    yesterday = (date.fromisoformat(today) - timedelta(days=1)).isoformat()
    deal = match.setup._replace(names=())
    is_dealt = all(step == match.dealt_in(at) for step, mover, at, _ in match.history if mover < 0)
    days = (day for day in (today, yesterday) if daily_deal(day).setup == deal)
    return next(days, None) if is_dealt else None
