"""Every online game of this page, and the connections that they share. It outlives screens."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.online.invitation import Invitation
from flipside.online.player import LEAVE
from flipside.online.relay import Reach, Relays
from flipside.online.room import DamagedGame, Room
from flipside.ui.online import stored
from flipside.ui.online.carrier import PageCarrier
from flipside.ui.online.game import OnlineGame
from flipside.ui.shell.app import App
from flipside.ui.shell.screen import Screen

MOST_FOLLOWED = 12
PARTING_SECONDS = 5
"""How long relays have to pass on that a game has gone on by link."""


class Viewer(NamedTuple):
    screen: Screen
    game: OnlineGame
    follow: Callable[[], None]


class Lounge:
    def __init__(self, app: App, carrier: PageCarrier) -> None:
        self.carrier = carrier
        self.relays = Relays(app.host.relays, carrier, self._heard)
        self._app = app
        self._library = app.library
        self._games: dict[str, OnlineGame] = {}
        self._parting: list[Room] = []
        self._viewer: Viewer | None = None
        self._waiting_for_player: set[str] = set()
        carrier.on_return(self.reconnect)

    # Games

    def enter(self, invitation: Invitation) -> OnlineGame:
        """The game that an invitation leads to. Nothing is stored until its player joins."""
        id, storage = invitation.identity, self._library.storage
        if id not in self._games:
            drawer = stored.StoredDrawer(storage, id)
            self._add(Room(invitation, self.carrier, drawer, stored.installation(storage)), drawer)
        return self._games[id]

    def open(self, id: str) -> OnlineGame:
        """A stored game. Raises `Refusal`."""
        if id not in self._games:
            self._add(*self._restore(id))
        return self._games[id]

    def _restore(self, id: str) -> tuple[Room, stored.StoredDrawer]:
        storage = self._library.storage
        drawer = stored.StoredDrawer(storage, id)
        room = Room.restore(self.carrier, drawer, stored.installation(storage))
        if room.invitation.identity != id:
            raise DamagedGame
        return room, drawer

    def _add(self, room: Room, drawer: stored.StoredDrawer) -> None:
        game = OnlineGame(self._app, room, drawer, self.relays, self.said_something)
        self._games[game.id] = game

    def join(self, game: OnlineGame, secret: str = "") -> None:
        secret = secret or self.carrier.notary.new_secret()
        if not game.room.key:
            self._library.storage.online.begin(game.id, game.room.code, secret)
        game.player.join(secret, self._app.settings.name, self.carrier.now())
        game.take_in_news()
        self._app.keep_storage()

    def find_key(self, game: OnlineGame) -> bool:
        """A rematch's seats belong to the keys of the game before, which may be stored here."""
        for id in self._library.storage.online.ids():
            with suppress(Refusal):
                earlier, _drawer = self._restore(id)
                if earlier.key in game.room.invitation.seats:
                    earlier.share_key_with(game.room)
                    return True
        return False

    def follow_stored_games(self) -> None:
        library = self._library
        ids, unsent = library.storage.online.ids(), stored.unsent_ids(library.storage)
        playing = [each.id for each in library.online_in_progress()]
        for id in [*unsent.intersection(ids), *playing][:MOST_FOLLOWED]:
            # A game that cannot be read says so when it is opened.
            with suppress(Refusal):
                self.open(id)
        for id in unsent.difference(ids):
            stored.note_unsent(library.storage, id, False)
        self._settle()

    # The screen

    def show(self, screen: Screen, game: OnlineGame, follow: Callable[[], None]) -> None:
        """Call `follow` whenever `game` has news, for as long as `screen` is on show."""
        self._viewer = Viewer(screen, game, follow)
        self._games[game.id] = game
        self._settle()

    def _viewer_of(self, game: OnlineGame) -> Viewer | None:
        viewer = self._viewer
        is_current = viewer and viewer.game is game and viewer.screen is self._app.screen
        return viewer if is_current else None

    @property
    def badge(self) -> str:
        waiting = len(self._waiting_for_player)
        return f"({waiting}) {_('Your turn')} · " if waiting else ""

    def hold_up(self, id: str) -> str:
        """What keeps a game from going on, which its save cannot tell."""
        if (game := self._games.get(id)) is None:
            return ""
        if not game.room.is_delivered:
            return _("Not sent yet")
        if game.room.standing.is_halted:
            return _("Play has stopped")
        return "" if game.room.standing.has_begun else _("Waiting for the others")

    # Keeping up

    def storage_changed(self) -> None:
        for game in self._games.values():
            game.room.merge_other_tabs()
        self.follow_stored_games()

    def reconnect(self) -> None:
        self.relays.reconnect()
        self._heard()

    def said_something(self) -> None:
        self.relays.keep_up()
        self._settle()

    def _heard(self) -> None:
        if any(game.has_news or not self._is_wanted(game) for game in self._games.values()):
            self._app.background(self._settle)()

    def _is_wanted(self, game: OnlineGame) -> bool:
        # Until a relay has sent all that it holds, the end may not be the last of it.
        is_done = game.room.standing.is_over and game.reach is not Reach.CONNECTING
        is_unfinished = not (is_done and game.room.is_delivered)
        return bool(self._viewer_of(game) or (game.room.key and is_unfinished))

    def _is_discarded(self, game: OnlineGame) -> bool:
        """A deleted game is followed until its last word has been sent."""
        is_deleted = bool(game.room.key) and not self._viewer_of(game) and game.mirror.is_deleted
        return is_deleted and game.id not in stored.unsent_ids(self._library.storage)

    def _settle(self) -> None:
        for game in list(self._games.values()):
            if game.mirror.has_gone_by_link:
                self._leave(game)
            elif self._is_discarded(game):
                self._games.pop(game.id, None)
            elif game.has_news:
                self._take_in(game)
        self._games = {id: game for id, game in self._games.items() if self._is_wanted(game)}
        self._waiting_for_player = {id for id, game in self._games.items() if game.needs_player}
        self.relays.follow([*self._parting, *(game.room for game in self._games.values())])

    def _take_in(self, game: OnlineGame) -> None:
        was_over, before = game.game.match.is_over, game.game.match
        game.take_in_news()
        is_over, viewer = game.room.standing.is_over, self._viewer_of(game)
        stored.note_unsent(self._library.storage, game.id, is_over and not game.room.is_delivered)
        if game.room.key and game.has_lost_seat:
            self._forget(game)
            game.mirror.discard()
            if not viewer:
                self._app.alert(_("Someone else took the last seat just before you."))
        elif game.needs_player and game.id not in self._waiting_for_player:
            self._notify(game, _("Your turn"))
        elif is_over and not was_over:
            self._notify(game, _("The game is over."))
        if viewer:
            viewer.follow()
        elif game.game.match is not before or game.has_lost_seat:
            self._app.screen.refresh()

    def _leave(self, game: OnlineGame) -> None:
        """Tell the others, if a relay happens to be there."""

        def hang_up() -> None:
            self._parting.remove(game.room)
            self._settle()

        with suppress(Refusal):
            if game.room.key:
                game.player.announce(LEAVE)
                self._parting.append(game.room)
                self._app.host.later(PARTING_SECONDS, self._app.background(hang_up))
        self._forget(game)
        if self._viewer_of(game):
            self._viewer = None
            self._app.go({"save": game.id}, replace=True)

    def _forget(self, game: OnlineGame) -> None:
        game.drawer.erase()
        stored.note_unsent(self._library.storage, game.id, False)
        self._games.pop(game.id, None)

    def _notify(self, game: OnlineGame, words: str) -> None:
        if self.carrier.is_hidden and self.carrier.notifications == "granted":
            self.carrier.notify(game.title, words, game.id)
