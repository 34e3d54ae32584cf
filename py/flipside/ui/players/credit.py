"""The one owner of whether a result counts, and for whom.

A result belongs to a person and a deal, and is final once the game ends: see `SavedGame.mark`.
Help can void a win or a draw, and never a loss.
"""

from typing import Literal

from flipside.ui.players.marks import (
    BRANCH,
    DISPUTED,
    EXCUSED,
    STAND_INS,
    TAKEBACK,
    TIMED_OUT,
    marks_on,
)
from flipside.ui.players.people import lone_rival, lone_seat
from flipside.ui.players.summary import Summary

Outcome = Literal["won", "drawn", "lost"]
SCORES = {"won": 1.0, "drawn": 0.5, "lost": 0.0}
WELL_UNDER_WAY = 6
"""In moves. From then on, deleting a rated game resigns it."""


def has_resigned(game: Summary) -> bool:
    """Whether this device's owner has. The others may be playing on."""
    return bool(game.resigned) and lone_seat(game.seats) in dict(game.resigned)


def is_finished(game: Summary) -> bool:
    """As far as this device's owner is concerned."""
    return game.mover is None or has_resigned(game)


def had_help(game: Summary, seat: int) -> bool:
    return bool(marks_on(seat, game.marks) - {TAKEBACK, EXCUSED, STAND_INS, TIMED_OUT})


def counts(game: Summary) -> bool:
    """Whether this is a finished game of this device's owner, which no help has voided."""
    seat = lone_seat(game.seats)
    if seat is None or not is_finished(game):
        return False
    return not had_help(game, seat) or (outcome(game) == "lost" and _loss_counts(game, seat))


def is_rated(game: Summary) -> bool:
    seat = lone_seat(game.seats)
    if seat is None or lone_rival(game.seats) is None or not is_finished(game):
        return False
    return _loss_counts(game, seat) if outcome(game) == "lost" else not marks_on(seat, game.marks)


def deleting_resigns(game: Summary, undone: int) -> bool:
    """Otherwise deleting would void a loss. So would undoing first, unless those steps counted."""
    seat = lone_seat(game.seats)
    if seat is None or lone_rival(game.seats) is None or is_finished(game):
        return False
    return game.move_count + undone >= WELL_UNDER_WAY and _loss_counts(game, seat)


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


def _loss_counts(game: Summary, seat: int) -> bool:
    """A given start may have been lost already."""
    return not marks_on(seat, game.marks) & {BRANCH, EXCUSED, DISPUTED}
