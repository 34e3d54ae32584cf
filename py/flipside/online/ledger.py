"""The signed events that one device holds for one game. It forgets nothing that was said."""

import json
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from flipside.online.carrier import Notary
from flipside.online.event import Event, read_event
from flipside.online.invitation import Invitation, is_key
from flipside.online.limits import MAX_CLAIM_LENGTH, MAX_CLAIMS, MAX_VERSIONS
from flipside.online.message import Entry, Message, NewerMessage, Unreadable, read_message
from flipside.online.seating import seat_everyone

REMEMBERED_IDS = 500


class Signed(NamedTuple):
    event: Event
    message: Message

    @property
    def recency(self) -> tuple[int, int, int]:
        # Of two events with one date, relays keep the lower id.
        return self.message.revision, self.event.date, -int(self.event.id, 16)

    def covers(self, other: "Signed") -> bool:
        mine, theirs = self.message.entries, other.message.entries
        return mine > theirs or (mine == theirs and self.recency >= other.recency)


class Ledger:
    """Holds the same events in whatever order, and however often, they arrive."""

    def __init__(self, invitation: Invitation, notary: Notary) -> None:
        self.invitation = invitation
        self.room = invitation.derive("room")[:32]
        self.room_secret = invitation.derive("encryption")
        self.said: dict[str, frozenset[Entry]] = {}
        self.seating = seat_everyone(invitation, self.said)
        self.own_key = ""
        """Never turned away, so that a device which loses a race still knows that it ran."""
        self._host = invitation.host
        self._notary = notary
        self._versions: dict[str, list[Signed]] = {}
        self._read: set[str] = set()
        self._newer_key = ""

    def __iter__(self) -> Iterator[Signed]:
        """The host's come first, as they say whose others are wanted."""
        host = self._versions.get(self._host, [])
        return chain(host, *[each for each in self._versions.values() if each is not host])

    @property
    def has_newer_player(self) -> bool:
        """Whether someone at the table, or asking for a seat, writes a later format."""
        key = self._newer_key
        return bool(key) and (key in self.seating.seats or not self.seating.is_full)

    def latest(self, key: str) -> Signed | None:
        versions = self._versions.get(key)
        return versions[-1] if versions else None

    def rewritten(self) -> list[Signed]:
        """Events that their author has replaced on the relays, leaving out something said."""
        return [
            old
            for versions in self._versions.values()
            if len(versions) > 1
            for old in versions
            if any(_replaces(new.event, old.event) for new in versions)
        ]

    def add(self, event: Event) -> bool:
        """Take in an event from anywhere, and say whether anything changed."""
        message = self._open(event)
        if message is None:
            return False
        is_news = self.keep(Signed(event, message))
        for fields in message.exhibits:
            try:
                exhibit = read_event(fields)
            except Unreadable:
                continue
            if exhibited := self._open(exhibit):
                is_news |= self.keep(Signed(exhibit, exhibited))
        return is_news

    def keep(self, signed: Signed) -> bool:
        """Take in an event whose signature is known to be good."""
        key = signed.event.author
        versions = self._versions.get(key, [])
        if any(old.covers(signed) for old in versions):
            self._remember(signed.event)
            return False
        versions = [signed, *(old for old in versions if not signed.covers(old))]
        if len(versions) > (MAX_VERSIONS if self._is_seated(key) else 1):
            return False
        self._remember(signed.event)
        self._versions[key] = sorted(versions, key=lambda each: each.recency)
        self.said[key] = frozenset().union(*(each.message.entries for each in versions))
        if key == self._host or not self.seating.is_final:
            self._seat_everyone()
        return True

    def _seat_everyone(self) -> None:
        self.seating = seat_everyone(self.invitation, self.said)
        if self.seating.is_final and not self.seating.is_contested:
            for key in [key for key in self._versions if not self._is_seated(key)]:
                del self._versions[key], self.said[key]

    def _open(self, event: Event) -> Message | None:
        """The cheap checks come first, so that a flood costs little."""
        if event.id in self._read or event.room != self.room or not self._has_room_for(event):
            return None
        text = self._notary.decrypt(event.content, self.room_secret)
        if text is None or not self._notary.verify(json.dumps(event.fields())):
            return None
        try:
            return read_message(text)
        except NewerMessage:
            if self._newer_key not in self.seating.seats:
                self._newer_key = event.author
            return None
        except Unreadable:
            return None

    def _has_room_for(self, event: Event) -> bool:
        if self._is_seated(event.author):
            return True
        if self.seating.is_final or len(event.content) > MAX_CLAIM_LENGTH:
            return False
        claims = [key for key in self._versions if not self._is_seated(key)]
        return event.author in claims or len(claims) < MAX_CLAIMS

    def _is_seated(self, key: str) -> bool:
        return key == self.own_key or (is_key(key) and key in self.seating.given)

    def _remember(self, event: Event) -> None:
        if len(self._read) >= REMEMBERED_IDS:
            self._read.clear()
        self._read.add(event.id)


def _replaces(new: Event, old: Event) -> bool:
    return new.slot == old.slot and (new.date, old.id) > (old.date, new.id)
