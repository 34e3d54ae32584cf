"""The author's tools: a title, and a comment, a mark and arrows for the stop on show."""

from functools import partial
from typing import Any

from flipside.core.language import N_, _
from flipside.markup import Child, Node, h
from flipside.studies.node import StudyNode
from flipside.studies.notes import MAX_COMMENT, MAX_TITLE, one_line, paragraphs
from flipside.ui.kit.widgets import icon_button
from flipside.ui.studio.board import StudyBoard
from flipside.ui.studio.pointers import PointerLayer
from flipside.ui.studio.saver import StudySaver

MARK_NAMES = {
    "!!": N_("Brilliant move"),
    "!": N_("Good move"),
    "!?": N_("Interesting move"),
    "?!": N_("Doubtful move"),
    "?": N_("Mistake"),
    "??": N_("Blunder"),
}


class AuthorTools:
    def __init__(self, board: StudyBoard, saver: StudySaver) -> None:
        self.is_open = False
        self.pointers = PointerLayer(board, self.annotate)
        self._board, self._saver = board, saver
        # A study tidies its spaces, which must not happen under the author's cursor.
        self._typed_comment = self._typed_title = ""

    def toggle(self) -> None:
        self.is_open = not self.is_open
        self.pointers.is_drawing = False

    def annotate(self, **changes: Any) -> None:
        self._board.study.annotate(self._board.stop, **changes)
        self._save(is_typing=changes.keys() == {"comment"})

    def draw(self) -> Node:
        stop = self._board.stop
        is_as_typed = paragraphs(self._typed_comment, MAX_COMMENT) == stop.comment
        is_drawing = self.pointers.is_drawing
        return h(
            "section.writer",
            h(
                "textarea",
                key=stop,
                value=self._typed_comment if is_as_typed else stop.comment,
                maxlength=MAX_COMMENT,
                dir="auto",
                placeholder=_("Comment"),
                aria_label=_("Comment"),
                on_input=self._comment,
            ),
            h(
                "div.writer-tools",
                self._marks(stop.move) if stop.move else self.title_input(),
                icon_button(
                    "arrow", _("Arrows and rings"), self.pointers.toggle, aria_pressed=is_drawing
                ),
            ),
        )

    def title_input(self) -> Node:
        title = self._board.study.title
        return h(
            "input",
            type="text",
            value=self._typed_title if one_line(self._typed_title, MAX_TITLE) == title else title,
            maxlength=MAX_TITLE,
            dir="auto",
            placeholder=_("Title"),
            aria_label=_("Title"),
            on_input=self._retitle,
        )

    def _marks(self, move: StudyNode) -> Child:
        return [
            h(
                "button.icon-button",
                mark,
                key=mark,
                type="button",
                title=_(name),
                aria_label=f"{_(name)} {mark}",
                aria_pressed=move.mark == mark,
                on_click=partial(self._mark, "" if move.mark == mark else mark),
            )
            for mark, name in MARK_NAMES.items()
        ]

    def _comment(self, typed: str) -> None:
        self.annotate(comment=typed)
        self._typed_comment = typed

    def _retitle(self, typed: str) -> None:
        self._board.study.title = self._typed_title = typed[:MAX_TITLE]
        self._save(is_typing=True)

    def _mark(self, mark: str) -> None:
        self._board.study.mark(self._board.stop, mark)
        self._save()

    def _save(self, *, is_typing: bool = False) -> None:
        self._board.trial = None  # A move that has been written about is no longer a mere try.
        if is_typing:
            self._saver.typed()
        else:
            self._saver.save()
