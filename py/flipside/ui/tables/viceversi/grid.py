"""The board's controls: 64 named buttons with one tab stop, which the arrow keys move."""

from collections.abc import Callable, Collection, Mapping
from functools import lru_cache, partial

from flipside.core.language import _
from flipside.markup import Node, h

FILES, RANKS = "abcdefgh", "87654321"
STRIDES = {
    "ArrowLeft": (-1, 0),
    "ArrowRight": (1, 0),
    "ArrowUp": (0, -1),
    "ArrowDown": (0, 1),
    "Home": (-7, 0),
    "End": (7, 0),
    "PageUp": (0, -7),
    "PageDown": (0, 7),
}


class Grid:
    def __init__(self, tap: Callable[[str], None]) -> None:
        self.cursor = "d4"
        self._tap = tap
        self._cell = lru_cache(maxsize=256)(self._draw_cell)

    def steer(self, key: str) -> bool:
        """False if the key is not one that moves the cursor."""
        if key not in STRIDES:
            return False
        right, down = STRIDES[key]
        file, rank = FILES.index(self.cursor[0]) + right, RANKS.index(self.cursor[1]) + down
        self.cursor = FILES[min(max(file, 0), 7)] + RANKS[min(max(rank, 0), 7)]
        return True

    def draw(
        self,
        labels: Mapping[str, str],
        chosen: Collection[str],
        suggested: str | None,
        *,
        holds_focus: bool,
    ) -> Node:
        def cell(square: str) -> Node:
            is_cursor = square == self.cursor
            flags = square in chosen, square == suggested, is_cursor, is_cursor and holds_focus
            return self._cell(square, labels[square], *flags)

        return h(
            "div.vv-grid",
            [h("div", [cell(file + rank) for file in FILES], role="row") for rank in RANKS],
            role="grid",
            aria_label=_("Board"),
            aria_multiselectable=True,
        )

    def _draw_cell(
        self, square: str, label: str, chosen: bool, suggested: bool, cursor: bool, focus: bool
    ) -> Node:
        button = h(
            "button",
            type="button",
            tabindex=0 if cursor else -1,
            aria_label=label,
            data_square=square,
            data_spot=square,
            data_suggested=suggested,
            data_focus=focus,
            on_click=partial(self._press, square),
        )
        return h("div", button, role="gridcell", aria_selected=chosen or None)

    def _press(self, square: str) -> None:
        self.cursor = square
        self._tap(square)
