"""The one owner of whether a result counts, and for whom.

A result belongs to a person and a deal, and is final once the game ends: see `SavedGame.mark`.
"""

from datetime import date, timedelta
from typing import Literal

from flipside.core.match import Match
from flipside.ui.saves.marks import TAKEBACK, marks_on
from flipside.ui.saves.people import lone_seat
from flipside.ui.saves.save import Summary

Outcome = Literal["won", "drawn", "lost"]


def has_resigned(game: Summary) -> bool:
    """Whether this device's owner has. The others may be playing on."""
    return lone_seat(game.seats) in dict(game.resigned)


def is_finished(game: Summary) -> bool:
    """As far as this device's owner is concerned."""
    return game.mover is None or has_resigned(game)


def had_help(game: Summary, seat: int) -> bool:
    return bool(marks_on(seat, game.marks) - {TAKEBACK})


def counts(game: Summary) -> bool:
    """Whether this is a finished game of this device's owner, with no help for their seat."""
    seat = lone_seat(game.seats)
    return is_finished(game) and seat is not None and not had_help(game, seat)


def outcome_for(seat: int, winners: tuple[int, ...]) -> Outcome:
    """A shared win is a draw for those who share it."""
    if winners == (seat,):
        return "won"
    return "drawn" if seat in winners or not winners else "lost"


def outcome(game: Summary) -> Outcome | None:
    """How a finished game went for this device's owner, if they had opponents."""
    seat = lone_seat(game.seats)
    if not is_finished(game) or seat is None or len(game.seats) < 2:
        return None
    return "lost" if has_resigned(game) else outcome_for(seat, game.winners)


def solo_record(game: Summary) -> int | None:
    return game.scores[0] if len(game.seats) == 1 and counts(game) else None


def daily_day(match: Match, today: str) -> str | None:
    """The day that a deal from another device counts for. A link may arrive after midnight."""
    from flipside.coach.daily import daily_deal

    yesterday = (date.fromisoformat(today) - timedelta(days=1)).isoformat()
    deal = match.setup._replace(names=())
    is_dealt = all(step == match.dealt_in(at) for step, mover, at, _ in match.history if mover < 0)
    days = (day for day in (today, yesterday) if daily_deal(day).setup == deal)
    return next(days, None) if is_dealt else None
