"""One position of a chapter, on the study's screen, with a single way onward."""

from collections.abc import Callable
from functools import partial

from flipside.core import language
from flipside.core.language import _
from flipside.core.words import Names
from flipside.courses.chapter import PARAGRAPH_BREAK, Chapter
from flipside.markup import Child, Node, h
from flipside.studies.node import StudyNode
from flipside.studies.study import Study
from flipside.ui.kit.widgets import Action, button, icon_button
from flipside.ui.screens.exercise import solvers_names
from flipside.ui.screens.learning import course_link
from flipside.ui.shell.app import App
from flipside.ui.shell.links import PUZZLE_THEME, Link
from flipside.ui.storage.entries import Noted
from flipside.ui.studio.board import StudyBoard
from flipside.ui.studio.screen import StudyScreen


class ChapterBoard(StudyBoard):
    """The reader keeps to the seat that is to move at the start."""

    def __init__(self, app: App, study: Study, posed: StudyNode) -> None:
        self._solver = posed.state.mover or 0
        super().__init__(app, study, posed, self._solver, is_own=False)

    def names(self) -> Names:
        return solvers_names(self._solver, self.study.setup.players)


class ChapterScreen(StudyScreen):
    """The example goes from its position to a tempting move, and then to the best one.

    A comment is shown a paragraph at a time, so that a phone's table keeps its room.
    """

    seeks_proofs = False

    def __init__(self, app: App, chapter: Chapter, index: int) -> None:
        self._chapter, self._index = chapter, index
        self._paragraph, self._spoken = 0, language.current()
        study, self._posed = chapter.part(index)
        super().__init__(ChapterBoard(app, study, self._posed), is_puzzle=True)
        self._best, self._tempting, *_others = self._posed.onward()

    @property
    def title(self) -> str:
        return self._chapter.title

    def refresh(self) -> None:
        """A study's words are in the language in which it was made."""
        if self._spoken is not language.current():
            self._spoken = language.current()
            _study, reworded = self._chapter.part(self._index)
            for node, twin in zip(self._posed.walk(), reworded.walk(), strict=True):
                if twin.comment:
                    self.board.study.annotate(node, comment=twin.comment)

    def _note_place(self) -> None:
        """The address names the position, and stays."""
        self._paragraph = 0
        is_last = self._index == len(self._chapter.positions) - 1
        if is_last and self._choice is self._best and self._app.embed is None:
            self._app.storage.chapters.put(self._chapter.game, {self._chapter.id: Noted()})

    def _full_link(self) -> Link:
        return self._link_to(self._index)

    def _link_to(self, index: int) -> Link:
        game, id = self._chapter.game, self._chapter.id
        if index == len(self._chapter.positions):
            return course_link(game)
        return {**course_link(game, id), "page": str(index + 1)}

    @property
    def _choice(self) -> StudyNode | None:
        """The move that has been made from the position."""
        return next(
            (way for way in self._posed.onward() if way in self.board.stop.ancestry()), None
        )

    @property
    def _paragraphs(self) -> list[str]:
        return (self._choice or self._posed).comment.split(PARAGRAPH_BREAK)

    def _read(self, paragraph: int) -> None:
        self._paragraph = paragraph
        self._app.taps.page_changed()

    @property
    def _takes_moves(self) -> bool:
        return self._quiz.is_asking

    def _show(self, way: StudyNode) -> None:
        """With no reply, so that the pointers show what the move itself has done."""
        self.board.go(self._posed)
        self.board.go(way)
        self._app.taps.page_changed()

    # Drawing

    def _actions(self) -> list[Action]:
        game, go = self._chapter.game, self._app.go
        theme = {"puzzles": game, PUZZLE_THEME: self._chapter.id}
        return [
            Action("learn", _("All chapters"), partial(go, course_link(game), replace=True)),
            Action("puzzle", _("Puzzles on this idea"), partial(go, theme)),
        ] * (self._app.embed is None)

    def _status(self) -> str:
        if self._choice is None:
            return "" if self._index else _("An example")
        if self._choice is self._best:
            return self._quiz.status or _("The best move")
        return _("Not that one") if self._index else _("A tempting move")

    def _draw_tools(self) -> Child:
        return None

    def _draw_panel(self) -> Node:
        words, count = self._paragraphs[self._paragraph], len(self._chapter.positions)
        is_first = not (self._index or self._choice or self._paragraph)
        label = is_first and h("p.small", _("Written by a model."))
        back: Callable[[], None] | None = None
        if self._paragraph:
            back = partial(self._read, self._paragraph - 1)
        elif self._index:
            back = partial(self._turn_to, self._index - 1)
        elif self._choice:
            back = partial(self.board.go, self._posed)
        return h(
            "div.study.chapter",
            h("progress", value=self._index + 1, max=count, aria_label=_("Chapter progress")),
            h(
                "div.study-notes",
                h("div", h("p", words), label, key=words),
                role="region",
                aria_label=_("Comment"),
                aria_live="polite",
                tabindex=0,
            ),
            h(
                "div.steering",
                icon_button("back", _("Previous page"), back),
                h("div.ways-on", self._draw_onward()),
            ),
        )

    def _draw_onward(self) -> Node:
        label, choice = _("Next"), self._choice
        if self._quiz.is_asking:
            return button(_("Show the answer"), self._quiz.reveal, glyph="eye", key="answer")
        if self._paragraph < len(self._paragraphs) - 1:
            go = partial(self._read, self._paragraph + 1)
        elif choice is self._best or (self._index and not choice):
            go = partial(self._turn_to, self._index + 1)
        elif self._index:
            label, go = _("Try again"), partial(self.board.go, self._posed)
        else:
            go = partial(self._show, self._best if choice else self._tempting)
        return button(label, go, kind="primary", key=0)

    def _turn_to(self, index: int) -> None:
        self._app.go(self._link_to(index), replace=True)
