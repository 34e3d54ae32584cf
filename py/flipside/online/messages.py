"""Keeps a game's statements in a room, as a few messages from each device.

It forgets nothing that a player has signed, even if they replace the message that held it.
"""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import count
from typing import Any

from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.online.invitation import Invitation
from flipside.online.statements import (
    NewerMessage,
    Signatures,
    Statement,
    Verb,
    digest,
    read_message,
    write_message,
)
from flipside.relays.event import SignedEvent, read_event
from flipside.relays.post import Post
from flipside.relays.reading import Unreadable, read_json
from flipside.relays.room import Room
from flipside.relays.transport import Transport

PAGE_LENGTH = 4000
"""A device rewrites its newest message until it is this long, and then begins another.
Each installation has messages of its own, and so has each deck."""
MAX_SLOTS = 100
MAX_CLAIMS = 16
MAX_CLAIM_LENGTH = 5000
MAX_PLAYER_LENGTH = 200_000
"""Characters in all of one player's messages."""
MAX_RETRACTIONS = 4
SPACE_FOR_MOVES, SPACE_FOR_EXTRAS = 0.95, 0.5
"""Reactions and quoted messages leave space for moves, and moves for the end."""
EXHIBIT = "exhibit-"


_spell = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode


@lru_cache(maxsize=4096)
def stored_line(**fields: str) -> str:
    return _spell(fields)


@lru_cache(maxsize=256)
def _event_line(event: SignedEvent) -> str:
    return _spell(event.fields())


class GameMessages:
    def __init__(
        self,
        invitation: Invitation,
        transport: Transport,
        installation: str,
        changed: Callable[[], None],
    ) -> None:
        self.room = Room(invitation.derive("room"), transport, slots=MAX_SLOTS, admits=self._admits)
        self.signatures = Signatures()
        self.newer_keys: set[str] = set()
        """Those that write a later format."""
        self._installation, self._changed = installation, changed
        self._held: dict[str, dict[Post, frozenset[Statement]]] = {}
        """By author: the messages in the room, and any replaced one that said more."""
        self._unwritten: set[Statement] = set()
        self.room.admit([invitation.host], MAX_CLAIMS)
        self.room.on_post(self._take_in)

    # Reading

    def _admits(self, post: Post) -> bool:
        if not self._is_member(post.author):
            return len(post.text) <= MAX_CLAIM_LENGTH and not post.slot.startswith(EXHIBIT)
        others = [p for p in self.room.posts if p.author == post.author and p.slot != post.slot]
        return sum(len(each.text) for each in (post, *others)) <= MAX_PLAYER_LENGTH

    def _is_member(self, key: str) -> bool:
        return key == self.room.key or key in self.room.members

    def admit(self, members: Iterable[str], *, takes_claims: bool) -> None:
        self.room.admit(members, MAX_CLAIMS if takes_claims else 0)
        for key in self._held.keys() - {post.author for post in self.room.posts}:
            if not self._is_member(key):
                del self._held[key]
                self.signatures.forget(key)

    def _take_in(self, post: Post) -> None:
        with suppress(Unreadable):
            if post.slot.startswith(EXHIBIT):
                self._hold_retracted(read_json(post.text))
            else:
                self._hold(post)
        self._changed()

    def _hold_retracted(self, fields: object) -> None:
        post = self.room.open(read_event(fields))
        if post and self._is_member(post.author):
            kept = [old for old, _lost in self._retractions() if old.author == post.author]
            if len(kept) < MAX_RETRACTIONS:
                self._hold(post)

    def _hold(self, post: Post) -> None:
        try:
            statements = read_message(post.text)
        except NewerMessage:
            self.newer_keys.add(post.author)
            return
        held = self._held.setdefault(post.author, {})
        rivals = {old: said for old, said in held.items() if old.slot == post.slot}
        if any(statements <= said and post.rank < old.rank for old, said in rivals.items()):
            return
        covered = [old for old, said in rivals.items() if said <= statements]
        most = MAX_RETRACTIONS if self._is_member(post.author) else 0
        is_second = len(covered) < len(rivals)
        if is_second and len(held) - len(covered) - len({old.slot for old in held}) >= most:
            return
        if not rivals and len(held) >= MAX_SLOTS + most:
            return
        for old in covered:
            del held[old]
        held[post] = statements
        self.signatures.add(post.author, statements)

    def _retractions(self) -> list[tuple[Post, frozenset[Statement]]]:
        """Each message that is not in the room, with what its author's there no longer say."""
        found = []
        for key, held in self._held.items():
            if gone := [post for post in held if self.room.post(key, post.slot) != post]:
                standing = [said for post, said in held.items() if post not in gone]
                found += [(post, held[post].difference(*standing)) for post in gone]
        return found

    # Writing

    def say(self, statements: Iterable[Statement]) -> None:
        """They count here at once, and leave with the next `write`."""
        fresh = {each for each in statements if self.room.key not in self.signatures.signers(each)}
        self._unwritten |= fresh
        self.signatures.add(self.room.key, fresh)

    def check_space(self, share: float) -> None:
        """Refuses once this share is used of what the other devices will accept."""
        lengths = [len(post.text) for post in self.room.own_posts]
        if len(lengths) > share * MAX_SLOTS or sum(lengths) > share * MAX_PLAYER_LENGTH:
            raise Refusal(_("This game is too long to go on online."))

    @property
    def unwritten(self) -> frozenset[Statement]:
        return frozenset(self._unwritten)

    def write(self) -> None:
        statements, self._unwritten = self._unwritten, set()
        for each in sorted(each for each in statements if each.act.verb == Verb.DECK):
            statements.remove(each)
            self.room.write(f"deck-{digest(str(each))[:8]}", write_message([each]))
        if statements:
            self._write_page(statements)

    def _write_page(self, statements: set[Statement]) -> None:
        key, slots = self.room.key, (f"{self._installation}.{number}" for number in count())
        slot = next(slots)
        while self.room.post(key, following := next(slots)):
            slot = following
        page = self.room.post(key, slot)
        if page and len(page.text) >= PAGE_LENGTH:
            slot = following
        elif page:
            statements |= self._held.get(key, {}).get(page, frozenset())
        self.room.write(slot, write_message(statements))

    def mend(self) -> None:
        """Relays no longer pass a replaced message on, so say it again, or quote it whole."""
        for post, lost in self._retractions():
            if post.author == self.room.key:
                self._unwritten |= lost
            elif lost and self._is_member(post.author):
                slot = EXHIBIT + digest(post.author, post.text)[:8]
                if not self.room.post(self.room.key, slot):
                    with suppress(ValueError):
                        self.check_space(SPACE_FOR_EXTRAS)
                        self.room.write(slot, json.dumps(post.event.fields()))

    # Storing

    def dump(self) -> list[str]:
        room, retracted = self.room, [post for post, _lost in self._retractions()]
        sent = [stored_line(sent=p.event.id) for p in room.own_posts if room.was_read_back(p)]
        return [*sent, *[_event_line(post.event) for post in (*room.posts, *retracted)]]

    def load(self, records: list[dict[str, Any]]) -> None:
        self.room.load({"events": records, "sent": [each.get("sent") for each in records]})
