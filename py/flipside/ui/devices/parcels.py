"""Parcels: batches of lines that never change, each in a room of its own.

A pool asks again and again for all of a room that it follows, so a parcel's is followed only while
it is sent or fetched.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from flipside.relays.pool import RelayPool
from flipside.relays.room import Room
from flipside.relays.transport import Transport
from flipside.ui.devices.lines import Hitch, LibraryLines, ValueLine, digest_of
from flipside.ui.devices.posts import MAX_PARTS, is_whole_parcel, read_parcel, write_parcel
from flipside.ui.devices.receipts import Receipt, Receipts, number_of
from flipside.ui.storage.fields import Damaged, NewerFormat, digest

DAY = 24 * 3600
PARCEL_LENGTH = 56_000
"""In characters of lines, which pack to about 24 kB."""
MOST_SMALL = 6
"""Once as many parcels are small, or mostly out of date, the next takes their place."""
RESEND_SECONDS = 45 * DAY
"""Half of the time that a relay is asked to keep an event."""
RECHECK_SECONDS = 7 * DAY
FETCHED_AT_ONCE, SENT_AT_ONCE = 10, 3
TRIES = 3
RETRY_SECONDS = 300
LINGER_SECONDS = 30
"""Once one relay has a parcel, how long the slower ones have."""
FIRST_REPAIR_SECONDS = 20
HIGHEST_NUMBER = 10**9 - 1


class Sending(NamedTuple):
    room: Room
    digests: list[str]


class Parcels:
    def __init__(
        self,
        secret: str,
        transport: Transport,
        pool: RelayPool,
        lines: LibraryLines,
        receipts: Receipts,
        changed: Callable[[], None],
    ) -> None:
        self.useful: dict[str, set[str]] = {}
        """The parcels that hold this device's library, as `Receipts.useful` gives them."""
        self.missing: set[str] = set()
        self.sending: dict[str, Sending] = {}
        self.wanted: list[str] = []
        self._secret, self._transport, self._pool = secret, transport, pool
        self._lines, self._receipts, self._changed = lines, receipts, changed
        self._signer = digest(f"flipside parcels {secret}", 64)
        self._author = transport.crypto.public_key(self._signer)
        self._listed: set[str] = set()
        self._fetching: dict[str, Room] = {}
        self._lingering: dict[str, Room] = {}
        self._tries: Counter[str] = Counter()
        self._fresh: set[str] = set()
        """Those that a relay has given since this tab last had reason to doubt it."""
        self._doubts_all = False
        self._repair_seconds, self._may_repair = FIRST_REPAIR_SECONDS, True

    @property
    def rooms(self) -> list[Room]:
        sending = (each.room for each in self.sending.values())
        return [*self._fetching.values(), *sending, *self._lingering.values()]

    @property
    def hitches(self) -> set[str]:
        return {receipt.hitch for receipt in self._receipts.of.values()} - {""}

    def _room(self, parcel: str) -> Room:
        room = Room(f"parcel {parcel} {self._secret}", self._transport, slots=MAX_PARTS)
        room.admit([self._author])
        room.on_change(self._changed)
        return room

    def take_stock(self, listed: set[str]) -> None:
        """Call once all lines are read. `listed` is the parcels in all the devices' reports."""
        for parcel, (room, digests) in list(self.sending.items()):
            if room.is_sent:
                now = int(self._transport.now())
                self._receipts.note(parcel, Receipt(made=now, checked=now, text=" ".join(digests)))
                self._fresh.add(parcel)
                self._lingering[parcel] = self.sending.pop(parcel).room
                self._later(LINGER_SECONDS, partial(self._lingering.pop, parcel, None))
        self._listed = listed
        self.useful = self._receipts.useful(self._lines.by_digest)
        self._receipts.keep_only(self.useful, listed)
        self.missing &= listed
        wanted = filter(self._is_wanted, {*listed, *self.useful} - self.sending.keys())
        self.wanted = sorted(wanted, key=lambda parcel: (number_of(parcel), parcel))

    def _later(self, seconds: float, action: Callable[[], object]) -> None:
        def run() -> None:
            action()
            self._changed()

        self._transport.later(seconds, run)

    # Fetching

    def _is_wanted(self, parcel: str) -> bool:
        if parcel in self._fresh or self._tries[parcel] >= TRIES:
            return False
        if (receipt := self._receipts.of.get(parcel)) is None or receipt.hitch:
            return True
        is_due = self._transport.now() - receipt.checked > RECHECK_SECONDS
        return parcel in self.useful and (is_due or self._doubts_all)

    def doubt_all(self) -> None:
        """The relays have lost something, so see what else they have lost."""
        self._doubts_all = True
        self._fresh.clear()

    def try_again(self, hitch: Hitch) -> None:
        self._fresh -= {id for id, receipt in self._receipts.of.items() if receipt.hitch == hitch}

    def fetch(self) -> bool:
        """Takes in one parcel at most. Returns whether it came to the end of one."""
        self._fetching = {id: room for id, room in self._fetching.items() if id in self.wanted}
        if not self._fetching:
            self._fetching = {id: self._room(id) for id in self.wanted[:FETCHED_AT_ONCE]}
        for parcel, room in self._fetching.items():
            posts = sorted(room.posts, key=lambda post: post.slot)
            if is_whole_parcel(parts := [post.text for post in posts]):
                self._take(parcel, parts, min(post.event.date for post in posts))
            elif self._pool.has_caught_up(room) and self._pool.has_heard_from_all(room):
                self._miss(parcel)
            else:
                continue
            del self._fetching[parcel]
            return True
        return False

    def _take(self, parcel: str, parts: list[str], date: int) -> None:
        lines: list[str] = []
        try:
            lines = read_parcel(parts)
            hitch = self._lines.take(lines)
        except NewerFormat:
            hitch = "newer"
        except Damaged:
            hitch = None
        now, old = int(self._transport.now()), self._receipts.of.get(parcel)
        made, digests = old.made if old else min(date, now), " ".join(map(digest_of, lines))
        self._receipts.note(parcel, Receipt(0, made, now, hitch or "", digests))
        self._fresh.add(parcel)
        self.missing.discard(parcel)

    def _miss(self, parcel: str) -> None:
        self._tries[parcel] += 1
        if self._tries[parcel] < TRIES:
            return
        self._later(RETRY_SECONDS, partial(self._tries.pop, parcel, None))
        if receipt := self._receipts.of.get(parcel):
            self._receipts.give_up(parcel)
        if receipt is None or receipt.hitch:
            self.missing.add(parcel)

    # Sending

    def repair(self, missing: set[str]) -> bool:
        """Have what another device misses sent anew. Ever less often, as it may never arrive."""
        lost = missing & self.useful.keys()
        if not (lost and self._may_repair):
            return False
        for parcel in lost:
            self._receipts.give_up(parcel)
        self._may_repair = False
        self._later(self._repair_seconds, partial(setattr, self, "_may_repair", True))
        self._repair_seconds *= 2
        return True

    def unsent(self) -> list[ValueLine]:
        """The lines that are in no parcel that the relays will keep for long, most urgent first."""
        oldest, receipts = self._transport.now() - RESEND_SECONDS, self._receipts.of
        lasting = (share for id, share in self.useful.items() if receipts[id].made > oldest)
        return self._in_order(self._lines.by_digest.keys() - set[str]().union(*lasting))

    def _in_order(self, digests: Iterable[str]) -> list[ValueLine]:
        lines = map(self._lines.by_digest.__getitem__, digests)
        return sorted(lines, key=lambda line: (line.urgency, line.text))

    def send(self, unsent: Sequence[ValueLine], least: int) -> bool:
        """Starts one parcel, if more than `least` characters wait. Returns whether it did."""
        under_way = {digest for each in self.sending.values() for digest in each.digests}
        waiting = [line for line in unsent if line.digest not in under_way]
        if len(self.sending) >= SENT_AT_ONCE or length_of(waiting) <= least:
            return False
        batch = as_many_as_fit(waiting, PARCEL_LENGTH) or waiting[:1]
        under_way.update(line.digest for line in waiting)
        shares = (self._in_order(share - under_way) for share in self.useful.values())
        small = [lines for lines in shares if 0 < length_of(lines) < PARCEL_LENGTH / 2]
        for lines in sorted(small, key=length_of) if len(small) >= MOST_SMALL else ():
            if length_of(batch + lines) <= PARCEL_LENGTH:
                batch += lines
        digests = [line.digest for line in batch]
        known = {*self._receipts.of, *self._listed, *self.sending}
        number = min(max(map(number_of, known), default=0) + 1, HIGHEST_NUMBER)
        room = self._room(parcel := f"{number}-{digest_of(' '.join(digests))}")
        room.sign_as(self._signer)
        for place, part in enumerate(write_parcel(line.text for line in batch)):
            room.write(f"part-{place:03}", part)
        self.sending[parcel] = Sending(room, digests)
        return True


def length_of(lines: Iterable[ValueLine]) -> int:
    return sum(len(line.text) for line in lines)


def as_many_as_fit(lines: Iterable[ValueLine], length: int) -> list[ValueLine]:
    chosen = []
    for line in lines:
        if len(line.text) <= length:
            chosen.append(line)
            length -= len(line.text)
    return chosen
