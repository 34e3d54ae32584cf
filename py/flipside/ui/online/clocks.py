"""A table's clocks, as they are shown: in the bar, on the home screen, and in a calendar."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from time import gmtime, strftime

from flipside.core.clock import DAY
from flipside.core.language import _
from flipside.markup import Child, h
from flipside.ui.kit.widgets import Action
from flipside.ui.online.followed import FollowedGame
from flipside.ui.shell.app import App

MINUTE, HOUR = 60, 3600
LOW_SECONDS = 20
REMINDER_SHARE = 0.25
"""Of the time that is left, how much is still left when the calendar rings."""


class TableClocks:
    """Two fit in a phone's bar: the reader's, and that of whoever else moves next."""

    def __init__(self, app: App, followed: FollowedGame) -> None:
        self._app, self._followed = app, followed
        self._is_ticking = False

    def follow(self) -> None:
        """The page is redrawn whenever a figure changes."""

        def tick() -> None:
            self._is_ticking = False
            self.follow()

        timer = self._followed.game.read_clocks()
        if timer and timer.debtors and not self._is_ticking:
            self._is_ticking = True
            left = min(timer.left[seat] for seat in timer.debtors)
            self._app.later((left % 1 or 1) + 0.01 if timer.is_live else MINUTE / 2, tick)

    def draw(self, names: Sequence[str]) -> Child:
        timer, facts = self._followed.game.read_clocks(), self._followed.game.facts
        if timer is None or not facts.is_in_play:
            return None
        first, seats = min(timer.debtors - {facts.seat}, default=facts.head.mover or 0), len(names)
        order = sorted(facts.standing.playing, key=lambda s: (s != facts.seat, (s - first) % seats))
        running = [seat for seat in order if seat in timer.debtors]
        shown = sorted(order[:2]) if timer.is_live else running[:1]
        left, low = timer.left, LOW_SECONDS if timer.is_live else DAY * REMINDER_SHARE
        faces = (
            h(
                "span.clock",
                h("bdi", names[seat]),
                h("b", _minutes(left[seat]) if timer.is_live else _days(left[seat])),
                key=seat,
                role="timer",
                classes=[seat in running and "running", left[seat] < low and "low"],
                data_clock=seat,
            )
            for seat in shown
        )
        return bool(shown) and h("div.clocks", faces, key="clocks")


def _minutes(left: float) -> str:
    minutes, seconds = divmod(ceil(left), MINUTE)
    return f"{minutes}:{seconds:02}"


def _days(left: float) -> str:
    days, hours = divmod(int(left // HOUR), 24)
    if days:
        return _("{days} d {hours} h", days=days, hours=hours)
    return _("{hours} h", hours=hours) if hours else _("{n} min", n=int(left // MINUTE))


def time_left_words(followed: FollowedGame) -> str:
    """Of a turn that lasts days. A live clock would be stale as soon as it was drawn."""
    timer = followed.game.read_clocks()
    if timer is None or timer.is_live or not timer.debtors or timer.overdue or followed.has_ended:
        return ""
    return _("{time} left", time=_days(timer.left[min(timer.debtors)]))


def reminder(app: App, followed: FollowedGame) -> Action | None:
    if followed.status.seat is None or not time_left_words(followed):
        return None
    return Action("daily", _("Add a calendar reminder"), partial(_save_reminder, app, followed))


def _save_reminder(app: App, followed: FollowedGame) -> None:
    """Before the earliest that this seat could run out, should the others move at once.

    A calendar is often kept on a server, so the link names the save, and is no invitation.
    """
    timer, seat, now = followed.game.read_clocks(), followed.status.seat, app.host.now()
    assert timer and seat is not None
    title = _("See whether it is your turn in {game}", game=followed.title)
    address = app.address_of({"save": followed.id})
    lines = [
        *("BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Flipside//EN", "BEGIN:VEVENT"),
        f"UID:{followed.id}-{followed.saved.match.move_count}@flipside",
        f"DTSTAMP:{_utc(now)}",
        f"DTSTART:{_utc(now + timer.left[seat] * (1 - REMINDER_SHARE))}",
        *("DURATION:PT15M", f"SUMMARY:{_escaped(title)}", f"DESCRIPTION:{_escaped(address)}"),
        f"URL:{address}",
        *("BEGIN:VALARM", "ACTION:DISPLAY", "TRIGGER:PT0S", f"DESCRIPTION:{_escaped(title)}"),
        *("END:VALARM", "END:VEVENT", "END:VCALENDAR", ""),
    ]
    app.host.download("flipside.ics", "\r\n".join(map(_folded, lines)), "text/calendar")


def _utc(date: float) -> str:
    return strftime("%Y%m%dT%H%M%SZ", gmtime(date))


def _escaped(text: str) -> str:
    return text.translate({ord(each): f"\\{each}" for each in "\\;,"})


def _folded(line: str) -> str:
    """RFC 5545 allows 75 bytes in a line, and a character may take four."""
    width = 74 if line.isascii() else 18
    return "\r\n ".join(line[at : at + width] for at in range(0, len(line), width))
