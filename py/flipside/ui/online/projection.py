"""An online game as the library and the table see it. Nothing is ever read back from this."""

from collections.abc import Sequence

from flipside.core.limits import MAX_NAME_LENGTH
from flipside.online.game import OnlineGame
from flipside.online.status import GameStatus
from flipside.ui.library.game import SavedGame
from flipside.ui.players.marks import BRANCH, DISPUTED, STAND_INS, TIMED_OUT, UNDO, Mark
from flipside.ui.players.people import HUMAN, ONLINE, STAND_IN


def project(game: OnlineGame, saved: SavedGame) -> None:
    status = game.status
    saved.match, saved.seats = game.match, seats_of(status)
    saved.match.names = distinct([seat.name for seat in status.seats])
    saved.marks = {Mark(UNDO, seat) for seat in status.took_back}
    if status.is_exposed or game.invitation.position:
        saved.marks.add(Mark(BRANCH))
    if not status.is_opened:
        saved.marks.add(Mark(STAND_INS))
    if status.disputed:
        saved.marks.add(Mark(DISPUTED))
    saved.marks.update(Mark(TIMED_OUT, seat) for seat in status.timed_out)
    saved.tell_time_outs()


def seats_of(status: GameStatus) -> tuple[str, ...]:
    """Whoever resigned keeps their seat, so that the result is theirs."""

    def who(number: int) -> str:
        seat = status.seats[number]
        if number == status.seat:
            return seat.level or STAND_IN if seat.is_taken_over else HUMAN
        return ONLINE if seat.has_resigned or seat.is_taken_over else seat.level or ONLINE

    return tuple(map(who, range(len(status.seats))))


def distinct(names: Sequence[str]) -> tuple[str, ...]:
    """Nobody can ask two friends to pick different names, so a second Sam is "Sam 2"."""
    told: list[str] = []
    for seat, name in enumerate(names):
        is_taken = name and name.casefold() in map(str.casefold, told)
        told.append(f"{name[: MAX_NAME_LENGTH - 2]} {seat + 1}" if is_taken else name)
    return tuple(told) if any(told) else ()
