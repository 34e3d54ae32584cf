"""The numbered list of moves, with each variation set in beneath the move that it replaces."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from flipside.core.language import _, pgettext
from flipside.studies.node import StudyNode
from flipside.studies.notes import NO_NOTES
from flipside.studies.redeal import cards_taken
from flipside.ui.kit.markup import Node, h
from flipside.ui.kit.reuse import Reused
from flipside.ui.studio.board import StudyBoard

DEEPEST_INDENT = 5

Onward = Callable[[StudyNode], list[StudyNode]]


def move_label(board: StudyBoard, stop: StudyNode) -> str:
    """With a seat fixed, it names no card that is hidden from that seat."""
    move, seat = stop.move, board.fixed_seat
    name = pgettext("of a game", "Start")
    if move and move.parent:
        step = move.step if seat is None else move.parent.state.step_seen_by(move.step, seat)
        name = f"{move.number}. {step}{move.mark}"
    return " · ".join([name, *cards_taken(board.study, stop, seat)])


class MoveList:
    """`onward` gives the stops that the reader may know of after a stop."""

    def __init__(self, board: StudyBoard, onward: Onward, go: Callable[[StudyNode], None]) -> None:
        self._board, self._onward, self._go = board, onward, go
        self._drawn = Reused(self._draw)
        self._button = lru_cache(maxsize=4096)(self._draw_button)

    def draw(self, first: StudyNode | None) -> Node:
        """From that stop, or from the start."""
        board = self._board
        return self._drawn(first, board.stop, board.revision, board.fixed_seat)

    def _draw(
        self, first: StudyNode | None, current: StudyNode, _revision: int, _seat: int | None
    ) -> Node:
        root = self._board.study.root
        starts = [first] if first else [root] if root.is_stop else root.onward()

        def button(stop: StudyNode) -> Node:
            label = move_label(self._board, stop)
            return self._button(stop, label, stop is current, stop.notes != NO_NOTES)

        rows = [
            h(
                "p",
                map(button, row),
                key=row[0],
                style=f"--depth:{min(depth, DEEPEST_INDENT)}",
                classes=[bool(depth) and "variation"],
            )
            for depth, row in _rows(starts, self._onward)
        ]
        return h("div.move-list", rows, role="group", aria_label=_("Moves"), data_scroller=True)

    def _draw_button(self, stop: StudyNode, label: str, is_current: bool, has_notes: bool) -> Node:
        return h(
            "button",
            label,
            key=stop,
            translate="no",
            type="button",
            classes=[has_notes and "noted"],
            # One tab stop: the arrow keys go through the rest.
            tabindex=0 if is_current else -1,
            aria_current="step" if is_current else None,
            on_click=partial(self._go, stop),
        )


def _rows(starts: list[StudyNode], onward: Onward) -> Iterator[tuple[int, list[StudyNode]]]:
    """Runs of moves, each with its depth. A run ends at a move that has alternatives."""
    waiting = [(0, starts)]
    while waiting:
        depth, (stop, *others) = waiting.pop()
        row = [stop]
        while not others and (following := onward(stop)):
            stop, *others = following
            row.append(stop)
        yield depth, row
        if others and (following := onward(stop)):
            waiting.append((depth, following))
        waiting += [(depth + 1, [other]) for other in reversed(others)]
