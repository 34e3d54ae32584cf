"""One connection to one relay (NIP-01), kept in step with every game that is being followed."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from itertools import count

from flipside.online.carrier import Carrier, Socket
from flipside.online.event import KIND, Event, read_event
from flipside.online.invitation import is_key
from flipside.online.ledger import Signed
from flipside.online.limits import MAX_CLAIMS, MAX_FRAME_LENGTH, MAX_VERSIONS
from flipside.online.message import Unreadable, read_json
from flipside.online.room import Room

ANSWER_SECONDS = 10
RECHECK_SECONDS = 60
"""Asking again finds a dead connection, a relay that has lost events, and one that has relented."""
# Relays commonly allow 60 events a minute.
BURST = 50
SECONDS_PER_EVENT = 1.2
FLOOD_FRAMES = 400
FLOOD_SECONDS = 10


class Subscription:
    """What is known of one room on one relay, since it was last asked for."""

    def __init__(self, id: str, room: Room) -> None:
        self.id = id
        self.room = room
        self.seats = room.ledger.seating.given
        self.offered: set[str] = set()
        """Events that the relay has, or has been sent."""
        self.lacking: set[str] | None = None
        """Events that it did not have when asked, or `None` until it has answered."""

    def filters(self) -> list[dict[str, object]]:
        """Each seated key is asked for by name, so that no flood can crowd it out."""
        ledger = self.room.ledger
        in_room = {"kinds": [KIND], "#x": [ledger.room]}
        keys = filter(is_key, self.seats)
        seated = [{**in_room, "authors": [key], "limit": 2 * MAX_VERSIONS} for key in keys]
        return seated if ledger.seating.is_final else [*seated, {**in_room, "limit": MAX_CLAIMS}]

    def to_send(self) -> list[Signed]:
        """This player's newest event, then anyone's that the relay lacked."""
        if self.lacking is None or not self.room.key:
            return []
        if self.room.has_more_to_say and self.room.is_delivered:
            return []
        own = self.room.ledger.latest(self.room.key)
        others = [each for each in self.room.ledger if each.event.id in self.lacking]
        wanted = [own, *(each for each in others if each is not own)] if own else others
        return [each for each in wanted if each.event.id not in self.offered]


class Connection:
    """Lives as long as one socket. Whatever goes wrong, it ends, and another starts afresh."""

    def __init__(
        self,
        url: str,
        carrier: Carrier,
        rooms: Mapping[str, Room],
        heard: Callable[[], None],
        lost: Callable[[bool], None],
    ) -> None:
        self.verdicts: dict[str, bool] = {}
        """For each room that the relay has answered about: whether its last answer was yes."""
        self.caught_up: set[str] = set()
        self._carrier = carrier
        self._rooms = rooms
        self._heard = heard
        self._lost = lost
        self._is_open = self._is_closed = self._has_lasted = False
        self._numbers = count(1)
        self._subscriptions: dict[str, Subscription] = {}
        self._unanswered: dict[str, Signed] = {}
        self._allowance = BURST
        self._frames = 0
        self._socket: Socket = carrier.connect(url, self._opened, self._received, self._fail)
        self._expect(lambda: self._is_open)

    def close(self) -> None:
        self._is_closed = True
        self._socket.close()

    def keep_up(self) -> None:
        if not self._is_open:
            return
        for tag, subscription in list(self._subscriptions.items()):
            room = self._rooms.get(tag)
            if room is not subscription.room:
                self.verdicts.pop(tag, None)
                self.caught_up.discard(tag)
            if room is not subscription.room or room.ledger.seating.given != subscription.seats:
                self._unsubscribe(tag)
        for tag, room in self._rooms.items():
            subscription = self._subscriptions.get(tag) or self._subscribe(tag, room)
            for signed in subscription.to_send()[: self._allowance]:
                self._publish(subscription, signed)

    # Sending

    def _subscribe(self, tag: str, room: Room) -> Subscription:
        subscription = self._subscriptions[tag] = Subscription(str(next(self._numbers)), room)
        self._send("REQ", subscription.id, *subscription.filters())
        self._expect(
            lambda: (
                self._subscriptions.get(tag) is not subscription
                or subscription.lacking is not None
                or self.verdicts.get(tag) is False
            )
        )
        return subscription

    def _unsubscribe(self, tag: str) -> None:
        self._send("CLOSE", self._subscriptions.pop(tag).id)

    def _publish(self, subscription: Subscription, signed: Signed) -> None:
        event = signed.event
        subscription.offered.add(event.id)
        self._unanswered[event.id] = signed
        self._send("EVENT", event.fields())
        self._expect(lambda: event.id not in self._unanswered)
        self._spend(1)

    def _spend(self, events: int) -> None:
        if self._allowance == BURST:
            self._later(SECONDS_PER_EVENT, self._earn)
        self._allowance -= events

    def _earn(self) -> None:
        self._allowance += 1
        if self._allowance < BURST:
            self._later(SECONDS_PER_EVENT, self._earn)
        if self._allowance == 1:
            self.keep_up()

    def _send(self, *frame: object) -> None:
        self._socket.send(json.dumps(frame, separators=(",", ":")))

    # Receiving

    def _opened(self) -> None:
        self._is_open = True
        self._later(RECHECK_SECONDS, self._recheck)
        self.keep_up()

    def _recheck(self) -> None:
        self._has_lasted = True
        for tag in list(self._subscriptions):
            self._unsubscribe(tag)
        self._later(RECHECK_SECONDS, self._recheck)
        self.keep_up()

    def _received(self, frame: str) -> None:
        if not self._frames:
            self._later(FLOOD_SECONDS, partial(setattr, self, "_frames", 0))
        self._frames += 1
        if self._frames > FLOOD_FRAMES:
            self._fail()
        elif len(frame) <= MAX_FRAME_LENGTH:
            with suppress(Unreadable):
                self._read(read_json(frame))

    def _read(self, frame: object) -> None:
        by_id = {each.id: each for each in self._subscriptions.values()}
        match frame:
            case ["EVENT", str(id), fields] if id in by_id:
                self._take_event(by_id[id], read_event(fields))
            case ["EOSE", str(id), *_rest] if id in by_id:
                self._catch_up(by_id[id])
            case ["CLOSED", str(id), *_rest] if id in by_id:
                # Nobody can read what is written there, so nothing is until the next recheck.
                by_id[id].lacking = None
                self.verdicts[by_id[id].room.ledger.room] = False
            case ["OK", str(id), bool(is_taken), *reason] if id in self._unanswered:
                self._take_answer(self._unanswered.pop(id), is_taken, "".join(map(str, reason)))
            case _:
                return
        self._heard()

    def _take_event(self, subscription: Subscription, event: Event) -> None:
        room = subscription.room
        room.receive(event)
        for signed in room.ledger:
            if signed.event == event:
                subscription.offered.add(event.id)
                room.note_delivery(signed)

    def _catch_up(self, subscription: Subscription) -> None:
        ledger = subscription.room.ledger
        subscription.lacking = {signed.event.id for signed in ledger} - subscription.offered
        self.verdicts.setdefault(ledger.room, True)
        if not subscription.to_send():
            self.verdicts[ledger.room] = True
        self.caught_up.add(ledger.room)

    def _take_answer(self, signed: Signed, is_taken: bool, reason: str) -> None:
        event = signed.event
        subscription = self._subscriptions.get(event.room)
        if subscription is None:
            return
        room = subscription.room
        if is_taken:
            room.note_delivery(signed)
        elif reason.startswith("rate-limited"):
            subscription.offered.discard(event.id)
            self._spend(self._allowance)
            return
        elif reason.startswith("invalid"):
            room.note_bad_date(event)
        if signed is room.ledger.latest(room.key):
            self.verdicts[event.room] = is_taken

    # Time

    def _later(self, seconds: float, action: Callable[[], object]) -> None:
        def run() -> None:
            if not self._is_closed:
                action()

        self._carrier.later(seconds, run)

    def _expect(self, has_happened: Callable[[], bool]) -> None:
        self._later(ANSWER_SECONDS, lambda: None if has_happened() else self._fail())

    def _fail(self) -> None:
        self._lost(self._has_lasted)
