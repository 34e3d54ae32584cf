"""Promotes and deletes variations. The latest deletion can be taken back."""

from flipside.core.language import _
from flipside.markup import Node, h
from flipside.studies.node import StudyNode
from flipside.studies.study import Study
from flipside.ui.kit.widgets import button
from flipside.ui.studio.board import StudyBoard
from flipside.ui.studio.saver import StudySaver


class VariationTools:
    def __init__(self, board: StudyBoard, saver: StudySaver) -> None:
        self._board, self._saver = board, saver
        self._before: tuple[int, StudyNode | None, str] = (-1, None, "")
        """The revision and the stop that a deletion led to, and the study's text until then."""

    def draw(self) -> Node:
        stop = self._board.stop
        can_delete = stop is not self._board.study.start
        can_undo = self._before[:2] == (self._board.revision, stop)
        return h(
            "div.pruning",
            button(
                _("Promote"), self._promote, kind="quiet", glyph="upload", disabled=not stop.branch
            ),
            button(_("Undo"), self._undo, kind="quiet", glyph="undo", key="delete")
            if can_undo
            else button(
                _("Delete from here"),
                self._delete,
                kind="quiet",
                glyph="delete",
                key="delete",
                disabled=not can_delete,
            ),
        )

    def _promote(self) -> None:
        self._board.study.promote(self._board.stop)
        self._saver.moves_changed()
        self._saver.moved()

    def _delete(self) -> None:
        board, text = self._board, self._board.study.dumps()
        board.trial = None
        board.go(board.study.delete(board.stop))
        self._saver.moves_changed()
        self._before = board.revision, board.stop, text
        board.app.taps.page_changed()

    def _undo(self) -> None:
        self._board.replace(Study.loads(self._before[2]))
        self._board.app.taps.page_changed()
        self._saver.moves_changed()
