"""A room whose secret anyone can work out, and so anyone can flood."""

from collections import Counter
from typing import NamedTuple, TypeVar

from flipside.relays.event import SignedEvent
from flipside.relays.room import Room
from flipside.relays.transport import Transport

Kept = TypeVar("Kept")
ASKED_FOR, MOST_KEPT = 32, 64
MAX_NOTICE_LENGTH = 400
"""Characters, as encrypted."""
# Checking a signature is the costly part, so that is rationed.
PERIOD_SECONDS = 10
BURST, PER_PERIOD, PER_KEY = 48, 12, 3


class PublicNotice(NamedTuple):
    text: str
    date: int
    renewed: float | None
    """When it replaced its author's last one here, by this device's own clock."""


class PublicRoom(Room):
    """Each key has one notice. Other people's are kept apart from the posts, and never sent on."""

    def __init__(self, secret: str, transport: Transport) -> None:
        super().__init__(secret, transport, slots=1, is_large=True)
        self.admit((), strangers=ASKED_FOR)
        self.notices: dict[str, PublicNotice] = {}
        """By author, in the order in which they came."""
        self._unchecked: dict[str, SignedEvent] = {}
        self._allowance, self._is_earning = BURST, False
        self._checked: Counter[str] = Counter()

    def receive(self, event: SignedEvent) -> bool:
        if event.author == self.key:
            return super().receive(event)
        old = self._unchecked.get(event.author) or self.notices.get(event.author)
        if (old and event.date <= old.date) or len(event.content) > MAX_NOTICE_LENGTH:
            return False
        _put_last(self._unchecked, event.author, event)
        return self._check(event.author)

    def _check(self, author: str) -> bool:
        if not self._allowance or self._checked[author] >= PER_KEY:
            return False
        if not self._is_earning:
            self._is_earning = True
            self._transport.later(PERIOD_SECONDS, self._earn)
        self._allowance -= 1
        self._checked[author] += 1
        if post := self.open(self._unchecked.pop(author)):
            renewed = self._transport.now() if author in self.notices else None
            _put_last(self.notices, author, PublicNotice(post.text, post.event.date, renewed))
        return post is not None

    def _earn(self) -> None:
        self._checked.clear()
        self._allowance = min(self._allowance + PER_PERIOD, BURST)
        for author in list(reversed(self._unchecked))[:PER_PERIOD]:
            self._check(author)
        self._is_earning = self._allowance < BURST
        if self._is_earning:
            self._transport.later(PERIOD_SECONDS, self._earn)


def _put_last(kept: dict[str, Kept], author: str, value: Kept) -> None:
    kept.pop(author, None)
    kept[author] = value
    if len(kept) > MOST_KEPT:
        del kept[next(iter(kept))]
