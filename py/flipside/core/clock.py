"""The time that an online table gives its players."""

import re
from typing import NamedTuple

from flipside.core.errors import Refusal
from flipside.core.language import _, ngettext
from flipside.core.words import quoted

DAY = 24 * 3600
MAX_SECONDS, MAX_INCREMENT, MAX_DAYS = 3 * 3600, 600, 14


class Clock(NamedTuple):
    """Either `seconds` for the whole game and an `increment` for each move, or `days` a move."""

    seconds: int = 0
    increment: int = 0
    days: int = 0

    def __str__(self) -> str:
        return f"{self.days}d" if self.days else f"{self.seconds}+{self.increment}"

    @property
    def words(self) -> str:
        if self.days:
            return ngettext("{n} day a move", "{n} days a move", self.days)
        minutes, rest = divmod(self.seconds, 60)
        time = _("{seconds} s", seconds=self.seconds) if rest else _("{n} min", n=minutes)
        more = self.increment
        return _("{time} + {seconds} s a move", time=time, seconds=more) if more else time


def read_clock(text: str) -> Clock | None:
    """From `300+5` or `3d`; None from "" or `none`. Raises `Refusal`."""
    if text.lower() in ("", "none"):
        return None
    # Some apps turn the plus of an address into a space.
    if found := re.fullmatch(r"(?ai)(\d{1,5})(?:[+ ](\d{1,3}))?|(\d\d?)d", text):
        seconds, increment, days = (int(each or 0) for each in found.groups())
        if 0 < days <= MAX_DAYS or (0 < seconds <= MAX_SECONDS and increment <= MAX_INCREMENT):
            return Clock(seconds, increment, days)
    raise Refusal(
        _(
            "A clock is seconds and an increment, up to 10800+600, or days a move, up to 14d. "
            "This link has {given}.",
            given=quoted(text),
        )
    )
