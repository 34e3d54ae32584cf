"""One relay: reaching it, trying again when that fails, and how it is doing."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from flipside.relays.condition import Condition, RelayState, cause_of, detail_of
from flipside.relays.connection import Connection
from flipside.relays.pace import Pace
from flipside.relays.reader import Holdings, RoomReader
from flipside.relays.room import Room
from flipside.relays.transport import Transport
from flipside.relays.writer import RoomWriter

RETRY_SECONDS = (0.5, 1, 2, 4, 4, 8, 8, 15, 15, 30, 60)
LASTING_SECONDS = 60


class Relay:
    def __init__(
        self, url: str, transport: Transport, rooms: Mapping[str, Room], changed: Callable[[], None]
    ) -> None:
        """`rooms` may change at any time, if `keep_up` is called afterwards."""
        self.url = url
        self._transport, self._rooms, self._changed = transport, rooms, changed
        self.pace = Pace(transport, changed)
        self._connection: Connection | None = None
        self._reader: RoomReader | None = None
        self._writer: RoomWriter | None = None
        self._reading = RelayState(url, Condition.CONNECTING)
        """Why it is not being read, whenever it is not."""
        self._writing = RelayState(url, Condition.WORKING)
        self._failures = 0
        self._retry: object = None

    @property
    def state(self) -> RelayState:
        if not self._reader or not self._is_answering:
            return self._reading
        everything = [each for each in self._reader.holdings.values() if each.has_answered]
        is_behind = any(
            post.event.id not in each.stored for each in everything for post in each.room.own_posts
        )
        is_lasting = self.pace.is_resting and self._writing.condition > Condition.SLOWED
        if is_behind and self.pace.is_resting and self._writing.condition is Condition.WORKING:
            return RelayState(self.url, Condition.SLOWED)
        return self._writing if is_behind or is_lasting else RelayState(self.url, Condition.WORKING)

    @property
    def has_failed(self) -> bool:
        """Whether it is out of touch, and the last attempt to reach it came to nothing."""
        return not self._is_answering and self._reading.condition is not Condition.CONNECTING

    @property
    def _is_answering(self) -> bool:
        return bool(self._reader and any(h.has_answered for h in self._reader.holdings.values()))

    def holdings(self, room: Room) -> Holdings | None:
        """`None` until the relay has given all that it has of the room."""
        holdings = self._reader.holdings.get(room.tag) if self._reader else None
        return holdings if holdings and holdings.has_answered and holdings.room is room else None

    def keep_up(self) -> None:
        if not self._rooms:
            self._start_afresh()
        elif self._reader and self._writer:
            self._reader.keep_up()
            self._writer.keep_up()
        elif self._connection is None and self._retry is None:
            self._connection = Connection(self.url, self._transport, self._opened, self._lost)

    def reconnect(self) -> None:
        """One that has refused to be read is left to its rest."""
        if not self.pace.is_resting or self._reading.condition in (
            Condition.CONNECTING,
            Condition.UNREACHABLE,
        ):
            self._start_afresh()

    def forgive(self) -> None:
        self.pace.cut_long_rest_short()

    def _start_afresh(self) -> None:
        self._hang_up()
        self._failures, self._reading = 0, RelayState(self.url, Condition.CONNECTING)

    def _hang_up(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = self._reader = self._writer = self._retry = None

    def _opened(self) -> None:
        assert self._connection
        self._reader = RoomReader(self._connection, self._rooms, self._read)
        self._writer = RoomWriter(self._connection, self._reader, self.pace, self._judged)
        self._connection.later(LASTING_SECONDS, self._lasted)
        self._changed()

    def _read(self) -> None:
        self._reading = RelayState(self.url, Condition.CONNECTING)
        self._changed()

    def _lasted(self) -> None:
        self._failures = 0

    def _judged(self, condition: Condition, reason: str) -> None:
        self._writing = RelayState(self.url, condition, detail_of(reason))
        self._changed()

    def _lost(self, reason: str) -> None:
        self._hang_up()
        cause = cause_of(reason) if reason else Condition.UNREACHABLE
        seconds = self.pace.refused(cause) if reason else RETRY_SECONDS[self._failures]
        self._reading = RelayState(self.url, cause, detail_of(reason))
        self._failures = min(self._failures + 1, len(RETRY_SECONDS) - 1)
        retry = self._retry = object()

        def try_again() -> None:
            if self._retry is retry:
                self._retry = None
                self.keep_up()

        self._transport.later(seconds, try_again)
        self._changed()
