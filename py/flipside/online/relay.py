"""The site's relays: reaching each one, and trying again when that fails."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto

from flipside.online.carrier import Carrier
from flipside.online.connection import Connection
from flipside.online.player import Player
from flipside.online.room import Room

RETRY_SECONDS = (0.5, 1, 2, 4, 4, 8, 8, 15, 15, 30, 60)


class Reach(Enum):
    CONNECTING = auto()
    CONNECTED = auto()
    CUT_OFF = auto()


class Relays:
    """Carries every followed game over every relay. With no game, no socket is open."""

    def __init__(self, urls: Iterable[str], carrier: Carrier, changed: Callable[[], None]) -> None:
        self._rooms: dict[str, Room] = {}
        self._changed = changed
        self._relays = [Relay(url, carrier, self._rooms, self._heard) for url in urls]

    def follow(self, rooms: Iterable[Room]) -> None:
        """Follow these rooms and no others, and send whatever has been said in them."""
        followed = {room.ledger.room: room for room in rooms}
        self._rooms.clear()
        self._rooms.update(followed)
        self.keep_up()

    def keep_up(self) -> None:
        for room in self._rooms.values():
            # Before catching up, a device may not know what its owner has done on another.
            if self.has_caught_up(room):
                Player(room).hand_out_seats()
                room.mend()
        for relay in self._relays:
            relay.keep_up()

    def reconnect(self) -> None:
        for relay in self._relays:
            relay.reconnect()

    def has_caught_up(self, room: Room) -> bool:
        return any(relay.has_caught_up(room) for relay in self._relays)

    def reach(self, room: Room) -> Reach:
        verdicts = {relay.serves(room) for relay in self._relays}
        if True in verdicts:
            return Reach.CONNECTED
        return Reach.CONNECTING if None in verdicts else Reach.CUT_OFF

    def _heard(self) -> None:
        self.keep_up()
        self._changed()


class Relay:
    def __init__(
        self, url: str, carrier: Carrier, rooms: Mapping[str, Room], changed: Callable[[], None]
    ) -> None:
        """`rooms` may change at any time, if `keep_up` is called afterwards."""
        self.url = url
        self.has_failed = False
        """Whether the last attempt to reach it came to nothing."""
        self._carrier = carrier
        self._rooms = rooms
        self._changed = changed
        self._connection: Connection | None = None
        self._failures = 0
        self._retry: object = None

    def serves(self, room: Room) -> bool | None:
        """Whether the relay reads and writes this room. `None` while that is being found out."""
        verdict = self._connection.verdicts.get(room.ledger.room) if self._connection else None
        return False if verdict is None and self.has_failed else verdict

    def has_caught_up(self, room: Room) -> bool:
        return self._connection is not None and room.ledger.room in self._connection.caught_up

    def keep_up(self) -> None:
        if not self._rooms:
            self._hang_up()
            self.has_failed, self._failures = False, 0
        elif self._connection:
            self._connection.keep_up()
        elif self._retry is None:
            self._connection = Connection(
                self.url, self._carrier, self._rooms, self._heard, self._lost
            )

    def reconnect(self) -> None:
        """A socket can look open long after a sleep or a change of network has killed it."""
        self._hang_up()
        self._failures = 0
        self.keep_up()

    def _hang_up(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = self._retry = None

    def _heard(self) -> None:
        if self._connection and self._connection.caught_up:
            self.has_failed = False
        self._changed()

    def _lost(self, had_lasted: bool) -> None:
        self._hang_up()
        self.has_failed = True
        self._failures = 0 if had_lasted else min(self._failures + 1, len(RETRY_SECONDS) - 1)
        retry = self._retry = object()

        def try_again() -> None:
            if self._retry is retry:
                self._retry = None
                self.keep_up()

        self._carrier.later(RETRY_SECONDS[self._failures], try_again)
        self._changed()
