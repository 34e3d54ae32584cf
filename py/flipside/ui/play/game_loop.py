"""A game being played: a move goes from its source to the saver, and then onto the stage."""

from collections.abc import Callable

from flipside.core.errors import Refusal
from flipside.core.match import Match
from flipside.markup import Node
from flipside.ui.kit.reuse import Reused
from flipside.ui.kit.sounds import Cue
from flipside.ui.play.frame import draw_handover
from flipside.ui.play.saver import GameSaver
from flipside.ui.play.sight import Sight
from flipside.ui.play.sources import MoveSource, PersonHere
from flipside.ui.play.stage import Stage
from flipside.ui.players.people import seats_here
from flipside.ui.shell.app import App


class GameLoop:
    def __init__(self, app: App, saver: GameSaver) -> None:
        self._app, self._saver = app, saver
        self._sight = Sight(saver.game.match, saver.game.seats)
        self._names: Reused[object, tuple[str, ...]] = Reused(lambda _facts: saver.game.names)
        self.stage = Stage(app, self._sight, self.names, self._at_rest)
        self.source: MoveSource | None = None
        self.shows_result = False
        self.on_change: Callable[[Match], None] = lambda _match: None

    def names(self) -> tuple[str, ...]:
        game = self._saver.game
        return self._names((game.seats, game.match.names))

    def open(self, *, catch_up: bool = False) -> None:
        """Show the game as it stands, or with what has happened since the reader last moved."""
        self._take_in()
        self._restage()
        if catch_up:
            self._catch_up()

    def play(self, move: str) -> None:
        self.change(lambda: self._saver.play(move))

    def change(self, through_saver: Callable[[], None]) -> None:
        try:
            through_saver()
        except Refusal:
            # It may have been refused because the game had gone on elsewhere.
            if self._saver.game.match is not self.stage.match:
                self.follow()
            raise
        self.follow()

    def follow(self) -> None:
        """The saver's game has changed. Play out what was added, or else show it afresh."""
        playback, sight = self.stage.playback, self._sight
        goes_on = playback.is_continued_by(self._saver.game.match)
        self._take_in()
        if goes_on:
            is_hurried = self.stage.has_skipped and bool(seats_here(sight.seats))
            playback.run(sight.steps_to_watch, hurry=is_hurried)
        else:
            self._restage()

    def refresh(self) -> None:
        if self._saver.refresh():
            self.follow()

    @property
    def is_a_win(self) -> bool:
        return any(seat in seats_here(self._sight.seats) for seat in self.stage.match.winners)

    def waiting_words(self) -> str:
        mover = self._saver.game.mover
        if mover is None or self.source is None or not self.stage.playback.is_at_rest:
            return ""
        return self.source.waiting_words(self.names()[mover])

    def draw_handover(self) -> Node | None:
        def lift() -> None:
            self._app.hold_taps()
            self.stage.hand_over()
            self._catch_up()

        return draw_handover(self.stage, lift)

    def _take_in(self) -> None:
        game = self._saver.game
        self._sight.seats = game.seats
        self.stage.load(game.match)
        self.shows_result = False
        mover = game.mover
        self.source = None if mover is None else self._saver.source(mover, self._take_sources_move)
        self.stage.on_move = self.play if isinstance(self.source, PersonHere) else None
        self.on_change(game.match)

    def _restage(self) -> None:
        self.stage.playback.jump()
        self.shows_result = self.stage.match.is_over
        self._turn_to_mover()

    def _catch_up(self) -> None:
        if (seat := self._sight.seat) is not None:
            self.shows_result = False
            self.stage.playback.jump(self._sight.steps_watched(seat))
            self.stage.playback.run()

    def _turn_to_mover(self) -> None:
        had_hand = self._sight.seat is not None
        if not self.stage.playback.is_at_end:
            self._sight.hide()
            self.stage.playback.jump()
        self._sight.turn_to_mover()
        if had_hand and self._sight.seat is None:
            self.stage.put_hand_away()

    def _at_rest(self) -> None:
        if self.stage.match.is_over:
            self.shows_result = True
            self._app.taps.page_changed()
            self._app.sound(Cue.WIN if self.is_a_win else Cue.END)
        else:
            self._turn_to_mover()
            self._take_sources_move()

    def _take_sources_move(self) -> None:
        move = self.source.move if self.source else None
        if move is None or not self.stage.playback.is_at_rest:
            return
        if self._saver.refresh():
            self.follow()
        else:
            self.play(move)
