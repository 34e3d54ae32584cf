"""A room whose secret anyone can work out, and so anyone can flood."""

from collections import Counter
from typing import NamedTuple

from flipside.relays.event import SignedEvent
from flipside.relays.room import Room
from flipside.relays.transport import Transport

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
        self._allowance = BURST
        self._checked: Counter[str] = Counter()

    def receive(self, event: SignedEvent) -> bool:
        if event.author == self.key:
            return super().receive(event)
        old = self.notices.get(event.author)
        if (old and event.date <= old.date) or len(event.content) > MAX_NOTICE_LENGTH:
            return False
        if not self._may_check(event.author) or not (post := self.open(event)):
            return False
        self.notices.pop(event.author, None)
        renewed = self._transport.now() if old else None
        self.notices[event.author] = PublicNotice(post.text, event.date, renewed)
        if len(self.notices) > MOST_KEPT:
            del self.notices[next(iter(self.notices))]
        return True

    def _may_check(self, author: str) -> bool:
        if not self._allowance or self._checked[author] >= PER_KEY:
            return False
        if self._allowance == BURST:
            self._transport.later(PERIOD_SECONDS, self._earn)
        self._allowance -= 1
        self._checked[author] += 1
        return True

    def _earn(self) -> None:
        self._checked.clear()
        self._allowance = min(self._allowance + PER_PERIOD, BURST)
        if self._allowance < BURST:
            self._transport.later(PERIOD_SECONDS, self._earn)
