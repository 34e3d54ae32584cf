"""The one owner of a tap that outlives the screen it was meant for."""

from collections.abc import Callable
from math import hypot
from typing import NamedTuple

DOUBLE_TAP_SECONDS = 0.35
FINGER_PIXELS = 32


class Tap(NamedTuple):
    x: float
    y: float
    seconds: float
    """When the finger came down, which may be long before a busy page hears of it."""


class Taps:
    def __init__(self, later: Callable[[float, Callable[[], None]], None]) -> None:
        self._later = later
        self._last: Tap | None = None
        self._has_changed = False
        self._holds = 0

    def admit(self, tap: Tap) -> bool:
        """False for the second half of a double tap, if the first put something else there."""
        last = self._last
        if (
            last is not None
            and self._has_changed
            and tap.seconds - last.seconds < DOUBLE_TAP_SECONDS
            and hypot(tap.x - last.x, tap.y - last.y) < FINGER_PIXELS
        ):
            return False
        self._last, self._has_changed = tap, False
        return True

    def page_changed(self) -> None:
        """Something else is now under the finger: a screen, a dialog, or what a dialog hid."""
        self._has_changed = True

    def address_changed(self) -> None:
        """If the last tap has had its effect already, it did not follow a link to this address."""
        if self._has_changed:
            self._last = None

    def hold(self, seconds: float = DOUBLE_TAP_SECONDS) -> None:
        """The table has changed, so for a moment no tap anywhere is a move."""
        self.page_changed()
        self._holds += 1
        self._later(seconds, self._release)

    @property
    def is_holding(self) -> bool:
        return self._holds > 0

    def _release(self) -> None:
        self._holds -= 1
