"""Steps through a game, and leads on from the position on show."""

from flipside.coach.comparison import Side
from flipside.core.contract import CHANCE
from flipside.core.language import _
from flipside.core.link import encode
from flipside.core.match import Match
from flipside.core.words import Names
from flipside.ui.dialogs.confirm import confirm
from flipside.ui.kit.widgets import Action
from flipside.ui.library.game import SavedGame
from flipside.ui.play.sight import Sight
from flipside.ui.play.stage import Stage
from flipside.ui.players.people import HUMAN, STAND_IN, is_computer, names_of
from flipside.ui.screens.lines import with_line
from flipside.ui.shell.app import App


class Replay:
    def __init__(self, app: App, match: Match, saved: SavedGame | None) -> None:
        self._app, self.match, self._saved = app, match, saved
        self.sight = Sight(match, saved.seats if saved else (HUMAN,) * match.players)
        self.sight.has_stand_ins = saved is not None and saved.has_stand_ins
        moves = (step for step, played in enumerate(match.history) if played.mover != CHANCE)
        self.stops = [*moves, len(match.history)]
        """How many steps come before each move, and before the end."""
        self.at, self.last = 0, len(self.stops) - 1
        self.line: Side | None = None
        """What is on the table in place of the game, on a stage of its own."""
        self.stage = self.main_stage = Stage(app, self.sight, self.names)
        self.stage.playback.jump(self.step)

    @property
    def step(self) -> int:
        return self.stops[self.at]

    def names(self) -> Names:
        if self._saved:
            return self._saved.names
        return names_of(self.match.game.id, self.sight.seats, self.match.names)

    def go_to(self, stop: int) -> None:
        if self._app.dialog:
            self._app.close_dialog()
        self.stage.playback.jump()
        self.at, self.line, self.stage = stop, None, self.main_stage
        self.stage.table.cancel()
        self.stage.playback.jump(self.stops[stop])

    def forward(self) -> None:
        if self.at < self.last:
            self.go_to(self.at)
            self.at += 1
            self.stage.playback.run(self.step)

    def back(self) -> None:
        self.go_to(max(0, self.at - 1))

    def show_line(self, side: Side) -> None:
        sight = Sight(
            with_line(self.match.until(self.step), side.line), self.sight.seats, is_open=True
        )
        sight.watch(self.sight.seat or 0)
        self.stage.playback.jump(self.step)
        self.line, self.stage = side, Stage(self._app, sight, self.names)
        self.stage.playback.jump(self.step)
        self.stage.playback.run()

    # Going on from the position on show

    @property
    def can_play_on(self) -> bool:
        is_closed = self._saved is not None and self.sight.copies == "closed"
        return not is_closed and (self.at < self.last or not self.match.is_over)

    def ask_to_play_on(self) -> None:
        if self._saved and self.sight.copies == "marked":
            consequence = _("A copy shows what may come, so your own game then sets no record.")
            action = Action("play", _("Play a copy"), self._play_on)
            confirm(self._app, _("Play on from here?"), consequence, action)
        else:
            self._play_on()

    def _play_on(self) -> None:
        self._mark_original()
        own = self.sight.seat
        seats = tuple(
            HUMAN if seat == own else who if is_computer(who) else STAND_IN
            for seat, who in enumerate(self.sight.seats)
        )
        match = self.match.until(self.step)
        match.resigned = ()
        match.deal()
        match.names = tuple(n if seat == own else "" for seat, n in enumerate(match.names))
        self._app.go({"save": self._app.library.try_out(match, seats).id})

    def _mark_original(self) -> None:
        if self._saved and self.sight.copies == "marked":
            self._app.library.mark_look_ahead(self._saved)

    def analyse(self) -> None:
        # A save knows who sat where, and a record does not.
        source = {"save": self._saved.id} if self._saved else {"record": encode(self.match)}
        self._app.go({"analyse": self.match.game.id, **source, "move": str(self.at)})

    def embed(self) -> None:
        self._app.packs.need("studio", self._open_embed)

    def _open_embed(self) -> None:
        from flipside.ui.dialogs.embed import EmbedDialog

        self._app.open_dialog(
            EmbedDialog(self._app, self.sight, steps=self.step, on_copy=self._mark_original)
        )
