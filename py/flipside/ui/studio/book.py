"""The opening book's moves in the position on show, each with its chances."""

from collections.abc import Callable
from functools import partial

from flipside.core.contract import View
from flipside.core.language import _
from flipside.core.words import percent
from flipside.markup import Node, h
from flipside.ui.shell.app import App


class OpeningBook:
    def __init__(self, app: App) -> None:
        self._app = app
        self._view: View | None = None
        self._moves: list[tuple[str, float]] = []
        self._is_open = False
        """It keeps its room while the worker answers, so that the table does not jump."""

    def consider(self, view: View | None) -> None:
        if view != self._view:
            self._view, self._moves = view, []
            self._is_open &= view is not None
            if view:
                self._app.thinker.ask(view.game, "book", partial(self._answered, view), view=view)

    def draw(self, play: Callable[[str], None]) -> Node | None:
        def pick(move: str) -> None:
            self._app.taps.page_changed()
            play(move)

        buttons = [
            h(
                "button",
                h("span", percent(chances)),
                " ",
                h("b", move),
                key=place,
                translate="no",
                type="button",
                on_click=partial(pick, move),
            )
            for place, (move, chances) in enumerate(self._moves)
        ]
        title = _("Opening book")
        book = h("section.engine", h("h2", title), h("div.book-moves", buttons), aria_label=title)
        return book if self._is_open else None

    def _answered(self, view: View, moves: list[tuple[str, float]]) -> None:
        if view == self._view:
            self._moves, self._is_open = moves, bool(moves)
