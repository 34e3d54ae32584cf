"""One device's copy of one club. It keeps up with the room, and does what needs no tap."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from datetime import date
from functools import lru_cache

from flipside.clubs.cache import ClubCache
from flipside.clubs.checks import GameChecks
from flipside.clubs.crowd import Crowd
from flipside.clubs.entries import (
    MAX_MEMBERS,
    MEMBERS_BYTES,
    ClubEntry,
    Entries,
    Topic,
    about,
    read_entries,
    write_entries,
)
from flipside.clubs.link import ClubLink, short_name
from flipside.clubs.membership import LINK, SHUT_OUT, ClubStore, Membership
from flipside.clubs.tables import OWN_SEAT, TableReport, read_report, report_on
from flipside.clubs.view import ENDED, HELP, IN, OUT, ClubView
from flipside.online.deal.group import RistrettoGroup
from flipside.online.game_copy import GameCopy
from flipside.online.invitation import OPEN, Invitation
from flipside.online.statements import NewerMessage
from flipside.relays.handover import NEW_SECRET, unseal_secret
from flipside.relays.pace import random_share
from flipside.relays.pool import RelayPool
from flipside.relays.post import Post
from flipside.relays.reading import Unreadable
from flipside.relays.room import Room
from flipside.relays.transport import Transport

ENTRIES = "entries"
"""The slot of a member's one post."""
MOST_POSTS = 2 * MAX_MEMBERS
"""With those of people who have left, or found the club full."""
TICK_SECONDS = 4
ROLL_TICKS = 8
"""The founder lists newcomers together."""
SPREAD_SECONDS = 2
"""Devices that have news at the same moment first get to hear one another."""
EVENING_SECONDS = 3 * 3600

_read = lru_cache(maxsize=4 * MOST_POSTS)(read_entries)


def club_room(link: ClubLink, signer: str, transport: Transport) -> Room:
    def admits(post: Post) -> bool:
        is_small = post.slot == ENTRIES and len(post.text.encode()) <= MEMBERS_BYTES
        return is_small or post.author == link.founder

    secret = f"club {link.founder} {link.secret}"
    room = Room(secret, transport, slots=2, admits=admits, is_large=True)
    room.sign_as(signer)
    room.admit([link.founder], MOST_POSTS)
    return room


class ClubCopy:
    """Whoever owns it has `pool` follow its `rooms`, and calls `refresh` when the relays change."""

    def __init__(
        self,
        store: ClubStore,
        transport: Transport,
        group: RistrettoGroup,
        pool: RelayPool,
        changed: Callable[[], None],
    ) -> None:
        """The store must have a link and a key. `changed` is called on a later tick."""
        self.membership = Membership(store, transport)
        self.followed_here: Collection[str] = ()
        """The games that this device follows anyway."""
        self.has_newer_member = False
        self._transport, self._pool, self._changed = transport, pool, changed
        self._checks = GameChecks(transport, group, pool)
        self._crowd = Crowd(transport, pool, self._note_strict_relays)
        self._old_rooms: dict[str, Room] = {}
        self._noted: dict[str, str] = {}
        self._view: tuple[object, ClubView] | None = None
        self._told: object = None
        self._is_due = self._is_writing = self._is_closed = self._has_joined = False
        self._ticks = 0
        self._enter()
        self._cache = ClubCache(store, self.room)
        self._later(TICK_SECONDS, self._tick)

    def _enter(self) -> None:
        link = self.membership.link
        assert link
        self.link, self.signer = link, self.membership.signer
        self.room = club_room(link, self.signer, self._transport)
        self.room.on_change(self.refresh)
        self.refresh()

    def close(self) -> None:
        self._is_closed = True
        self._checks.close()

    def _later(self, seconds: float, callback: Callable[[], None]) -> None:
        def call() -> None:
            # The browser's storage may have been cleared meanwhile.
            if self.membership.link and not self._is_closed:
                callback()

        self._transport.later(seconds, call)

    # How it stands

    @property
    def key(self) -> str:
        return self.room.key

    @property
    def is_founder(self) -> bool:
        return self.key == self.link.founder

    @property
    def has_caught_up(self) -> bool:
        return self._pool.has_caught_up(self.room)

    @property
    def rooms(self) -> list[Room]:
        trial = [self._crowd.trial] if self._crowd.trial else []
        return [self.room, *self._old_rooms.values(), *self._checks.rooms, *trial]

    @property
    def _is_joining(self) -> bool:
        own = self.room.post(self.key, ENTRIES)
        self._has_joined |= own is not None and self.room.was_read_back(own)
        return not self._has_joined

    @property
    def rationing(self) -> tuple[int, list[str]]:
        """On a quiet day it must not slow a member's other games, or their devices."""
        view = self.view
        is_quiet = self._transport.now() - view.last_stirred > EVENING_SECONDS
        if is_quiet and self.is_sent and all(id in view.reports for id in self.followed_here):
            return 0, []
        return self._crowd.rationing(view, is_joining=self._is_joining)

    @property
    def view(self) -> ClubView:
        own = self.membership.store.entries
        checked = {id: result for id, (_claims, result) in self._cache.checked.items()}
        version = self.key, own, self.room.posts, checked
        if self._view is None or self._view[0] != version:
            said = {
                post.author: self._entries_in(post)
                for post in self.room.posts
                if post.slot == ENTRIES
            }
            self._view = (
                version,
                ClubView(self.link.founder, self.key, said | {self.key: own}, checked),
            )
        return self._view[1]

    def _entries_in(self, post: Post | None) -> Entries:
        try:
            return _read(post.text) if post else {}
        except Unreadable as fault:
            self.has_newer_member |= isinstance(fault, NewerMessage)
            return {}

    @property
    def is_full(self) -> bool:
        """Whether there is no place for this person."""
        view = self.view
        is_new = self.key not in view.listed and not self.room.post(self.key, ENTRIES)
        is_late = is_new and len(view.candidates) > MAX_MEMBERS
        return not self.membership.has_left and (is_late or self.key not in view.members)

    @property
    def is_sent(self) -> bool:
        has_handed_over = all(room.own_posts and room.is_sent for room in self._old_rooms.values())
        return self.room.is_sent and not self._has_news and has_handed_over

    # What a member says

    def say(self, texts: dict[str, str]) -> None:
        self.membership.say(texts)
        self.refresh()

    def _note(self, name: str, text: str) -> None:
        """Only when it changes here, or two of a member's devices would contradict each other."""
        if self._noted.get(name) != text:
            self._noted[name] = text
            self.say({name: text})

    def note_name(self, name: str) -> None:
        self._note(Topic.NAME, short_name(name))

    def note_day(self, day: str, scores: Mapping[str, int], had_help: bool) -> None:
        words = [day, *(f"{game}={score}" for game, score in sorted(scores.items()))]
        weekday = date.fromisoformat(day).weekday()
        self._note(f"{Topic.DAY}:{weekday}", " ".join(words + [HELP] * had_help))

    def note_game(self, game: GameCopy) -> None:
        """One that this member plays with the club's key."""
        self._note_table(game.invitation, report_on(game, self.key))

    def _note_table(self, invitation: Invitation, report: TableReport) -> None:
        name = f"{Topic.TABLE}:{invitation.identity}"
        known = read_report(self.membership.text(name))
        if known and known.result.is_final and not report.result.is_final:
            # Another of this member's devices has seen further.
            return
        if report.result.state not in ENDED and not self.view.is_robin_game(invitation.identity):
            report = report._replace(code=_code_of(invitation))
        is_there = OWN_SEAT in report.sitters or OPEN not in invitation.seats
        self._note(name, str(report) if is_there else "")

    def withdraw(self, key: str) -> None:
        """From the round robin: oneself, or anyone if one is the founder."""
        if robin := self.view.robin:
            self.say({f"{Topic.OUT}:{key}": robin.secret})

    def leave(self) -> None:
        """The others know once it `is_sent`."""
        self.withdraw(self.key)
        self.say({Topic.HERE: ""})

    def _note_strict_relays(self, finding: str) -> None:
        self.say({Topic.STRICT: finding} if finding else {})

    # Keeping up

    def refresh(self) -> None:
        if not self._is_due:
            self._is_due = True
            self._later(0, self._keep_up)

    def _keep_up(self) -> None:
        self._is_due, store = False, self.membership.store
        own = self._entries_in(self.room.post(self.key, ENTRIES))
        if news := {n: each for n, each in own.items() if each > store.entries.get(n, ClubEntry())}:
            store.merge(news)
        self._follow_secret()
        self._hand_over()
        is_in_touch = self.has_caught_up and self._pool.has_heard_from_all(self.room)
        self._crowd.keep_up(self.view, may_try=is_in_touch and not self._is_joining)
        if not self._is_writing and self._may_write and self._has_news:
            self._is_writing = True
            spread = SPREAD_SECONDS * random_share(self._transport) * (not self.is_founder)
            self._later(spread + SPREAD_SECONDS / 4, self._write)
        told = self.view, self.rooms, self.rationing, self.is_sent, self.has_caught_up
        if told != self._told:
            self._told = told
            self._changed()

    @property
    def _may_write(self) -> bool:
        return self.has_caught_up and not self.is_full and not self.membership.is_shut_out

    @property
    def _has_news(self) -> bool:
        posted = self._entries_in(old := self.room.post(self.key, ENTRIES))
        # One that says nothing is from another of this member's devices, in a later format.
        return self.view.own_post != posted and bool(posted or not old)

    def _write(self) -> None:
        self._is_writing = False
        if self._may_write and self._has_news:
            self.room.write(ENTRIES, write_entries(self.view.own_post))

    def _follow_secret(self) -> None:
        membership, post = self.membership, self.room.post(self.link.founder, NEW_SECRET)
        if post and membership.link == self.link and not membership.is_shut_out:
            sealed = {key: e.text for key, e in about(self._entries_in(post), Topic.SEALED).items()}
            secret = unseal_secret(self._transport.crypto, sealed, self.signer, post.author)
            if secret and not secret.startswith(self.link.secret):
                membership.say({LINK: self.link.with_secret(secret).code()})
            elif sealed:
                membership.say({SHUT_OUT: self.link.secret})
        if (membership.link, membership.signer) != (self.link, self.signer):
            self._enter()

    def _hand_over(self) -> None:
        """The founder's word is in the new room before anyone is sent there."""
        handovers = self.membership.handovers
        self._old_rooms = {
            old: self._old_rooms.get(old) or self._old_room(old) for old in handovers
        }
        is_ready = self.room.is_sent and bool(self.room.own_posts)
        for old, room in self._old_rooms.items():
            if is_ready and self._pool.has_caught_up(room) and not room.post(self.key, NEW_SECRET):
                room.write(NEW_SECRET, handovers[old])

    def _old_room(self, secret: str) -> Room:
        room = club_room(self.link._replace(secret=secret), self.signer, self._transport)
        room.admit([])
        room.on_change(self.refresh)
        return room

    def _tick(self) -> None:
        self._ticks += 1
        self._later(TICK_SECONDS, self._tick)
        doubts = self.view.doubts
        for id, claims, report in self._checks.finished(self.key):
            self._cache.checked[id] = claims, report.result
            if id in doubts and OWN_SEAT in report.sitters:
                self._note_table(doubts[id][0], report)
        self._checks.tick(
            {
                id: (invitation, claims)
                for id, (invitation, claims) in doubts.items()
                if self.has_caught_up
                and id not in self.followed_here
                and self._cache.claims(id) != claims
            }
        )
        if self.is_founder and self.has_caught_up and self._ticks % ROLL_TICKS == 0:
            self.say(self.roll_call())
        self._cache.keep(self.room, self.view)
        self.refresh()

    def roll_call(self) -> dict[str, str]:
        """What the founder repeats, so that it is known while those who said it are away."""
        view, texts = self.view, {}
        for key in {*view.members, *about(view.charter, Topic.MEMBER)}:
            texts[f"{Topic.MEMBER}:{key}"] = (
                f"{IN if key in view.members else OUT} {view.name_of(key)}"
            )
        if view.robin:
            texts |= {f"{Topic.OUT}:{key}": view.robin.secret for key in view.out}
        return texts | ({Topic.STRICT: self._crowd.finding} if self._crowd.finding else {})


@lru_cache(maxsize=32)
def _code_of(invitation: Invitation) -> str:
    """Members' names are known anyway."""
    return invitation._replace(names=("",) * len(invitation.seats)).code()
