"""Brings an online game to the table, and the table's moves to the game."""

from collections.abc import Callable

from flipside.core.language import _
from flipside.ui.library.game import SavedGame
from flipside.ui.online.followed import FollowedGame
from flipside.ui.play.game_loop import GameLoop
from flipside.ui.play.sources import MoveSource, PersonElsewhere, PersonHere
from flipside.ui.players.people import HUMAN
from flipside.ui.shell.app import App


class ComputerElsewhere:
    """A computer's move is signed first, and reaches the table as a friend's does."""

    move = None

    def waiting_words(self, name: str) -> str:
        return _("{name} is thinking…", name=name)


class OnlineSaver:
    def __init__(self, followed: FollowedGame) -> None:
        self._followed = followed
        self.point = ""
        """A move is signed at the point that its player was looking at."""

    @property
    def game(self) -> SavedGame:
        return self._followed.saved

    def source(self, seat: int, on_move: Callable[[], None]) -> MoveSource:
        status = self._followed.status
        if status.is_my_turn:
            return PersonHere()
        is_computers = status.mover is not None and status.seats[status.mover].level
        return ComputerElsewhere() if is_computers else PersonElsewhere()

    def play(self, move: str) -> None:
        self._followed.act(self._followed.game.move, move, self.point)

    def refresh(self) -> bool:
        """Nothing has to be fetched: the table is told."""
        return False


class OnlineLoop(GameLoop):
    def __init__(self, app: App, followed: FollowedGame) -> None:
        self._followed, self._online_saver = followed, OnlineSaver(followed)
        super().__init__(app, self._online_saver)
        self._trail: tuple[str, ...] = ()
        self._turn: object = None

    def _take_in(self) -> None:
        self._trail, self._turn = self._followed.game.trail, self._latest_turn
        self._sight.only_watches = HUMAN not in self._followed.saved.seats
        self._sight.has_stand_ins = self._followed.saved.has_stand_ins
        super()._take_in()

    @property
    def _latest_turn(self) -> object:
        status, saved = self._followed.status, self._followed.saved
        return status.is_my_turn, status.mover, status.is_opened, saved.seats, saved.match.resigned

    def open(self, *, catch_up: bool = False) -> None:
        self._online_saver.point = self._followed.status.point
        super().open(catch_up=catch_up)

    def follow(self) -> None:
        """Cards that were stand-ins change in earlier steps, so steps are told by their names."""
        stage, old, trail = self.stage, self._trail, self._followed.game.trail
        self._online_saver.point = self._followed.status.point
        if (trail, self._latest_turn) == (old, self._turn):
            return
        was_over, showed_result = stage.match.is_over, self.shows_result
        is_own = isinstance(self.source, PersonHere)
        self._take_in()
        if trail[: len(old)] != old:
            self._restage()
        elif was_over and stage.match.is_over and trail == old:
            self.shows_result = showed_result
        elif is_own:
            stage.playback.run()
        else:
            stage.playback.run_on()
