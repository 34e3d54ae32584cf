"""Giving one relay what it lacks, an event at a time, and reading it back."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from flipside.relays.condition import HAS_NEWER, TOO_LONG_AGO, Condition, cause_of
from flipside.relays.connection import Connection
from flipside.relays.event import SignedEvent
from flipside.relays.pace import Pace
from flipside.relays.post import Post
from flipside.relays.reader import Holdings, RoomReader

READ_BACK_PAUSES = (1, 4)
"""Some relays answer before they have stored."""
SECOND_OPINION_SECONDS = 2
"""How long the other relays have to take a date that one has refused."""


class RoomWriter:
    """It lasts as long as its connection."""

    def __init__(
        self,
        connection: Connection,
        reader: RoomReader,
        pace: Pace,
        judged: Callable[[Condition, str], None],
    ) -> None:
        self._connection, self._reader, self._pace = connection, reader, pace
        self._judged = judged
        self._is_busy = False

    def keep_up(self) -> None:
        if self._is_busy or not self._pace.may_write or not (waiting := self._waiting()):
            return
        if self._pace.must_queue():
            return
        holdings, post = min(waiting, key=_urgency)
        self._is_busy = True
        self._pace.wrote()
        self._connection.write(post.event, partial(self._answered, holdings, post))

    def _waiting(self) -> list[tuple[Holdings, Post]]:
        """Other people's posts are theirs to send, unless the relay was asked and lacked them."""
        return [
            (holdings, post)
            for holdings in self._reader.holdings.values()
            if holdings.has_answered and holdings.room.key
            for post in holdings.room.posts
            if (id := post.event.id) not in holdings.stored
            and id not in holdings.offered
            and (post.author == holdings.room.key or id in holdings.lacking)
        ]

    def _answered(self, holdings: Holdings, post: Post, is_taken: bool, reason: str) -> None:
        cause, is_own = cause_of(reason), post.author == holdings.room.key
        if is_taken and is_own:
            self._read_back(holdings, post, READ_BACK_PAUSES)
        elif is_taken:
            self._pace.taken()
            self._finish(holdings, post, Condition.WORKING)
        elif HAS_NEWER.search(reason) and is_own:
            self._read_back(holdings, post, ())
        elif HAS_NEWER.search(reason) or (cause is Condition.WRONG_CLOCK and not is_own):
            self._finish(holdings, post, Condition.WORKING)
        elif cause is Condition.WRONG_CLOCK:
            redate = partial(self._redate, holdings, post, reason)
            self._connection.later(SECOND_OPINION_SECONDS, redate)
        else:
            self._pace.refused(cause)
            # A fault in one event must not hold up the rest.
            self._finish(holdings, post if cause is Condition.REFUSING else None, cause, reason)

    def _redate(self, holdings: Holdings, post: Post, reason: str) -> None:
        room = holdings.room
        if not room.was_read_back(post):
            room.redate(post, is_ahead=not TOO_LONG_AGO.search(reason))
        if room.find(post.event.id):
            self._pace.refused(Condition.WRONG_CLOCK)
            self._finish(holdings, post, Condition.WRONG_CLOCK, reason)
        else:
            self._finish(holdings, post, Condition.CONNECTING, reason)

    def _read_back(self, holdings: Holdings, post: Post, pauses: tuple[int, ...]) -> None:
        """An echo on an open subscription would not show that the event was stored."""
        given: list[SignedEvent] = []

        def done() -> None:
            if post.event in given:
                holdings.stored.add(post.event.id)
                holdings.lacking.discard(post.event.id)
                self._pace.taken()
                if holdings.room.find(post.event.id):
                    holdings.room.note_read_back(post)
                self._finish(holdings, post, Condition.WORKING)
            elif not holdings.room.find(post.event.id):
                self._finish(holdings, post, Condition.WORKING)
            elif pauses:
                again = partial(self._read_back, holdings, post, pauses[1:])
                self._connection.later(pauses[0], again)
            else:
                self._pace.refused(Condition.FORGETFUL)
                # It may hold another tab's version instead.
                holdings.asked_for = None
                self._finish(holdings, post, Condition.FORGETFUL)

        self._connection.ask([{"ids": [post.event.id], "limit": 1}], given.append, done)

    def _finish(
        self, holdings: Holdings, offered: Post | None, verdict: Condition, reason: str = ""
    ) -> None:
        if offered:
            holdings.offered.add(offered.event.id)
        self._is_busy = False
        self._judged(verdict, reason)


def _urgency(waiting: tuple[Holdings, Post]) -> tuple[bool, bool, int]:
    room, post = waiting[0].room, waiting[1]
    return post.author != room.key, room.was_read_back(post), post.event.date
