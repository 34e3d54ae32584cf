"""Reading every room from one relay, with two subscriptions however many rooms there are."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from flipside.relays.connection import Connection, Filter
from flipside.relays.event import KIND, SignedEvent
from flipside.relays.room import Room

MAX_FILTERS = 10
MAX_LIMIT = 500
TAGS_PER_FILTER = 200
RECHECK_SECONDS = 60
LARGE_RECHECK_MINUTES, LONGEST_RECHECK_MINUTES = 15, 30
NOTHING: Filter = {"ids": ["0" * 64], "limit": 1}


class Holdings:
    """What is known of one room on one relay."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.has_answered = False
        self.asked_for: object = None
        """The room's audience when it was last asked for, or `None` if it is due again."""
        self.stored: set[str] = set()
        """Events that the relay gave when it was asked."""
        self.offered: set[str] = set()
        """Events that it has passed on or been sent, since then."""
        self.lacking: set[str] = set()
        self.quiet_minutes = self.minutes_since_asked = 0

    @property
    def audience(self) -> object:
        return self.room.key, self.room.members, self.room.strangers

    def filters(self) -> list[Filter]:
        room = self.room
        keys = sorted({*room.members, room.key} - {""})
        # A clock that was corrected leaves older versions behind, at other addresses.
        limit = min(2 * room.slots * len(keys), MAX_LIMIT)
        anyone: Filter = {"kinds": [KIND], "#x": [room.tag]}
        filters = [{**anyone, "authors": keys, "limit": limit}] if keys else []
        if room.strangers or not keys:
            filters.append({**anyone, "limit": min(room.strangers + limit + 1, MAX_LIMIT)})
        return filters


class RoomReader:
    """It lasts as long as its connection."""

    def __init__(
        self, connection: Connection, rooms: Mapping[str, Room], changed: Callable[[], None]
    ) -> None:
        self.holdings: dict[str, Holdings] = {}
        self._connection, self._rooms, self._changed = connection, rooms, changed
        self._listening = ""
        self._is_fetching = False
        connection.later(RECHECK_SECONDS, self._recheck)

    def keep_up(self) -> None:
        old, self.holdings = self.holdings, {}
        for tag, room in self._rooms.items():
            self.holdings[tag] = (
                old[tag] if tag in old and old[tag].room is room else Holdings(room)
            )
        if old.keys() != self.holdings.keys():
            self._listen()
        if not self._is_fetching:
            self._fetch()

    def _listen(self) -> None:
        tags = list(self.holdings)
        # Relays disagree about what a limit of 0 means.
        filters = [
            {"kinds": [KIND], "#x": tags[start : start + TAGS_PER_FILTER], "limit": 1}
            for start in range(0, len(tags), TAGS_PER_FILTER)
        ]
        old, self._listening = self._listening, self._connection.ask(filters, self._hear)
        self._connection.stop_asking(old)

    def _hear(self, event: SignedEvent) -> None:
        if holdings := self.holdings.get(event.room):
            if holdings.room.receive(event) or holdings.room.find(event.id):
                holdings.quiet_minutes = 0
            holdings.lacking.discard(event.id)

    def _fetch(self) -> None:
        """Each room has filters of its own, so that a flood in one cannot crowd out another."""
        due = [each for each in self.holdings.values() if each.asked_for != each.audience]
        due.sort(key=lambda each: each.has_answered)
        filters: list[Filter] = []
        expected: dict[Holdings, set[str]] = {}
        for holdings in due:
            if len(filters) + len(more := holdings.filters()) > MAX_FILTERS:
                break
            filters += more
            holdings.asked_for, holdings.minutes_since_asked = holdings.audience, 0
            expected[holdings] = {post.event.id for post in holdings.room.posts}
        given: set[str] = set()

        def found(event: SignedEvent) -> None:
            if holdings := self.holdings.get(event.room):
                if holdings.room.receive(event):
                    holdings.quiet_minutes = 0
                if (post := holdings.room.find(event.id)) and post.event == event:
                    given.add(event.id)
                    holdings.room.note_read_back(post)

        def done() -> None:
            self._is_fetching = False
            for holdings, ids in expected.items():
                self._take_stock(holdings, ids, given)
            self._changed()

        if filters:
            self._is_fetching = True
            self._connection.ask(filters, found, done)

    def _take_stock(self, holdings: Holdings, expected: set[str], given: set[str]) -> None:
        current = {post.event.id for post in holdings.room.posts}
        holdings.lacking = (expected & current) - given
        if holdings.lacking & holdings.stored:
            # What has lost one room's events has probably lost them all.
            for other in self.holdings.values():
                if other.minutes_since_asked:
                    other.asked_for = None
        holdings.stored = current & (given | (holdings.stored - expected))
        holdings.offered &= current - expected
        holdings.has_answered = True

    def _recheck(self) -> None:
        """Asking again finds a dead connection and a wiped relay. A quiet room is asked less."""
        everything = list(self.holdings.values())
        for each in everything:
            each.minutes_since_asked += 1
            each.quiet_minutes += 1
            pause = max(each.quiet_minutes // 2, each.room.is_large * LARGE_RECHECK_MINUTES)
            if each.minutes_since_asked >= min(pause, LONGEST_RECHECK_MINUTES):
                each.asked_for = None
        if small := [each for each in everything if not each.room.is_large]:
            max(small, key=lambda each: each.minutes_since_asked).asked_for = None
        else:
            self._connection.ask([NOTHING], lambda _event: None, lambda: None)
        self._connection.later(RECHECK_SECONDS, self._recheck)
        self._changed()
