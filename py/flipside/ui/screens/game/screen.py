"""A game in the library: played with hints and undo."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from flipside.core import language
from flipside.core.language import _
from flipside.markup import Child, Node, h
from flipside.ui.kit.widgets import button, icon_button
from flipside.ui.library.game import SavedGame
from flipside.ui.play.frame import Frame, draw_frame
from flipside.ui.play.game_loop import GameLoop
from flipside.ui.play.saver import LibrarySaver
from flipside.ui.play.sources import PersonElsewhere
from flipside.ui.play.spoilers import mark_copy
from flipside.ui.play.status import points
from flipside.ui.players.marks import HINT, UNDO, Mark, marks_on
from flipside.ui.players.people import FRIEND, is_computer, lone_seat
from flipside.ui.screens.game.progress import is_newcomer, lesson_offer, rival_heading
from flipside.ui.screens.review.habit import reads_reviews
from flipside.ui.shell.app import App
from flipside.ui.shell.screen import Screen

if TYPE_CHECKING:
    from flipside.ui.screens.game.actions import GameActions

HINT_SECONDS = 1.0
SETTLED_SECONDS = 0.5


class GameScreen(Screen):
    def __init__(self, app: App, saved: SavedGame) -> None:
        self._app, self.saved = app, saved
        self.game = saved.match.game.id
        self._saver = LibrarySaver(app, saved)
        self.loop = GameLoop(app, self._saver)
        self.stage = self.loop.stage
        if saved.match.players == 1:
            self.stage.best = app.library.best_solo(self.game)
        self._note: tuple[object, Callable[[], str]] = None, str
        """Words about one turn, which go when its source does."""
        self._hinted: object = None
        self._hint_language: object = None
        self._is_newcomer = is_newcomer(app, saved)
        self._rating = app.library.rating(self.game)

    @property
    def title(self) -> str:
        return self.saved.match.game.title

    @property
    def note(self) -> str:
        turn, words = self._note
        return words() if turn is self.loop.source else ""

    @cached_property
    def _actions(self) -> "GameActions":
        from flipside.ui.screens.game.actions import GameActions

        return GameActions(self._app, self._saver, self.loop)

    def opened(self) -> None:
        saved = self.saved
        is_friends_turn = saved.mover is not None and saved.seats[saved.mover] == FRIEND
        self.loop.open(catch_up=FRIEND in saved.seats and not is_friends_turn)
        if any(map(is_computer, saved.seats)):
            self._app.thinker.warm(saved.match.game.id)
        if self._app.embed is None and saved.mover is not None:
            self._app.later(0, self._review_ahead)
        self._app.later(SETTLED_SECONDS, self._prepare_menu)

    def _prepare_menu(self) -> None:
        """Its code takes a frame to import, which no tap should wait for."""
        from flipside.ui.play.menu import Menu

        Menu(self._app, self._actions.menu)

    def _review_ahead(self) -> None:
        seats = self.saved.seats
        seat = lone_seat(seats)
        if seat is not None and FRIEND not in seats and reads_reviews(self._app.storage):
            from flipside.ui.screens.review.ahead import ReviewAhead

            self.loop.on_change = ReviewAhead(self._app, seat).follow
            self.loop.on_change(self.saved.match)

    def refresh(self) -> None:
        self.loop.refresh()
        if self.stage.suggestion and self._hint_language is not language.current():
            self._hint()

    def record(self) -> str:
        return self.saved.match.dumps()

    def note_record_copied(self) -> None:
        mark_copy(self._app.library, self.saved)

    def draw(self) -> Node:
        frame = Frame(
            self.title,
            heading=rival_heading(self.saved, self._rating),
            full_link=lambda: self._actions.full_link(),
            menu=lambda: self._actions.menu(),
            status=self.loop.waiting_words(),
            note=self.note,
            tools=self._draw_tools(),
            panel=self._draw_panel(),
            table=self.stage.draw_covered_table(),
            cover=self.loop.draw_handover(),
        )
        if self.loop.shows_result:
            frame = self._actions.with_result(frame)
        return draw_frame(self.stage, frame)

    def _draw_tools(self) -> Child:
        def show_result() -> None:
            self.loop.shows_result = True

        is_over = self.saved.mover is None
        return (
            icon_button("review", _("Result"), show_result)
            if is_over
            else icon_button("hint", _("Hint"), self._hint if self.stage.can_move else None),
            icon_button("undo", _("Undo"), None if self._saver.undo_point is None else self._undo),
        )

    def _draw_panel(self) -> Node | None:
        if isinstance(self.loop.source, PersonElsewhere) and self.stage.playback.has_caught_up:
            label, send = _("Send your move"), self._actions.share
            return h(
                "div.actions", button(label, send, kind="primary", glyph="share", data_focus=True)
            )
        if (challenge := self.saved.challenge) and self.saved.mover is not None:
            name, score = challenge.name, challenge.scores[challenge.seat]
            if not name:
                return h("p.to-beat", _("To beat: {score}", score=points(score)))
            return h("p.to-beat", _("To beat: {score} ({name})", score=points(score), name=name))
        return lesson_offer(self.saved) if self._is_newcomer and self.saved.is_untouched else None

    def _tell(self, words: Callable[[], str]) -> None:
        self._note = self.loop.source, words
        self._app.say(words())

    def _undo(self) -> None:
        step = self._saver.undo_point
        if step is None:
            return
        if self.saved.mover is None:
            copy = GameScreen(self._app, self._saver.copy_until(step))
            self._app.rename({"save": copy.saved.id}, replace=False)
            self._app.show(copy)
            copy._tell(
                lambda: _("The result stands. This is a copy of the game, one move earlier.")
            )
            return
        seat = self.saved.match.history[step].mover
        self.loop.change(lambda: self._saver.undo(step))
        if FRIEND in self.saved.seats:
            self._tell(lambda: _("Move taken back. If you had sent it, send your new one too."))
        elif UNDO in marks_on(seat, self.saved.marks):
            self._tell(lambda: _("Move taken back. Cards had been seen, so you set no record."))
        else:
            self._app.say(_("Move taken back."))

    def _hint(self) -> None:
        seat = self.saved.mover
        if seat is None or self._hinted is self.loop.source:
            return
        self.loop.change(lambda: self._saver.mark(Mark(HINT, seat)))
        turn = self._hinted = self.loop.source
        self._hint_language = language.current()

        def show(answer: list[str]) -> None:
            if turn is self.loop.source:
                self._hinted = None
                self.stage.table.cancel()
                self.stage.suggestion, words = answer[:2]
                self._tell(lambda: words)

        self._tell(lambda: _("Thinking of a hint… With a hint, you set no record."))
        view = self.saved.match.state.view(seat)
        self._app.thinker.ask(view.game, "hint", show, view=view, seconds=HINT_SECONDS)
