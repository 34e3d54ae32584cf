"""Every online game of this page, and the relays that they share. It outlives screens."""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping
from contextlib import suppress
from typing import NamedTuple, Protocol

from flipside.core.errors import BadRecord
from flipside.core.language import _
from flipside.online.aliases import alias_of
from flipside.online.invitation import Invitation, OldInvitation, read_invitation
from flipside.online.status import GamePhase, Role
from flipside.relays.pool import RelayPool
from flipside.relays.reading import is_secret
from flipside.relays.room import Room
from flipside.ui.kit.widgets import Action
from flipside.ui.library.online import forget_old_keys, is_in_play, needs_relays
from flipside.ui.online.clocks import time_left_words
from flipside.ui.online.device import OnlineDevice
from flipside.ui.online.followed import FollowedGame
from flipside.ui.online.leaving import offer_to_leave, why_no_game
from flipside.ui.online.news import is_readers_turn, news_of
from flipside.ui.online.relay_states import silence_words, trouble_words
from flipside.ui.shell.app import App, GameNews
from flipside.ui.shell.screen import Screen


class Subscriber(NamedTuple):
    screen: Screen
    followed: FollowedGame
    hear: Callable[[], None]


class ClubTies(Protocol):
    """A player's clubs share their games' relays, so that one pace holds for all."""

    @property
    def rooms(self) -> list[Room]: ...

    @property
    def rationing(self) -> tuple[int, Container[str]]: ...

    def key_for(self, invitation: Invitation) -> str:
        """The signing key to sit down with, at a club's table."""

    def is_members_key(self, secret: str) -> bool: ...

    def games_changed(self, games: Mapping[str, FollowedGame]) -> None: ...

    def way_on(self, followed: FollowedGame) -> Action | None:
        """In place of leaving a round robin's game, or of its rematch."""


class OnlinePlay:
    def __init__(self, app: App, device: OnlineDevice) -> None:
        self.device = device
        self.pool = RelayPool(app.host.relays, device, app.background(self._relays_changed))
        self.clubs: ClubTies | None = None
        self._app, self._library = app, app.library
        self._games: dict[str, FollowedGame] = {}
        self._to_load: list[str] = []
        self._unreadable: dict[str, BadRecord] = {}
        self._subscriber: Subscriber | None = None
        self._told: dict[str, GameNews] = {}
        self._calls: dict[str, object] = {}
        """What each game last had to notify of."""
        device.on_return(self.pool.reconnect)

    # Games

    def visit(self, invitation: Invitation) -> FollowedGame:
        """No relay hears of it until it is shown, or joined."""
        known = self._games.get(invitation.identity)
        return known if known and known.record and not known.never_began else self._new(invitation)

    def _new(self, invitation: Invitation) -> FollowedGame:
        return FollowedGame(self._app, self.device, self.pool, invitation, self._game_changed)

    def open(self, id: str) -> FollowedGame | None:
        """The game that this browser has a key for. Raises `BadRecord`."""
        if (known := self._games.get(id)) and known.record:
            return known
        candidates = []
        for record in self._library.storage.online.records(id):
            invitation = read_invitation(record.invitation)
            if invitation.identity == id and is_secret(record.key):
                candidates.append(self._new(invitation))
                candidates[-1].resume(record.key)
        # There are several if two browsers joined apart, and a backup has brought them together.
        candidates.sort(key=lambda each: (each.never_began, each.status.role is Role.ASKING))
        for other in candidates[1:]:
            other.game.close()
        return self._add(candidates[0]) if candidates else None

    def join(self, followed: FollowedGame, secret: str = "") -> None:
        secret = secret or (self.clubs.key_for(followed.invitation) if self.clubs else "")
        crypto, is_member = self.device.crypto, self.clubs and self.clubs.is_members_key(secret)
        alias = alias_of(crypto.public_key(secret)) if is_member else ""
        followed.join(secret or crypto.new_secret(), alias)
        self._add(followed)

    def _add(self, followed: FollowedGame) -> FollowedGame:
        if (old := self._games.get(followed.id)) and old is not followed:
            old.game.close()
        self._games[followed.id] = followed
        return followed

    def key_for(self, invitation: Invitation) -> str:
        """A rematch's seats belong to the keys of the game before, which may be stored here."""
        online, public_key = self._library.storage.online, self.device.crypto.public_key
        keys = (record.key for id in online.ids() for record in online.records(id))
        return next((k for k in keys if is_secret(k) and public_key(k) in invitation.seats), "")

    def storage_changed(self) -> None:
        for followed in self._games.values():
            followed.load()
        forget_old_keys(self._library)
        was_loading = bool(self._to_load)
        ids = set(self._library.storage.online.ids()) - {*self._games, *self._unreadable}
        self._to_load = sorted(id for id in ids if needs_relays(self._library, id))
        if not was_loading:
            self._load_next()

    def _load_next(self) -> None:
        """One at a time, so that many games do not hold up a tap."""
        if self._to_load:
            id = self._to_load.pop()
            try:
                if followed := self.open(id):
                    followed.act(lambda: None)
            except BadRecord as fault:
                self._unreadable[id] = fault
        if self._to_load:
            self._app.host.later(0, self._app.background(self._load_next))
        else:
            self._settle()

    # The screen

    def show(self, screen: Screen, followed: FollowedGame, hear: Callable[[], None]) -> None:
        """Follow the game, and call `hear` at any news, for as long as `screen` is on show."""
        self._subscriber = Subscriber(screen, self._add(followed), hear)
        self._settle()

    def screen_changed(self) -> None:
        if self._subscriber and self._subscriber.screen is not self._app.screen:
            self._subscriber = None
            self._settle()

    @property
    def trouble(self) -> str:
        return trouble_words(self.pool, self.device)

    @property
    def badge(self) -> str:
        calling = [self._games[id].status for id, news in self._told.items() if news.call]
        if turns := sum(is_readers_turn(s) or bool(s.claimable) for s in calling):
            return f"({turns}) {_('Your turn')} · "
        return f"({len(calling)}) {_('Someone is asking')} · " if calling else ""

    @property
    def pressing(self) -> list[str]:
        told = self._told.items()
        return [id for id, news in told if news.call or not self._games[id].status.is_sent]

    def news_of(self, id: str) -> GameNews | None:
        if isinstance(self._unreadable.get(id), OldInvitation) and is_in_play(self._library, id):
            return GameNews(_("Now goes on by link"))
        if id not in self._told:
            return None
        news = news_of(followed := self._games[id], silence_words(self.pool))
        return news._replace(
            words=" · ".join(filter(None, (news.words, time_left_words(followed))))
        )

    def before_deleting(self, id: str, delete: Callable[[], None]) -> None:
        followed = None
        with suppress(BadRecord):
            followed = self.open(id)
        if followed and not followed.has_ended:
            offer_to_leave(self._app, followed, delete)
        else:
            delete()

    # Keeping up

    def _relays_changed(self) -> None:
        for followed in list(self._games.values()):
            followed.relays_changed()
        self._settle()
        if self._subscriber:
            self._subscriber.hear()

    def _game_changed(self, followed: FollowedGame) -> None:
        is_shown = self.is_shown(followed)
        is_own_doing = followed.status.is_host or followed.status.role is Role.LEFT
        is_known = is_shown or is_own_doing or followed.invitation.among_strangers
        if followed.never_began and followed.id in self._told and not is_known:
            self._app.alert(why_no_game(followed.status))
        self._settle()
        if self._subscriber and is_shown:
            self._subscriber.hear()

    def is_shown(self, followed: FollowedGame) -> bool:
        return self._subscriber is not None and self._subscriber.followed is followed

    def _settle(self) -> None:
        if self.clubs:
            self.clubs.games_changed(self._games)
        for id, followed in list(self._games.items()):
            is_needed = followed.record and needs_relays(self._library, id)
            if not (is_needed or self.is_shown(followed)):
                self._games.pop(id).game.close()
        self._tell()
        self.follow_rooms()

    def follow_rooms(self) -> None:
        if self.clubs:
            self.pool.ration(*self.clubs.rationing)
        if not self._to_load or self._subscriber:
            games = sorted(self._games.values(), key=lambda each: not self.is_shown(each))
            rooms = {each.game.room.tag: each.game.room for each in games}
            for room in self.clubs.rooms if self.clubs else ():
                rooms.setdefault(room.tag, room)
            self.pool.follow(rooms.values())

    def _tell(self) -> None:
        """Bring the home screen, the title and notifications up to date."""
        before, self._told = self._told, {}
        for id, followed in self._games.items():
            if followed.has_key and (save := self._library.find(id)) and not save.deleted:
                self._told[id] = news_of(followed, silence_words(self.pool))
                self._notify(followed, self._told[id])
        if self._told != before and not self._subscriber:
            self._app.screen.refresh()

    def _notify(self, followed: FollowedGame, news: GameNews) -> None:
        status, device = followed.status, self.device
        is_over = status.phase is GamePhase.OVER
        call = news.call, is_over or status.point
        is_new, self._calls[followed.id] = self._calls.get(followed.id, call) != call, call
        if is_new and device.is_hidden and device.notifications == "granted":
            if news.call:
                words = news.words if status.is_sent and news.words else news.call
                device.notify(followed.title, words, followed.id)
            elif is_over:
                device.notify(followed.title, _("The game is over."), followed.id)
