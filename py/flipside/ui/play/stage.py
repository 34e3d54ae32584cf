"""A match on a table: what is on show, and the taps and typing that become a move."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from flipside.core.contract import Event
from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.core.match import Match
from flipside.core.words import Names
from flipside.markup import Child, Node, h
from flipside.ui.kit.reuse import Reused
from flipside.ui.play.log import Log
from flipside.ui.play.playback import Playback
from flipside.ui.play.sight import Sight
from flipside.ui.players.people import seats_here
from flipside.ui.shell.app import App
from flipside.ui.shell.dialog import Dialog, Notice
from flipside.ui.tables.contract import Live, Scene
from flipside.ui.tables.parts import new_table

HANDOVER_SECONDS = 0.7
LOG_LAG_SECONDS = 0.05
GAMES_TO_LEARN_THE_SIGNS = 5


class Stage:
    """Also the table's `Controls`. What kind of screen it serves is all in its settings."""

    def __init__(
        self,
        app: App,
        sight: Sight,
        names: Callable[[], tuple[str, ...]],
        on_rest: Callable[[], None] = lambda: None,
    ) -> None:
        self.app, self.sight, self.names = app, sight, names
        self.on_move: Callable[[str], None] | None = None
        """Takes the mover's step, and may raise `Refusal`. With none, the table only shows."""
        self.suggestion: str | None = None
        self.best: int | None = None
        self.always_aids = False
        self.is_log_open = False
        self.has_skipped = False
        """Whether the player has cut an animation short since their last move."""
        self.typed = ""
        self.table = new_table(self.match.game.id, self)
        self.playback = Playback(app, sight, self.table.pace, self._sound, on_rest)
        self.playback.jump()
        self.log = Log(self.table.picture)
        self._view_of = Reused(lambda state, seat: state.view(seat))
        self._details: Dialog | None = None
        self._games_finished = app.storage.results.tally(self.match.game.id).finished

    @property
    def match(self) -> Match:
        return self.sight.match

    def load(self, match: Match) -> None:
        """Take in another match, or new steps. Follow it with `playback.jump` or `run`."""
        self.sight.match = match
        self.playback.load(match)
        self.table.cancel()
        self.suggestion = None

    def scene(self) -> Scene[Any] | None:
        seat, playback = self.sight.seat, self.playback
        if seat is None and not self.sight.is_onlooker:
            return None
        return Scene(
            self._view_of(playback.state, seat or 0),
            self._names_at_table(),
            self.can_move,
            playback.event,
            playback.recent(),
            self.always_aids or self.app.settings.aids,
            self.suggestion,
            self.best,
            self.match.is_over and playback.is_at_end,
            self.sight.is_onlooker,
            self._is_familiar,
        )

    def _names_at_table(self) -> tuple[str, ...]:
        """The log keeps the name of someone who has resigned. The table says who plays for them."""
        names, match = self.names(), self.match
        if not match.resigned or (match.is_over and match.state.mover is not None):
            return names
        gone = {seat for seat, steps in match.resigned if steps <= self.playback.steps_shown}
        taken_over = (
            _("Computer ({name})", name=name) if seat in gone else name
            for seat, name in enumerate(names)
        )
        return Names(taken_over, names.reader if isinstance(names, Names) else None)

    @property
    def _is_familiar(self) -> bool:
        """At a shared screen, the other person may be new to the game."""
        is_alone = len(seats_here(self.sight.seats)) < 2 and not self.always_aids
        return is_alone and self._games_finished >= GAMES_TO_LEARN_THE_SIGNS

    # Input

    @property
    def can_move(self) -> bool:
        is_in_view = self.playback.is_at_end and self.sight.seat == self.match.state.mover
        return self.on_move is not None and is_in_view and not self.match.is_over

    @property
    def is_awaiting(self) -> bool:
        return self.can_move and not self.app.taps.is_holding

    def commit(self, move: str) -> None:
        if self.is_awaiting:
            self._let_table_go_first()
            self._attempt(move)

    def submit_typed(self) -> None:
        if not self.typed.strip():
            return
        if not self.can_move and not self.playback.is_at_rest:
            self.playback.skip()
        if self.match.is_over:
            self.refuse(_("The game is over."))
        elif not self.can_move:
            self.refuse(_("It is not your move just now."))
        elif self._attempt(self.typed):
            self.typed = ""

    def _attempt(self, move: str) -> bool:
        assert self.on_move
        self.has_skipped = False
        self.app.messages.calm()
        try:
            self.on_move(self.match.game.spell(move))
        except Refusal as refusal:
            self.refuse(str(refusal))
            return False
        self.app.hold_taps()
        return True

    def _let_table_go_first(self) -> None:
        """The log, which a phone does not even show, stays as it is for a frame or two."""
        if self.app.tempo:
            self.log.is_held = True
            self.app.later(LOG_LAG_SECONDS, lambda: setattr(self.log, "is_held", False))

    @property
    def can_skip(self) -> bool:
        return not (self.app.taps.is_holding or self.can_move or self.playback.is_at_rest)

    def skip(self) -> None:
        """Cut the animations short. A tap that does so may select, but not move unseen."""
        self.app.hold_taps()
        self.has_skipped = True
        self.playback.skip()

    def cancel(self) -> None:
        self.is_log_open = False
        self.table.cancel()

    # Passing the device

    def hand_over(self) -> None:
        self.sight.hand_over()
        self._let_table_go_first()

    def draw_covered_table(self) -> Node | None:
        """The table as the next player will first see it, but with only what an onlooker may.

        It waits under the hand-over, so that lifting that has little left to build.
        """
        seat = self.sight.awaited_seat
        if seat is None:
            return None
        unwatched = self.match.history[self.sight.steps_watched(seat) :]
        view = self._view_of(unwatched[0].beats[0].state if unwatched else self.match.state, seat)
        names = self._names_at_table()
        return self.table.draw(Scene(view, names, False, None, (), False, None, is_onlooker=True))

    def put_hand_away(self) -> None:
        """Show no seat's view, and leave no trace of the last one."""
        self.sight.hide()
        self.typed = ""
        self.log.is_held = False
        self.app.messages.hush()
        if self._details and self.app.dialog is self._details:
            self.app.close_dialog()
        # The tap that brought the screen up must not also lift it.
        self.app.hold_taps(HANDOVER_SECONDS)

    # The rest of the table's controls

    def refuse(self, why: str) -> None:
        self.app.alert(why)

    def say(self, words: str) -> None:
        self.app.say(words)

    def inform(self, title: str, *content: Child | Live) -> None:
        def draw() -> Child:
            scene = self.scene()
            return scene and [part(scene) if callable(part) else part for part in content]

        self._details = Notice(title, draw)
        self.app.open_dialog(self._details)

    def describe(self, status: str) -> None:
        if scene := self.scene():
            sentences = [status, *self.table.describe(scene)]
            self.inform(_("The position"), [h("p", sentence) for sentence in sentences])

    def _sound(self, event: Event) -> None:
        self.app.sound(self.table.cue(event))
