"""One device's copy of one online game: its key, its ledger, and what it signs."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from flipside.core.errors import BadRecord, Refusal
from flipside.core.language import _
from flipside.online.carrier import Carrier, Drawer
from flipside.online.event import LIFETIME_SECONDS, Event, read_event, unsigned_event
from flipside.online.invitation import KEY, Invitation, read_invitation
from flipside.online.ledger import Ledger, Signed
from flipside.online.limits import MAX_EXHIBITS, MAX_MESSAGE_LENGTH
from flipside.online.message import Entry, Message, Unreadable, Verb, is_count
from flipside.online.point import Points
from flipside.online.referee import judge
from flipside.online.standing import Standing

FORMAT = 1
CURVE_ORDER = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141
"""Secret keys lie below this. The library would throw on any other."""
SETBACKS = (0, 2 * 3600, 26 * 3600)
"""How far back to date events, after each refusal of a date from a clock that runs ahead."""


class DamagedGame(BadRecord):
    def __init__(self) -> None:
        super().__init__(_("This game’s online part is damaged, so it goes on by link."))


class Room:
    def __init__(
        self, invitation: Invitation, carrier: Carrier, drawer: Drawer, installation: str
    ) -> None:
        self.invitation = invitation
        self.code = invitation.code()
        self.ledger = Ledger(invitation, carrier.notary)
        self._carrier = carrier
        self._drawer = drawer
        self._installation = installation
        self._slots = [invitation.derive(f"slot {installation} {s}")[:16] for s in SETBACKS]
        self._points = Points(invitation)
        self._standing: Standing | None = None
        self._stored: dict[str, Any] = {}
        self._secret = ""
        self._setback = 0
        self._last_date = 0
        self._delivered = 0
        """The most of this person's own entries in any event that a relay has taken."""
        self._spoke_for_computer = False
        self.merge_other_tabs()

    @staticmethod
    def restore(carrier: Carrier, drawer: Drawer, installation: str) -> Room:
        """The game in a drawer. Raises `BadRecord`."""
        invitation = read_invitation(_read_stored(drawer.read())["invitation"])
        return Room(invitation, carrier, drawer, installation)

    @property
    def key(self) -> str:
        """This player's public key, or "" while they only look on."""
        return self.ledger.own_key

    @property
    def standing(self) -> Standing:
        if self._standing is None:
            ledger = self.ledger
            self._standing = judge(self.invitation, ledger.seating, ledger.said, self._points)
        return self._standing

    @property
    def own_message(self) -> Message:
        """All that this player has said, on any of their devices."""
        latest = self.ledger.latest(self.key)
        return latest.message._replace(entries=self.ledger.said[self.key]) if latest else Message()

    @property
    def is_delivered(self) -> bool:
        """Whether a relay has taken all that this person has done."""
        return self._delivered >= _count_personal(self.ledger.said.get(self.key, ()))

    @property
    def has_more_to_say(self) -> bool:
        """A run of computers' moves leaves as one event: every device can work them out."""
        return self._spoke_for_computer and self.standing.computer_to_move is not None

    def take_key(self, secret: str) -> None:
        self._secret = secret
        self.ledger.own_key = self._carrier.notary.public_key(secret)

    def share_key_with(self, other: Room) -> None:
        other.take_key(self._secret)

    # Writing

    def say(self, entries: Sequence[Entry] = (), **changes: Any) -> None:
        """Replace this installation's event with one that also holds `entries`."""
        old = self.own_message
        message = old._replace(
            revision=old.revision + 1, entries=old.entries.union(entries), exhibits=(), **changes
        )
        if len(message.dumps()) > MAX_MESSAGE_LENGTH:
            raise Refusal(_("This game is too long to go on online. Carry on by link."))
        self._spoke_for_computer = bool(entries) and not _count_personal(entries)
        self._sign(message._replace(exhibits=self._exhibits(message)))

    def _exhibits(self, message: Message) -> tuple[object, ...]:
        """Relays no longer pass a replaced event on, so it travels inside ours, if it fits."""
        exhibits: tuple[object, ...] = ()
        for old in self.ledger.rewritten():
            more = (*exhibits, old.event.fields())
            fits = len(message._replace(exhibits=more).dumps()) <= MAX_MESSAGE_LENGTH
            if fits and old.event.author != self.key:
                exhibits = more
        return exhibits[:MAX_EXHIBITS]

    def _sign(self, message: Message) -> None:
        notary, ledger = self._carrier.notary, self.ledger
        # Of two versions with one date, a relay may keep either.
        self._last_date = max(self._date, self._last_date + 1)
        content = notary.encrypt(message.dumps(), ledger.room_secret)
        unsigned = unsigned_event(self._last_date, self._slot, ledger.room, content)
        event = read_event(json.loads(notary.sign(unsigned, self._secret)))
        ledger.keep(Signed(event, message))
        self._standing = None
        self._store()

    @property
    def _date(self) -> int:
        return max(int(self._carrier.now()) - SETBACKS[self._setback], 0)

    @property
    def _slot(self) -> str:
        return self._slots[self._setback]

    def mend(self) -> None:
        """Sign again if the event that relays should hold for us is incomplete, or ageing."""
        latest = self.ledger.latest(self.key)
        if latest is None:
            return
        event, message = latest
        lacks_entries = len(message.entries) < len(self.ledger.said[self.key])
        is_replaced = event.slot == self._slot and event.date < self._last_date
        is_ageing = self._date - event.date > LIFETIME_SECONDS / 2
        lacks_exhibits = len(self._exhibits(message)) > len(message.exhibits)
        if lacks_entries or is_replaced or is_ageing or lacks_exhibits:
            self.merge_other_tabs()
            with suppress(Refusal):
                self.say()

    # What relays say

    def receive(self, event: Event) -> None:
        if self._take_in(event) and self.key:
            self.merge_other_tabs()
            self._store()

    def _take_in(self, event: Event) -> bool:
        is_news = self.ledger.add(event)
        if is_news:
            self._standing = None
            if event.author == self.key and event.slot == self._slot:
                self._last_date = max(self._last_date, event.date)
        return is_news

    def note_delivery(self, signed: Signed) -> None:
        is_own = signed.event.author == self.key
        if is_own and (count := _count_personal(signed.message.entries)) > self._delivered:
            self._delivered = count
            self.merge_other_tabs()
            self._store()

    def note_bad_date(self, event: Event) -> None:
        """A relay takes no earlier date under the same `d` tag, so the tag changes too."""
        self.merge_other_tabs()
        latest = self.ledger.latest(self.key)
        if latest is None or latest.event != event:
            return
        if event.slot == self._slot:
            if self._setback == len(SETBACKS) - 1:
                return
            self._setback, self._last_date = self._setback + 1, 0
        self._sign(latest.message._replace(revision=latest.message.revision + 1))

    # The drawer

    def merge_other_tabs(self) -> None:
        fields = self._drawer.read()
        if not fields or fields == self._stored:
            return
        stored, self._stored = _read_stored(fields), fields
        if stored["secret"] != self._secret:
            self.take_key(stored["secret"])
        if stored["installation"] == self._installation:
            dating = (stored["setback"], stored["last_date"])
            self._setback, self._last_date = max((self._setback, self._last_date), dating)
        self._delivered = max(self._delivered, stored["delivered"])
        for event in stored["events"]:
            self._take_in(event)

    def _store(self) -> None:
        self._stored = {
            "format": FORMAT,
            "invitation": self.code,
            "secret": self._secret,
            "installation": self._installation,
            "setback": self._setback,
            "last_date": self._last_date,
            "delivered": self._delivered,
            "events": [signed.event.fields() for signed in self.ledger],
        }
        self._drawer.write(self._stored)


def _count_personal(entries: Iterable[Entry]) -> int:
    return len([entry for entry in entries if entry.act.verb != Verb.COMPUTER])


def _read_stored(stored: dict[str, Any]) -> dict[str, Any]:
    try:
        match stored:
            case {"format": int(version)} if version > FORMAT:
                raise BadRecord(_("This game needs a newer Flipside. Reload the page to update."))
            case {
                "invitation": str(),
                "secret": str(secret),
                "installation": str(),
                "setback": setback,
                "last_date": date,
                "delivered": delivered,
                "events": list(events),
            } if (
                KEY.fullmatch(secret)
                and 0 < int(secret, 16) < CURVE_ORDER
                and all(map(is_count, (setback, date, delivered)))
                and setback < len(SETBACKS)
            ):
                return {**stored, "events": list(map(read_event, events))}
        raise Unreadable
    except Unreadable:
        raise DamagedGame from None
