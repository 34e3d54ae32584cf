"""Ties a player's clubs to the page and its online games. It outlives screens."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from functools import partial

from flipside.clubs.club import ClubCopy
from flipside.clubs.link import ClubLink
from flipside.clubs.membership import Membership
from flipside.clubs.tables import TableState
from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.markup import Child
from flipside.online.invitation import Invitation
from flipside.relays.room import Room
from flipside.ui.clubs.scores import draw_scores
from flipside.ui.clubs.stored import StoredClub
from flipside.ui.clubs.usher import Usher
from flipside.ui.clubs.words import given_title, shut_out_words
from flipside.ui.kit.widgets import Action
from flipside.ui.online.followed import FollowedGame
from flipside.ui.online.routes import online_play
from flipside.ui.shell.app import App
from flipside.ui.storage.player_data import MEMBER

LOOK_SECONDS = 2
"""How often it looks for a new name or score to tell."""
LEAVING = "leaving"


class ClubLife:
    def __init__(self, app: App) -> None:
        self._app, self.play = app, online_play(app)
        self.device, self._storage = self.play.device, app.storage
        self.clubs: dict[str, ClubCopy] = {}
        self.usher = Usher(app, self.play)
        self._listed: dict[str, str] = {}
        self.play.clubs = self
        self._look_again()

    # Membership

    @property
    def _joined(self) -> list[ClubCopy]:
        return [club for club in self.clubs.values() if not club.membership.has_left]

    def join(self, link: ClubLink, founders_signer: str = "") -> ClubCopy:
        """Raises `Refusal`, with nothing contacted, unless the key can be stored."""
        if self._storage.would_fail():
            raise Refusal(
                _("This browser’s storage is full or blocked, so it could not keep your place.")
            )
        store = StoredClub(self._storage, link.id)
        Membership(store, self.device).join(link, founders_signer)
        store.list_as(MEMBER + link.title, self.device.now())
        if old := self.clubs.pop(link.id, None):
            old.close()
        self._app.keep_storage()
        self.storage_changed()
        return self.clubs[link.id]

    def leave(self, club: ClubCopy) -> None:
        self.usher.withdraw(club)
        club.leave()
        StoredClub(self._storage, club.link.id).list_as(LEAVING, self.device.now())

    def storage_changed(self) -> None:
        listed = {id for id, each in (self._storage.clubs.get() or {}).items() if each.text}
        for id in self.clubs.keys() - listed:
            self.clubs.pop(id).close()
            self.play.follow_rooms()
        for id in sorted(listed - self.clubs.keys()):
            store, device = StoredClub(self._storage, id), self.device
            member = Membership(store, device)
            if member.signer and member.link and member.link.id == id:
                changed = partial(self._club_changed, id)
                self.clubs[id] = ClubCopy(store, device, device.group, self.play.pool, changed)
                self._listed.pop(id, None)
        for club in self.clubs.values():
            self._tell_of_player(club)

    def _look_again(self) -> None:
        self.storage_changed()
        if self._app.syncing:
            self._app.syncing.ration(*self.rationing)
        self.device.later(LOOK_SECONDS, self._look_again)

    def _tell_of_player(self, club: ClubCopy) -> None:
        club.note_name(self._app.settings.name)
        today = date.fromisoformat(self._app.today)
        for day in str(today - timedelta(days=1)), str(today):
            tasks = {
                g: task for g, task in self._storage.days.tasks(day).items() if not task.is_late
            }
            if tasks:
                had_help = any(task.had_help for task in tasks.values())
                club.note_day(day, {game: task.score for game, task in tasks.items()}, had_help)

    def _club_changed(self, id: str) -> None:
        app, club = self._app, self.clubs[id]
        member, store = club.membership, StoredClub(self._storage, id)
        if member.is_shut_out or (member.has_left and club.is_sent):
            store.list_as("", self.device.now())
            store.cache = ""
            self.storage_changed()
            if not member.has_left and app.link.get("club") != id:
                app.background(app.alert)(shut_out_words())
        elif not member.has_left and self._listed.get(id) != (text := MEMBER + given_title(club)):
            self._listed[id] = text
            store.list_as(text, self.device.now())
        self.games_changed(self.usher.games)
        self.play.follow_rooms()
        if app.screen.game is None:
            app.background(lambda: None)()

    # For online play

    @property
    def rooms(self) -> list[Room]:
        return [room for club in self.clubs.values() for room in club.rooms]

    @property
    def rationing(self) -> tuple[int, set[str]]:
        each = [club.rationing for club in self.clubs.values()]
        return max((n for n, _urls in each), default=0), {u for n, urls in each if n for u in urls}

    def key_for(self, invitation: Invitation) -> str:
        """A member's table is the club's, however its invitation came."""
        return next(
            (c.signer for c in self.clubs.values() if invitation.host in c.view.members), ""
        )

    def is_members_key(self, secret: str) -> bool:
        return any(club.signer == secret for club in self.clubs.values())

    def games_changed(self, games: Mapping[str, FollowedGame]) -> None:
        self.usher.games = games
        for club in self.clubs.values():
            own = {id: each for id, each in games.items() if each.game.secret == club.signer}
            club.followed_here = own
            for id, followed in own.items():
                if followed.has_caught_up or followed.has_ended:
                    club.note_game(followed.game)
                    if club.view.is_robin_game(id):
                        self.usher.keep_up(club, followed)
            club.refresh()

    def way_on(self, followed: FollowedGame) -> Action | None:
        clubs = (club for club in self._joined if club.view.is_robin_game(followed.id))
        return next((self.usher.way_on(club, followed) for club in clubs), None)

    # For the home screen, and Today's three

    @property
    def call(self) -> str:
        usher, now = self.usher, self.device.now()
        if any(usher.next_games(club) and not usher.come_to(club) for club in self._joined):
            return _("Your game is ready")
        tables = (each for club in self._joined for each in club.view.tables_at(now))
        free = {table.id for table in tables if table.state is TableState.OPEN}
        return _("A table is open") if free - usher.games.keys() else ""

    def draw_scores(self, day: str, games: Sequence[str]) -> Child:
        return [draw_scores(club, day, games) for club in self._joined]


def club_life(app: App) -> ClubLife:
    if not isinstance(app.clubs, ClubLife):
        app.clubs = ClubLife(app)
    return app.clubs
