"""Brings an online game to the table, and the table's moves to the game."""

from collections.abc import Callable

from flipside.core.language import _
from flipside.ui.library.game import SavedGame
from flipside.ui.online.game import OnlineGame
from flipside.ui.online.lounge import Lounge
from flipside.ui.play.game_loop import GameLoop
from flipside.ui.play.sources import MoveSource, PersonElsewhere, PersonHere
from flipside.ui.shell.app import App

GLANCE_SECONDS = 0.05


class Thinking:
    """A computer's move is signed first, and reaches the table as a friend's does."""

    move = None

    def waiting_words(self, name: str) -> str:
        return _("{name} is thinking…", name=name)


class OnlineKeeper:
    def __init__(self, app: App, lounge: Lounge, online: OnlineGame) -> None:
        self._app, self._lounge, self._online = app, lounge, online
        self._is_busy = False
        self._note_what_shows()
        self.loop = GameLoop(app, self)

    @property
    def game(self) -> SavedGame:
        return self._online.game

    def source(self, seat: int, on_move: Callable[[], None]) -> MoveSource:
        player = self._online.player
        if player.is_to_move:
            return PersonHere()
        return Thinking() if player.computer_to_move else PersonElsewhere()

    def play(self, move: str) -> None:
        # The loop shows its own player's move, so it must not be shown as news too.
        self._is_busy = True
        try:
            self._online.player.move(move, self._point)
        finally:
            self._lounge.said_something()
            self._is_busy = False
            self._note_what_shows()

    def refresh(self) -> bool:
        """Nothing has to be fetched: the screen calls `follow` whenever there is news."""
        return False

    def follow(self) -> None:
        if self._is_busy:
            return
        stage, turns = self.loop.stage, self._online.room.standing.head.turns
        is_computers = bool(turns) and not turns[-1].by_person
        is_free = stage.playback.is_at_rest if is_computers else stage.playback.has_caught_up
        if self._position == self._shown:
            self._note_what_shows()
        elif is_free or isinstance(self.loop.source, PersonHere):
            # Skipping one wait's animations does not skip those of a friend's later move.
            stage.has_skipped &= is_computers
            self._note_what_shows()
            self.loop.follow()
        else:
            self._wait_for_table()

    def _wait_for_table(self) -> None:
        """Moves can arrive faster than they can be watched."""
        screen, playback = self._app.screen, self.loop.stage.playback
        self._is_busy = True

        def go_on() -> None:
            self._is_busy = False
            self.follow()

        def glance() -> None:
            if self._app.screen is screen and playback.is_at_rest:
                self._app.handler(go_on)()
            elif self._app.screen is screen:
                self._app.host.later(GLANCE_SECONDS, glance)

        self._app.host.later(GLANCE_SECONDS, glance)

    @property
    def _position(self) -> object:
        player = self._online.player
        return self.game.match, player.is_to_move, player.computer_to_move

    def _note_what_shows(self) -> None:
        """A move is signed at the point that its player was looking at."""
        self._shown, self._point = self._position, self._online.room.standing.head.name
