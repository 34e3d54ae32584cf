"""Where a game's moves are kept, and so which source each seat has."""

from collections.abc import Callable
from typing import Protocol

from flipside.core.errors import IllegalMove
from flipside.core.language import _
from flipside.core.reveal import shows_hidden_card
from flipside.ui.library.game import GameDetails, SavedGame
from flipside.ui.play.sources import Computer, MoveSource, PersonElsewhere, PersonHere
from flipside.ui.players.marks import BRANCH, UNDO, Mark
from flipside.ui.players.people import FRIEND, HUMAN, ONLINE, is_computer
from flipside.ui.players.rivals import DEFAULT_LEVEL
from flipside.ui.shell.app import App

MOVES_BEFORE_ASKING_TO_KEEP = 6


class GameSaver(Protocol):
    @property
    def game(self) -> SavedGame: ...

    def source(self, seat: int, on_move: Callable[[], None]) -> MoveSource: ...

    def play(self, move: str) -> None:
        """Make the mover's step, and keep it. Raises `Refusal`."""

    def refresh(self) -> bool:
        """Take in what happened elsewhere. Returns whether the game changed."""


class LibrarySaver:
    """Keeps a game in this browser's library, which other tabs share."""

    def __init__(self, app: App, game: SavedGame) -> None:
        self._app, self.game = app, game

    def source(self, seat: int, on_move: Callable[[], None]) -> MoveSource:
        game = self.game
        who = DEFAULT_LEVEL if game.match.has_resigned(seat) else game.seats[seat]
        if is_computer(who):
            view = game.match.state.view(seat)
            return Computer(self._app, view, who, game.opponent_seed, on_move)
        return PersonHere() if who == HUMAN else PersonElsewhere()

    def play(self, move: str) -> None:
        self._check_is_current()
        self.game.match.play(move)
        self._save()
        if self.game.match.move_count >= MOVES_BEFORE_ASKING_TO_KEEP:
            self._app.keep_storage()

    def resign(self, seat: int) -> None:
        self._check_is_current()
        self.game.match.resign(seat)
        self._save()

    def mark(self, *marks: Mark) -> None:
        self._check_is_current()
        self.game.mark(*marks)
        self._save()

    @property
    def undo_point(self) -> int | None:
        """The step of the last move made here, unless a friend has answered it or it is final."""
        match, seats = self.game.match, self.game.seats
        if match.resigned or (match.is_over and (FRIEND in seats or ONLINE in seats)):
            return None
        for step in reversed(range(len(match.history))):
            mover = match.history[step].mover
            if mover >= 0 and not is_computer(seats[mover]):
                return step if seats[mover] == HUMAN else None
        return None

    def undo(self, step: int) -> None:
        self._check_is_current()
        match = self.game.match
        seat = match.history[step].mover
        if any(shows_hidden_card(match, played, seat) for played in match.history[step:][::-1]):
            self.game.mark(Mark(UNDO, seat))
        while len(match.history) > step:
            match.undo()
        self._save()

    def copy_until(self, step: int) -> SavedGame:
        """A result is final, so going back from one starts another game, which sets no record."""
        game = self.game
        details = GameDetails([Mark(BRANCH)], game.numbers)
        return self._app.library.create(game.match.until(step), game.seats, details)

    def refresh(self) -> bool:
        return self._through(self._app.library.refresh)

    def _save(self) -> None:
        self._through(self._app.library.save)

    def _check_is_current(self) -> None:
        if self.refresh():
            raise IllegalMove(_("This game went on elsewhere. Here is how it stands now."))

    def _through(self, exchange: Callable[[SavedGame], object]) -> bool:
        """Returns whether another tab's moves have taken the place of ours."""
        game = self.game
        id, ours = game.id, game.match
        saving = exchange(game)
        if game.id != id:
            self._app.rename({"save": game.id})
        if saving == "forked":
            self._app.alert(
                _("This game also went on elsewhere. Both versions are kept in your library.")
            )
        theirs = game.match
        if theirs is not ours and (theirs.steps, theirs.resigned) == (ours.steps, ours.resigned):
            ours.names, game.match = theirs.names, ours
        return game.match is not ours
