"""Notes the daily three's results. A day that is played late is kept apart from the streak."""

from datetime import date

from flipside.ui.saves.people import lone_seat
from flipside.ui.saves.preferences import Progress, load_progress, save_progress
from flipside.ui.saves.save import Summary
from flipside.ui.saves.storage import Storage

DEAL_IDS = "daily-"
"""Followed by the date. A deal that is played late has this id, but no `daily`."""


def day_dealt(game: Summary) -> str | None:
    if lone_seat(game.seats) is None or not (game.daily or game.id.startswith(DEAL_IDS)):
        return None
    try:
        return date.fromisoformat(game.daily or game.id.removeprefix(DEAL_IDS)).isoformat()
    except ValueError:
        return None


def is_overdue(day: str, today: str) -> bool:
    """A task that midnight interrupted is still on time the next day."""
    return (date.fromisoformat(today) - date.fromisoformat(day)).days > 1


def record_deal(storage: Storage, game: Summary, today: str = "") -> None:
    """For a finished game, if it is a daily deal. It ended `today`, or else when it was saved."""
    if day := day_dealt(game):
        ended = today or date.fromtimestamp(game.updated).isoformat()
        is_late, had_help = not game.daily or is_overdue(day, ended), bool(game.marks)
        record(storage, day, game.game, game.scores[0], is_late=is_late, had_help=had_help)


def record(
    storage: Storage, day: str, game: str, result: int, *, is_late: bool, had_help: bool = False
) -> None:
    """The first result stands, on time or late."""
    if game not in load_progress(storage).results_of(day):
        results = {day: {game: result}}
        progress = Progress(late=results) if is_late else Progress(daily=results)
        save_progress(storage, progress._replace(helped={day} if had_help else set()))
