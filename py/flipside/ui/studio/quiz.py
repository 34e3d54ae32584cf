"""An author's puzzles, as a reader meets them: what follows one is hidden until it is solved."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flipside.core.language import _
from flipside.studies.node import StudyNode
from flipside.studies.proof import EFFORT
from flipside.ui.kit.markup import Child, h
from flipside.ui.kit.sounds import Cue
from flipside.ui.studio.board import StudyBoard


class Quiz:
    def __init__(self, board: StudyBoard, is_reader: Callable[[], bool]) -> None:
        self._is_reader = is_reader
        """A study's own author is not quizzed."""
        self._board = board
        self._opened = {_steps_to(each) for each in board.stop.ancestry() if each.notes.answers}
        """By their steps, since an undo or another tab replaces every node."""
        self._opened.discard(_steps_to(board.stop))
        self._tried: StudyNode | None = None
        """Where the reader's latest answer led."""
        self._was_shown = False
        self._proved: dict[StudyNode, bool | None] = {}

    def blocks(self, stop: StudyNode | None) -> bool:
        if not (stop and stop.notes.answers and self._is_reader()):
            return False
        return _steps_to(stop) not in self._opened

    def onward(self, stop: StudyNode) -> list[StudyNode]:
        return [] if self.blocks(stop) or self.blocks(stop.previous) else stop.onward()

    @property
    def is_asking(self) -> bool:
        return self.blocks(self._board.stop)

    @property
    def is_wrong(self) -> bool:
        return self.blocks(self._board.stop.previous)

    @property
    def status(self) -> str:
        if self.is_wrong:
            return _("Not that one")
        return _("Solved") if self._board.stop is self._tried and not self._was_shown else ""

    def answer(self, move: str) -> None:
        board, posed = self._board, self._board.stop
        board.play(move, is_trial=True)
        self._tried, self._was_shown = board.stop, False
        if move in posed.notes.answers:
            self._open(posed)
            board.app.sound(Cue.WIN)
            board.arrived()

    def reveal(self) -> None:
        self.answer(self._board.stop.notes.answers[0])
        self._was_shown = True
        self._board.app.taps.page_changed()

    def draw(self) -> Child:
        stop = self._board.stop
        if stop.notes.answers:
            return h("p.puzzle-goal", stop.notes.question or _("Find the best move."), dir="auto")
        if stop is not self._tried or not stop.previous:
            return None
        basis = {
            True: _("A full search proves this answer."),
            False: _("This is the author’s answer. It is not proved."),
            None: _("Looking for a proof…"),
        }
        if self.is_wrong:
            return None if stop.comment else h("p.wrong", h("b", _("That is not the answer.")))
        return h("p.right", h("b", basis[self._proved.get(stop.previous)]))

    def _open(self, posed: StudyNode) -> None:
        board = self._board
        self._opened.add(_steps_to(posed))
        board.revision += 1
        # A link could claim anything, so the reader's own page looks for the proof.
        view = posed.state.view(posed.state.mover or 0)
        checked = partial(self._checked, posed)
        board.app.thinker.ask(view.game, "prove", checked, view=view, effort=EFFORT)

    def _checked(self, posed: StudyNode, proof: list[Any] | None) -> None:
        self._proved[posed] = proof is not None and set(proof[0]) == set(posed.notes.answers)


def _steps_to(stop: StudyNode) -> tuple[str, ...]:
    return tuple(node.step for node in stop.path())
