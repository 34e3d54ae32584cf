"""Keeps the library in step with the devices that share one secret.

Each device keeps a report in their room: the parcels that hold its library, and the lines that are
in none yet. A device merges in all that any report names, and reports what no report has.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto
from typing import Protocol

from flipside.relays.condition import Condition
from flipside.relays.event import LIFETIME_SECONDS
from flipside.relays.handover import NEW_SECRET
from flipside.relays.pool import RelayPool
from flipside.relays.post import Post
from flipside.relays.room import Room
from flipside.relays.transport import Transport
from flipside.ui.devices.lines import LibraryLines, ValueLine
from flipside.ui.devices.pairing import Handover, OtherDevice, Pairing
from flipside.ui.devices.parcels import RESEND_SECONDS, Parcels, as_many_as_fit, length_of
from flipside.ui.devices.posts import (
    MAX_DEVICES,
    MAX_PARCELS,
    DeviceReport,
    read_report,
    write_report,
)
from flipside.ui.devices.receipts import Receipts
from flipside.ui.devices.timing import Attention, ReportTiming
from flipside.ui.devices.unpairing import after_handover, devices_room
from flipside.ui.storage import fields
from flipside.ui.storage.fields import Damaged, NewerFormat
from flipside.ui.storage.player_data import PlayerData

REPORT = "report"
REPORT_LENGTH = 6000
"""The most characters of lines in a report. It is read every minute, so it stays small."""
PARCELS_A_REPORT = 8
"""While more are being sent."""
PATIENCE_SECONDS = 2
"""Once one relay has answered, how long the others have to tell of a new secret."""
HEARTBEAT_SECONDS = 600
TICK_SECONDS = 60
ROOM_MADE = 0.02
FAREWELL_SECONDS = 20


class SyncState(Enum):
    CONNECTING = auto()
    FETCHING = auto()
    SENDING = auto()
    FULL = auto()
    NEWER = auto()
    MISSING = auto()
    """Part of another device's library is on no relay."""
    IN_STEP = auto()


class SyncOwner(Protocol):
    @property
    def attention(self) -> Attention: ...

    def keep(self, pairing: Pairing) -> None:
        """Store this, which has the same secret."""

    def follow_secret(self, pairing: Pairing | None) -> None:
        """Another device has changed the secret. None if this one is shut out."""

    def sync_changed(self) -> None: ...


class DeviceSync:
    def __init__(
        self,
        storage: PlayerData,
        transport: Transport,
        urls: Sequence[str],
        pairing: Pairing,
        name: str,
        owner: SyncOwner,
    ) -> None:
        self.pairing, self.state = pairing, SyncState.CONNECTING
        self.pool = RelayPool(urls, transport, self._soon)
        self.room = devices_room(pairing.secret, pairing.signer, transport)
        self._storage, self._transport, self._name, self._owner = storage, transport, name, owner
        self._timing = ReportTiming(transport, lambda: owner.attention, self._soon)
        self.lines = LibraryLines(storage, self._timing.player_wrote)
        self._receipts = Receipts(storage, self.room.tag)
        self.parcels = Parcels(
            pairing.secret, transport, self.pool, self.lines, self._receipts, self._soon
        )
        self._reports: dict[str, DeviceReport] = {}
        self._taken: dict[str, tuple[Post, str | None]] = {}
        """By author: the report that was last merged in, and any hitch."""
        self._old_rooms = {each: self._old_room(each) for each in pairing.handovers}
        self._last_written: DeviceReport | None = None
        self._read_back: Post | None = None
        self._fullest = 0.0
        self._is_closed = self._is_due = self._is_stale = False
        self._is_waiting = self._has_waited = False
        with suppress(Damaged):
            self.room.load(fields.parse(self._receipts.own_report))
        self.room.on_change(self._room_changed)
        self._room_changed()
        self._follow()
        self._tick()

    def close(self) -> None:
        self._is_closed = True
        self.lines.close()
        self.pool.follow(())

    def forget(self, *, says_farewell: bool = False) -> None:
        """Close, for a secret that this device will not use again."""
        self.close()
        self._receipts.clear()
        if says_farewell:
            last = self._reports.get(self.room.key, DeviceReport())
            self.room.write(REPORT, write_report(last._replace(has_left=True)))
            self.pool.follow([self.room, *self._old_rooms.values()])
            self._transport.later(FAREWELL_SECONDS, lambda: self.pool.follow(()))

    def other_tab_wrote(self) -> None:
        """A browser tells of each key, so reading waits for a pause."""
        self._is_stale = True
        self._timing.player_wrote()

    def put_down(self) -> None:
        """The player has left a screen, or the page. A hidden page may get no more timers."""
        self._timing.hurry()
        if self._owner.attention is Attention.AWAY:
            self._step()

    def _tick(self) -> None:
        if not self._is_closed:
            self._soon()
            self._transport.later(TICK_SECONDS, self._tick)

    def _soon(self) -> None:
        if not self._is_due:
            self._is_due = True
            self._transport.later(0, self._step)

    def _room_changed(self) -> None:
        if self._is_closed:
            return
        if own := self.room.post(self.room.key, REPORT):
            is_sent = self.room.was_read_back(own)
            if own is self._read_back and not is_sent:
                self.parcels.doubt_all()
            self._read_back = own if is_sent else None
        self._soon()

    def _follow(self) -> None:
        self.room.admit(self.pairing.others, strangers=2 * MAX_DEVICES)
        self.pool.follow([self.room, *self._old_rooms.values(), *self.parcels.rooms])

    # One small piece of work at a time

    def _step(self) -> None:
        self._is_due = False
        if self._is_closed:
            return
        if self._is_stale:
            self._is_stale = False
            self.lines.read_again()
            self._receipts.load()
        if not self._has_answers():
            self.state = SyncState.CONNECTING
        elif handovers := [p for p in self.room.posts if p.slot == NEW_SECRET]:
            self._heed(handovers)
        elif self.lines.read_some() or self._work():
            self._soon()
        if not self._is_closed:
            self._follow()
        self._owner.sync_changed()

    def _has_answers(self) -> bool:
        if not self.pool.has_caught_up(self.room):
            self._is_waiting = self._has_waited = False
            return False
        if not self._is_waiting:
            self._is_waiting = True
            self._transport.later(PATIENCE_SECONDS, self._stop_waiting)
        return self._has_waited or self.pool.has_heard_from_all(self.room)

    def _stop_waiting(self) -> None:
        self._has_waited = self._is_waiting
        self._soon()

    def _heed(self, handovers: list[Post]) -> None:
        """Nothing more is read or written under a secret that a lost device has."""
        try:
            self._owner.follow_secret(after_handover(self.pairing, handovers, self._transport))
        except NewerFormat:
            self.state = SyncState.NEWER

    def _work(self) -> bool:
        """Returns whether there may be more to do at once."""
        if self._take_a_report():
            return True
        parcels, reports = self.parcels, self._reports.values()
        parcels.take_stock({id for report in reports for id in report.parcels})
        if parcels.wanted:
            self.state = SyncState.FETCHING
        if parcels.fetch() or parcels.repair({id for each in reports for id in each.missing}):
            return True
        unsent = parcels.unsent()
        may_send = self._timing.is_due and self._owner.attention is not Attention.ONLINE_TABLE
        if may_send and not parcels.wanted and parcels.send(unsent, REPORT_LENGTH):
            self.state = SyncState.SENDING
            return True
        has_news = self._report(unsent)
        before, self.state = self.state, self._state(has_news or length_of(unsent) > REPORT_LENGTH)
        self._keep_own_report()
        self._keep_pairing(has_got_in_step=before is not self.state is SyncState.IN_STEP)
        return self._notice_room()

    def _take_a_report(self) -> bool:
        for post in self.room.posts:
            old = self._taken.get(post.author)
            if post.slot != REPORT or (old and old[0] is post):
                continue
            hitch: str | None = None
            try:
                report = self._reports[post.author] = read_report(post.text)
                hitch = self.lines.take(report.lines)
            except NewerFormat:
                hitch = "newer"
            except Damaged:
                self._reports.pop(post.author, None)
            self._taken[post.author] = post, hitch
            if post.author != self.room.key:
                self._timing.heard_other(None if old else post.event.date)
            return True
        return False

    def _report(self, unsent: list[ValueLine]) -> bool:
        """Writes this device's report if that is due. Returns whether news has to wait."""
        parcels, reports = self.parcels, self._reports.values()
        if length_of(unsent) > REPORT_LENGTH:
            waiting = set(unsent)
            unsent = as_many_as_fit(filter(waiting.__contains__, self.lines.recent), REPORT_LENGTH)
        old, now = self._reports.get(self.room.key), int(self._transport.now())
        report = DeviceReport(
            self._name,
            parcels=tuple(parcels.useful)[:MAX_PARCELS],
            missing=tuple(sorted(parcels.missing))[:MAX_PARCELS],
            lines=tuple(line.text for line in unsent),
        )
        new_lines = set(report.lines).difference(*(each.lines for each in reports))
        unlisted = set(report.parcels).difference(*(each.parcels for each in reports))
        has_news = (
            bool(new_lines)
            or len(unlisted) >= (PARCELS_A_REPORT if parcels.sending else 1)
            or (old is not None and report.missing != old.missing and not parcels.wanted)
        )
        # Two tabs that hold different things must not take turns for ever.
        has_news &= report != self._last_written
        is_here = self._owner.attention is not Attention.AWAY
        is_greeting = old is None or (is_here and abs(now - old.when) > HEARTBEAT_SECONDS)
        if not (is_greeting or (has_news and self._timing.is_due)):
            return has_news
        self._last_written = report
        self.room.write(REPORT, write_report(report._replace(when=now)))
        self._timing.reported(is_slowed=self.pool.condition is Condition.SLOWED)
        return False

    @property
    def _hitches(self) -> set[str | None]:
        return {*self.parcels.hitches, *(hitch for _post, hitch in self._taken.values())}

    def _state(self, has_news: bool) -> SyncState:
        if self.parcels.wanted:
            return SyncState.FETCHING
        if has_news or self.parcels.sending or not self.room.is_sent:
            return SyncState.SENDING
        if hitches := self._hitches - {None}:
            return SyncState.FULL if "full" in hitches else SyncState.NEWER
        # A browser that was cleared leaves its report behind, which outlives its parcels.
        oldest = self._transport.now() - RESEND_SECONDS
        listed = (each.parcels for each in self._reports.values() if each.when > oldest)
        is_missing = any(self.parcels.missing.intersection(parcels) for parcels in listed)
        return SyncState.MISSING if is_missing else SyncState.IN_STEP

    def _notice_room(self) -> bool:
        """Returns whether room has been made for what did not fit."""
        fullness = self._storage.fullness() if "full" in self._hitches else 0.0
        has_room = 0 < fullness < self._fullest - ROOM_MADE
        self._fullest = fullness if has_room or not fullness else max(self._fullest, fullness)
        if has_room:
            self._taken.clear()
            self.parcels.try_again("full")
        return has_room

    # What outlives the tab

    def _keep_own_report(self) -> None:
        own = self.room.own_posts
        sent = [post.event.id for post in own if self.room.was_read_back(post)]
        events = [post.event.fields() for post in own]
        self._receipts.keep_own_report(fields.dump({"events": events, "sent": sent}))

    def _keep_pairing(self, *, has_got_in_step: bool) -> None:
        now, others = int(self._transport.now()), dict(self.pairing.others)
        for key, report in self._reports.items():
            if report.has_left or key == self.room.key:
                others.pop(key, None)
            else:
                others[key] = OtherDevice(report.name, self._taken[key][0].event.date)
        latest = sorted(others.items(), key=lambda item: (-item[1].heard, item[0]))
        others = dict(latest[:MAX_DEVICES])
        have_all_come = others.keys() <= self._reports.keys()
        for handover, room in list(self._old_rooms.items()):
            if (have_all_come and room.is_sent) or now - handover.when > LIFETIME_SECONDS:
                del self._old_rooms[handover]
        pairing = self.pairing._replace(others=others, handovers=tuple(self._old_rooms))
        is_news, self.pairing = pairing != self.pairing, pairing
        if self.state is SyncState.IN_STEP:
            self.pairing = pairing._replace(in_step=now)
        if is_news or has_got_in_step:
            self._owner.keep(self.pairing)

    def _old_room(self, handover: Handover) -> Room:
        room = devices_room(handover.old_secret, self.pairing.signer, self._transport)
        room.admit(())
        room.write(NEW_SECRET, handover.text)
        room.on_change(self._soon)
        return room

    @property
    def is_handing_over(self) -> bool:
        return not all(room.is_sent for room in self._old_rooms.values())
