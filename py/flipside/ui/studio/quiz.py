"""An author's puzzles, as a reader meets them: what follows one is hidden until it is solved."""

from functools import partial
from typing import Any

from flipside.core.language import _
from flipside.markup import Child, h
from flipside.studies.node import StudyNode
from flipside.studies.proof import EFFORT
from flipside.ui.kit.sounds import Cue
from flipside.ui.studio.board import StudyBoard

REPLY_SECONDS = 0.7


class Quiz:
    def __init__(self, board: StudyBoard, *, seeks_proofs: bool = True) -> None:
        self._board, self._seeks_proofs = board, seeks_proofs
        self._tried: StudyNode | None = None
        """Where the reader's latest answer led."""
        self._was_shown = False
        self._proved: dict[StudyNode, bool | None] = {}

    def onward(self, stop: StudyNode) -> list[StudyNode]:
        if not (unsolved := self._board.unsolved):
            return stop.onward()
        is_refuted = stop is self._board.stop and self.is_wrong
        return [] if stop in unsolved or stop.previous in unsolved or is_refuted else stop.onward()

    @property
    def is_asking(self) -> bool:
        return self._board.stop in self._board.unsolved

    @property
    def is_wrong(self) -> bool:
        return self._board.wrong_answer is not None

    @property
    def status(self) -> str:
        if self.is_wrong:
            return _("Not that one")
        if self._board.stop is not self._tried or self._was_shown:
            return ""
        return _("Right so far") if self._sequel else _("Solved")

    def answer(self, move: str, *, is_shown: bool = False) -> None:
        board, posed = self._board, self._board.stop
        is_right = move in posed.notes.answers
        if is_right:
            self._open(posed)
        if not is_right and (refuted := posed.child(move)):
            board.go_with_reply(refuted.stop)
        else:
            board.play(move, is_trial=True)
        self._tried, self._was_shown = board.stop, is_shown
        if not is_right:
            return
        if not (sequel := self._sequel):
            board.app.sound(Cue.WIN)
        elif not board.stop.comment:
            board.app.later(REPLY_SECONDS, partial(self._reply, sequel))

    def reveal(self) -> None:
        self.answer(self._board.stop.notes.answers[0], is_shown=True)
        self._board.app.taps.page_changed()

    @property
    def _sequel(self) -> StudyNode | None:
        """The same puzzle's next move: one that is asked for straight after the reply."""
        stop = self._board.stop
        solver = stop.previous and stop.previous.state.mover
        asked = (reply for reply in stop.onward() if reply in self._board.unsolved)
        return next((reply for reply in asked if reply.state.mover == solver), None)

    def _reply(self, sequel: StudyNode) -> None:
        if self._board.stop is sequel.previous:
            self._board.go(sequel)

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
        if wrong := self._board.wrong_answer:
            return None if wrong.comment else h("p.wrong", h("b", _("That is not the answer.")))
        return h("p.right", h("b", basis[self._proved.get(stop.previous)]))

    def _open(self, posed: StudyNode) -> None:
        board = self._board
        board.unsolved.solve(posed)
        board.revision += 1
        if not self._seeks_proofs:
            return
        # A link could claim anything, so the reader's own page looks for the proof.
        view = posed.state.view(posed.state.mover or 0)
        checked = partial(self._checked, posed)
        board.app.thinker.ask(view.game, "prove", checked, view=view, effort=EFFORT)

    def _checked(self, posed: StudyNode, proof: list[Any] | None) -> None:
        self._proved[posed] = proof is not None and set(proof[0]) == set(posed.notes.answers)
