"""The analysis board. A study is the same board, with words on it."""

from flipside.core.language import _
from flipside.diagrams.diagram import turn_words
from flipside.markup import Child, Node, h
from flipside.studies.node import StudyNode
from flipside.ui.kit.reuse import Reused
from flipside.ui.kit.widgets import Action, icon_button
from flipside.ui.play.frame import Frame, draw_frame
from flipside.ui.shell.dialog import Sheet
from flipside.ui.shell.links import Link
from flipside.ui.shell.screen import Screen
from flipside.ui.storage.studies import StoredStudy
from flipside.ui.studio.author_tools import AuthorTools
from flipside.ui.studio.board import StudyBoard
from flipside.ui.studio.book import OpeningBook
from flipside.ui.studio.engine import Engine
from flipside.ui.studio.menu import StudyMenu
from flipside.ui.studio.moves import MoveList
from flipside.ui.studio.panel import draw_notes, draw_steering
from flipside.ui.studio.quiz import Quiz
from flipside.ui.studio.saver import StudySaver
from flipside.ui.studio.variation_tools import VariationTools


class StudyScreen(Screen):
    """`stored` is the reader's own study. With `is_puzzle`, only what follows the stop is shown."""

    seeks_proofs = True

    def __init__(
        self, board: StudyBoard, stored: StoredStudy | None = None, *, is_puzzle: bool = False
    ) -> None:
        self.board, self._app, self.game = board, board.app, board.study.game.id
        self.stage = board.stage
        self._first = board.stop if is_puzzle else None
        self._may_edit = board.app.embed is None and not is_puzzle
        self._is_for_reading = not self._may_edit and bool(board.study.start.children)
        self._saver = StudySaver(board.app, board, stored)
        self._author_tools = AuthorTools(board, self._saver)
        self._quiz = Quiz(board, seeks_proofs=self.seeks_proofs)
        self._engine = Engine(board.app)
        self._book = OpeningBook(board.app)
        self._variation_tools = VariationTools(board, self._saver)
        self._list = MoveList(board, self._quiz.onward, self._pick_from_list)
        self._menu = StudyMenu(board, self._saver, self._author_tools)
        self._words_found = Reused(self._find_words)
        board.arrived = self._arrived

    @property
    def title(self) -> str:
        return self.board.study.title or (_("Puzzle") if self._first else _("Analysis"))

    def opened(self) -> None:
        self._app.host.watch_spots(self._app.handler(self._author_tools.pointers.measured))
        if self._may_edit:
            self._app.thinker.warm(self.board.study.game.id)
        self._arrived()

    def refresh(self) -> None:
        self._saver.follow_other_tab()

    def put_down(self) -> None:
        self._saver.store_typing()

    def record(self) -> str:
        return self.board.study.dumps()

    # Moving

    def _arrived(self) -> None:
        self._author_tools.pointers.cancel()
        if self._author_tools.is_open and not self._may_write:
            self._author_tools.toggle()
        self._consider()
        self._note_place()
        # Quick taps may step along a line, but not on through a fork or a puzzle.
        if self._quiz.is_asking or len(self.board.stop.onward()) > 1:
            self._app.taps.page_changed()

    def _note_place(self) -> None:
        self._saver.moved()

    def _consider(self) -> None:
        state = self.board.stop.state
        is_open = state.mover is not None and self._engine_may_look
        view = state.view(state.mover or 0) if is_open else None
        self._engine.consider(view)
        self._book.consider(view if self._shows_book else None)

    @property
    def _shows_book(self) -> bool:
        """Notes and the engine need its room. A game of chance has no book."""
        is_bare = not (self._author_tools.is_open or self._has_words)
        has_room = self._may_edit and is_bare and not self._engine.is_on
        return has_room and not self.board.study.game.has_chance

    @property
    def _takes_moves(self) -> bool:
        return not (self._author_tools.pointers.is_drawing or self._quiz.is_wrong)

    @property
    def _engine_may_look(self) -> bool:
        return self.stage.sight.may_review and not self.board.is_puzzling

    @property
    def _may_write(self) -> bool:
        return self._may_edit and not self.board.keeps_secrets

    def _play(self, move: str) -> None:
        if self._quiz.is_asking:
            self._quiz.answer(move)
        elif self.board.play(move, is_trial=self._is_for_reading):
            self._saver.keep_moves()

    def _pick_from_list(self, stop: StudyNode) -> None:
        self.board.go(stop)
        if self._app.dialog:
            self._app.close_dialog()

    @property
    def _back(self) -> StudyNode | None:
        return None if self.board.stop is self._first else self.board.stop.previous

    def _on_key(self, key: str) -> bool:
        stop, onward = self.board.stop, self._quiz.onward
        beside = onward(self._back) if self._back else []
        target: StudyNode | None = None
        match key:
            case "ArrowLeft":
                target = self._back
            case "ArrowRight":
                target = next(iter(onward(stop)), None)
            case "ArrowUp" | "ArrowDown" if len(beside) > 1:
                target = beside[
                    (beside.index(stop) + (1 if key == "ArrowDown" else -1)) % len(beside)
                ]
            case "Home":
                target = self._first or self.board.study.start
            case "End":
                target = stop
                while following := onward(target):
                    target = following[0]
            case "Escape" if self._author_tools.pointers.is_drawing:
                self._author_tools.pointers.toggle()
            case _:
                return False
        if target and target is not stop:
            self.board.go(target)
        return True

    # Drawing

    def draw(self) -> Node:
        board, pointers = self.board, self._author_tools.pointers
        stage = board.stage
        stage.on_move = self._play if self._takes_moves else None
        stage.suggestion = self._engine.best_move if stage.can_move else None
        frame = Frame(
            self.title,
            self._full_link,
            self._actions,
            status=self._status(),
            note=pointers.prompt if pointers.is_drawing else "",
            tools=self._draw_tools(),
            panel=self._draw_panel(),
            cover=pointers.draw(),
            on_key=self._on_key,
            layout="studio",
        )
        return draw_frame(stage, frame)

    def _actions(self) -> list[Action]:
        return self._menu.authors_actions() if self._may_edit else self._menu.readers_actions()

    def _status(self) -> str:
        if self._author_tools.pointers.is_drawing:
            return _("Arrows and rings")
        scene = self.stage.scene()
        if self._quiz.status or not (scene and scene.can_move):
            return self._quiz.status
        if self._has_words:
            return turn_words(scene.view, scene.names)  # A reader is not urged to move.
        # The table says whose move it is, so the prompt needs no name.
        return self.stage.table.prompt(scene)

    def _draw_tools(self) -> Child:
        def toggle_engine() -> None:
            self._engine.is_on = not self._engine.is_on
            self._consider()

        author_tools = self._author_tools
        toggle = toggle_engine if self._engine_may_look else None
        return (
            icon_button("gauge", _("Engine"), toggle, aria_pressed=self._engine.is_on),
            icon_button(
                "pencil",
                _("Write notes"),
                author_tools.toggle if self._may_write else None,
                aria_pressed=author_tools.is_open,
            )
            if self._may_edit
            else None,
        )

    def _draw_panel(self) -> Node:
        board = self.board
        mover = board.names()[board.stop.state.mover or 0]
        notes = None
        if self._author_tools.is_open:
            notes = self._author_tools.draw()
        elif self._has_words:
            notes = draw_notes(board, self._quiz)
        # A line could run on through a puzzle.
        engine = self._engine.draw(mover, self._play, shows_lines=not board.unsolved)
        return h(
            "div.study",
            engine if self._engine.is_on else self._shows_book and self._book.draw(self._play),
            notes,
            h("div.study-moves", self._draw_moves()),
            draw_steering(board, self._quiz, self._back, self._open_list),
        )

    def _draw_moves(self) -> Child:
        tools = self._variation_tools.draw() if self._may_write else None
        return self._list.draw(self._first), tools

    @property
    def _has_words(self) -> bool:
        """If any stop has words they all get the room, so that the table keeps its size."""
        return self._words_found(self.board.shape, self.board.study.notes_size)

    def _find_words(self, _shape: int, _notes_size: int) -> bool:
        nodes = self.board.study.root.walk()
        return bool(self.board.stop.comment) or any(
            node.mark or node.comment or node.notes.answers for node in nodes
        )

    def _open_list(self) -> None:
        self._app.open_dialog(Sheet(_("Moves"), self._draw_moves))

    def _full_link(self) -> Link:
        link = {**self._saver.link(), **self.board.place(self._first)}
        return {**link, "view": "puzzle"} if self._first else link
