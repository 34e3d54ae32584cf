"""How fast one relay may be written to. It outlives connections, as the relay's memory does."""

from collections.abc import Callable

from flipside.relays.condition import Condition
from flipside.relays.transport import Transport

# The most generous common limit is 60 events a minute.
BURST = 50
SECONDS_PER_EVENT = 1.2
FIRST_WAIT_SECONDS = 15
"""A strict relay takes one event in this time from a whole household, and bans those who insist."""
LONGEST_WAIT_SECONDS = 240
LONG_REST_SECONDS = 3600


class Pace:
    """It counts with timers, and never reads the clock, which may jump."""

    def __init__(self, transport: Transport, ready: Callable[[], None]) -> None:
        self._transport, self._ready = transport, ready
        self._allowance = BURST
        self._wait = 0
        self._rest: object = None
        self._is_long_rest = False

    @property
    def is_resting(self) -> bool:
        return self._rest is not None

    @property
    def may_write(self) -> bool:
        return self._allowance > 0 and not self.is_resting

    def wrote(self) -> None:
        if self._allowance == BURST:
            self._transport.later(SECONDS_PER_EVENT, self._earn)
        self._allowance -= 1

    def _earn(self) -> None:
        self._allowance += 1
        if self._allowance < BURST:
            self._transport.later(SECONDS_PER_EVENT, self._earn)
        if self._allowance == 1:
            self._ready()

    def taken(self) -> None:
        """A relay that has just relented has no more to give yet."""
        if self._wait:
            self._wait = self._wait // 2 if self._wait > FIRST_WAIT_SECONDS else 0
            self.rest(FIRST_WAIT_SECONDS)

    def refused(self, cause: Condition) -> float:
        """Returns how long the relay is left alone."""
        self._wait = min(2 * self._wait or FIRST_WAIT_SECONDS, LONGEST_WAIT_SECONDS)
        is_lasting = cause in (Condition.BANNED, Condition.RESTRICTED)
        seconds = LONG_REST_SECONDS if is_lasting else self._wait
        self.rest(seconds)
        self._is_long_rest = is_lasting
        return seconds

    def rest(self, seconds: float) -> None:
        if self._is_long_rest:
            return
        rest = self._rest = object()

        def end() -> None:
            if self._rest is rest:
                self._rest, self._is_long_rest = None, False
                self._ready()

        self._transport.later(seconds, end)

    def cut_long_rest_short(self) -> None:
        """Short ones stay, so that no amount of tapping earns a ban."""
        if self._is_long_rest:
            self._rest, self._is_long_rest, self._wait = None, False, 0
