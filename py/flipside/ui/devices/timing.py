"""When a device may report. Each report spends a relay's allowance, which live games need more."""

from collections.abc import Callable
from enum import Enum, auto

from flipside.relays.transport import Transport

QUIET_SECONDS, QUIET_AT_A_TABLE_SECONDS = 1, 5
GAP_SECONDS, LONG_GAP_SECONDS = 8, 120
LONGEST_WAIT_SECONDS = 120
"""For a player who never pauses."""
COMPANY_SECONDS = 900
"""A device that is on show reports more often than this."""


class Attention(Enum):
    AWAY = auto()
    BROWSING = auto()
    TABLE = auto()
    ONLINE_TABLE = auto()


class ReportTiming:
    """During a game, it is in a hurry only while another device is open."""

    def __init__(
        self, transport: Transport, attention: Callable[[], Attention], ready: Callable[[], None]
    ) -> None:
        self._transport, self._attention, self._ready = transport, attention, ready
        self._running: dict[str, object] = {}

    def _start(self, name: str, seconds: float) -> None:
        timer = self._running[name] = object()

        def end() -> None:
            if self._running.get(name) is timer:
                del self._running[name]
                if name == "patience":
                    self._running.pop("quiet", None)
                self._ready()

        self._transport.later(seconds, end)

    @property
    def _is_at_a_table(self) -> bool:
        return self._attention() in (Attention.TABLE, Attention.ONLINE_TABLE)

    @property
    def is_due(self) -> bool:
        running = self._running
        is_unhurried = self._is_at_a_table and ("company" not in running or "slowed" in running)
        return not running.keys() & {"quiet", "long gap" if is_unhurried else "gap"}

    def player_wrote(self) -> None:
        if "patience" not in self._running:
            self._start("patience", LONGEST_WAIT_SECONDS)
        self._start("quiet", QUIET_AT_A_TABLE_SECONDS if self._is_at_a_table else QUIET_SECONDS)

    def hurry(self) -> None:
        self._running.pop("quiet", None)
        if self._attention() is Attention.AWAY:
            self._running.pop("gap", None)
        self._ready()

    def reported(self, *, is_slowed: bool) -> None:
        self._start("gap", GAP_SECONDS)
        self._start("long gap", LONG_GAP_SECONDS)
        if is_slowed:
            self._start("slowed", COMPANY_SECONDS)

    def heard_other(self, date: int | None) -> None:
        """`date` is None for a report that has only just been written."""
        if date is None or self._transport.now() - date < COMPANY_SECONDS:
            self._start("company", COMPANY_SECONDS)
