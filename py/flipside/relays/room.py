"""A room: a secret, a tag, and the newest post in each slot of each author."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from typing import Any

from flipside.relays.event import LIFETIME_SECONDS, SignedEvent, read_event, sign_event
from flipside.relays.post import MAX_TEXT_BYTES, SLOT, Post, plain_text, read_post
from flipside.relays.reading import Unreadable, is_secret
from flipside.relays.transport import Transport

__all__ = ["MAX_TEXT_BYTES", "Post", "Room", "TooLong", "is_secret"]

HOUR, DAY = 3600, 24 * 3600
CLOCK_SHIFTS = sorted({-2 * HOUR, -26 * HOUR, *range(-420 * DAY, 421 * DAY, 60 * DAY)})
"""No step leaps the 90 days that a relay accepts. A clock further out fails every certificate."""
MAX_DRIFT_SECONDS = 300
"""Each version needs a later date than the last, so a burst of them runs ahead of the clock."""
MAX_REMEMBERED = 2000


class TooLong(ValueError):
    pass


class Room:
    """Whoever has the secret can read and write. Copies that have the same events agree."""

    def __init__(
        self,
        secret: str,
        transport: Transport,
        *,
        slots: int = 16,
        admits: Callable[[Post], bool] = lambda _post: True,
        is_large: bool = False,
    ) -> None:
        """`slots` is the most posts kept from one author. A large room is seldom read again."""
        self.is_large = is_large
        self._secret, self._transport, self._crypto = secret, transport, transport.crypto
        self.tag = self._derive("tag")[:32]
        self.key = ""
        """The public key that this copy signs with, or "" while it only reads."""
        self.slots = slots
        self.members: frozenset[str] = frozenset()
        self.strangers = 16
        self._admits = admits
        self._signer = ""
        self._cipher = self._derive("encryption")
        self._cipher_key = self._crypto.public_key(self._cipher)
        self._posts: dict[tuple[str, str], Post] = {}
        self._seen: set[str] = set()
        self._read_back: set[str] = set()
        self._latest: dict[str, SignedEvent] = {}
        """At each of this key's addresses, the event that a relay would keep."""
        self._post_listeners: list[Callable[[Post], None]] = []
        self._change_listeners: list[Callable[[], None]] = []

    def _derive(self, purpose: str) -> str:
        return sha256(json.dumps(["flipside room", purpose, self._secret]).encode()).hexdigest()

    def sign_as(self, secret: str) -> None:
        self._signer, self.key = secret, self._crypto.public_key(secret)
        self._latest = {post.event.address: post.event for post in self.own_posts}

    def admit(self, members: Iterable[str], strangers: int = 0) -> None:
        """Members are asked for by name, so no flood hides them. `strangers` counts posts."""
        wanted = frozenset(members), strangers
        if wanted != (self.members, self.strangers):
            self.members, self.strangers = wanted
            for post in self._strangers_posts()[strangers:]:
                del self._posts[post.author, post.slot]
                self._seen.discard(post.event.id)
            self._changed()

    def on_post(self, listener: Callable[[Post], None]) -> None:
        """It hears every post that is new here, even one that has already been replaced."""
        self._post_listeners.append(listener)

    def on_change(self, listener: Callable[[], None]) -> Callable[[], None]:
        """It hears when the posts change, or which are sent. Returns the way to stop."""
        self._change_listeners.append(listener)
        return lambda: self._change_listeners.remove(listener)

    def _changed(self) -> None:
        for listener in list(self._change_listeners):
            listener()

    # Reading

    @property
    def posts(self) -> list[Post]:
        return list(self._posts.values())

    @property
    def own_posts(self) -> list[Post]:
        return [post for post in self._posts.values() if post.author == self.key]

    def post(self, author: str, slot: str) -> Post | None:
        return self._posts.get((author, slot))

    def find(self, event_id: str) -> Post | None:
        return next((post for post in self._posts.values() if post.event.id == event_id), None)

    def open(self, event: SignedEvent) -> Post | None:
        """What the event says, if it is truly of this room. Nothing is kept."""
        if event.room != self.tag or not self._crypto.verify(json.dumps(event.fields())):
            return None
        with suppress(Unreadable):
            plain = self._crypto.decrypt(event.content, self._cipher, self._cipher_key)
            return read_post(event, plain or "")
        return None

    def receive(self, event: SignedEvent) -> bool:
        """Whether it was news."""
        is_news = self._take_in(event)
        if is_news:
            self._changed()
        return is_news

    def _take_in(self, event: SignedEvent) -> bool:
        if event.id in self._seen or not (self.strangers or self._is_member(event.author)):
            return False
        post = self.open(event)
        if post is None or not self._has_space_for(post) or not self._admits(post):
            return False
        self._keep(post)
        return True

    def _is_member(self, key: str) -> bool:
        return key == self.key or key in self.members

    def _strangers_posts(self) -> list[Post]:
        return [post for post in self._posts.values() if not self._is_member(post.author)]

    def _has_space_for(self, post: Post) -> bool:
        if (post.author, post.slot) in self._posts:
            return True
        if sum(author == post.author for author, _slot in self._posts) >= self.slots:
            return False
        return self._is_member(post.author) or len(self._strangers_posts()) < self.strangers

    def _keep(self, post: Post) -> None:
        event, old = post.event, self.post(post.author, post.slot)
        if len(self._seen) > MAX_REMEMBERED + len(self._posts):
            self._seen = {each.event.id for each in self._posts.values()}
        self._seen.add(event.id)
        if old is None or post.rank > old.rank:
            self._posts[post.author, post.slot] = post
            self._read_back.discard(old.event.id if old else "")
        if post.author == self.key:
            rival = self._latest.get(event.address, event)
            self._latest[event.address] = min(event, rival, key=lambda each: (-each.date, each.id))
        for listener in self._post_listeners:
            listener(post)

    # Writing

    def write(self, slot: str, text: str) -> Post:
        """Replaces this key's post in that slot. Raises `TooLong`."""
        if not self.key or not SLOT.fullmatch(slot):
            raise ValueError(f"Writing needs a key, and a plain name for the slot, not {slot!r}.")
        if len(text.encode()) > MAX_TEXT_BYTES:
            raise TooLong
        old = self.post(self.key, slot)
        if old and old.text == text:
            return old
        shift = next((post.clock_shift for post in (old, *self.own_posts) if post), 0)
        return self._sign(slot, old.revision + 1 if old else 1, 0, shift, text)

    def _sign(self, slot: str, revision: int, reissues: int, shift: int, text: str) -> Post:
        old, date = self.post(self.key, slot), self._date(shift)
        address = old.event.address if old else self._derive(f"slot {slot}")[:16]
        if latest := self._latest.get(address):
            if latest.date < date + MAX_DRIFT_SECONDS:
                date = max(date, latest.date + 1)
            else:
                # A relay takes no earlier date at one address.
                address = latest.id[:16]
        plain = plain_text(slot, revision, reissues, shift, text)
        content = self._crypto.encrypt(plain, self._cipher, self._cipher_key)
        event = sign_event(self._crypto, self._signer, date, address, self.tag, content)
        post = Post(event, slot, revision, reissues, shift, text)
        self._keep(post)
        self._changed()
        return post

    def _date(self, shift: int) -> int:
        return max(int(self._transport.now()) + shift, 0)

    def _reissue(self, post: Post, shift: int) -> None:
        if self.post(self.key, post.slot) is post:
            self._sign(post.slot, post.revision, post.reissues + 1, shift, post.text)

    def renew(self) -> None:
        """Signs again whatever relays would soon drop, or would pass over for an older version."""
        for post in self.own_posts:
            is_ageing = self._date(post.clock_shift) - post.event.date > LIFETIME_SECONDS / 2
            if is_ageing or self._latest[post.event.address] != post.event:
                self._reissue(post, post.clock_shift)

    def redate(self, post: Post, *, is_ahead: bool) -> None:
        """A relay has refused this post's date, so guess again at how wrong the clock is."""
        shift = post.clock_shift
        if abs(post.event.date - self._date(shift)) < HOUR:
            earlier = [each for each in CLOCK_SHIFTS if each < shift][-1:]
            later = [each for each in CLOCK_SHIFTS if each > shift][:1]
            guesses = earlier if is_ahead else later
        else:
            # It was signed long ago, or the clock has been set since.
            guesses = [shift]
        for guess in guesses:
            self._reissue(post, guess)

    # What relays hold

    @property
    def is_sent(self) -> bool:
        return all(map(self.was_read_back, self.own_posts))

    def was_read_back(self, post: Post) -> bool:
        return post.event.id in self._read_back

    def note_read_back(self, post: Post, was_there: bool = True) -> None:
        if post.author == self.key and was_there != self.was_read_back(post):
            self._read_back ^= {post.event.id}
            self._changed()

    # Storing

    def dump(self) -> dict[str, Any]:
        events = [post.event.fields() for _key, post in sorted(self._posts.items())]
        return {"events": events, "sent": sorted(self._read_back)}

    def load(self, fields: Mapping[str, Any]) -> None:
        """Merges another copy's dump. Whatever is damaged in it is passed over."""
        events, sent = fields.get("events"), fields.get("sent")
        has_news = False
        for each in events if isinstance(events, list) else ():
            with suppress(Unreadable):
                has_news |= self._take_in(read_event(each))
        ids = {post.event.id for post in self._posts.values()} - self._read_back
        newly_sent = {id for id in ids if isinstance(sent, list) and id in sent}
        self._read_back |= newly_sent
        if has_news or newly_sent:
            self._changed()
