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
SECONDS_IN_A_CROWD = 8
"""For each device at the address. Then some three of them try in `FIRST_WAIT_SECONDS`."""


def random_share(transport: Transport) -> float:
    """From 0 to 1. It comes from the transport, so that a simulation can seed it."""
    return int(transport.crypto.new_secret()[-4:], 16) / 0x10000


class Pace:
    """It counts with timers, and never reads the clock, which may jump."""

    def __init__(self, transport: Transport, ready: Callable[[], None]) -> None:
        self._transport, self._ready = transport, ready
        self._allowance = BURST
        self._wait = 0
        self._rest: object = None
        self._is_long_rest = False
        self.has_been_limited = False
        self._crowd = 0
        self._is_strict = self._has_queued = False

    @property
    def is_resting(self) -> bool:
        return self._rest is not None

    @property
    def may_write(self) -> bool:
        return self._allowance > 0 and not self.is_resting

    def share(self, crowd: int, *, is_strict: bool) -> None:
        """`crowd` devices may be writing from this address, and each would be refused in turn."""
        self._crowd, self._is_strict = crowd, is_strict
        if self._has_queued and not self._is_rationed and not self._is_long_rest:
            self._rest, self._has_queued = None, False

    @property
    def _is_rationed(self) -> bool:
        return bool(self._crowd) and (self._is_strict or self._wait > 0)

    def must_queue(self) -> bool:
        """Ask with an event to write. In a crowd, it first rests for a random while."""
        if self._has_queued or not self._is_rationed:
            return False
        self._has_queued = True
        self.rest(random_share(self._transport) * self._crowd * SECONDS_IN_A_CROWD)
        return True

    def wrote(self) -> None:
        self._has_queued = False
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
        self.has_been_limited |= cause in (Condition.SLOWED, Condition.BANNED)
        self._has_queued = False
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
