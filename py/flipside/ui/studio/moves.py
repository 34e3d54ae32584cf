"""The numbered list of moves, with each variation set in beneath the move that it replaces."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from flipside.core.language import _, pgettext
from flipside.markup import Node, h
from flipside.studies.node import StudyNode
from flipside.studies.notes import NO_NOTES
from flipside.studies.redeal import cards_taken
from flipside.ui.kit.reuse import Reused
from flipside.ui.studio.board import StudyBoard

DEEPEST_INDENT = 5
PART = 80
"""Moves are drawn so many at a time: the part with the stop on show, and one on each side."""

Onward = Callable[[StudyNode], list[StudyNode]]


def move_label(board: StudyBoard, stop: StudyNode) -> str:
    """With a seat fixed, it names no card that is hidden from that seat."""
    move, seat = stop.move, board.fixed_seat
    name = pgettext("of a game", "Start")
    if move and move.parent:
        step = move.step if seat is None else move.parent.state.step_seen_by(move.step, seat)
        name = f"{move.number}. {step}{move.mark}"
    return " · ".join([name, *cards_taken(board.study, stop, seat)])


class ListedMove(NamedTuple):
    row: int
    depth: int
    stop: StudyNode


class MoveList:
    """`onward` gives the stops that the reader may know of after a stop.

    Only the part round the stop on show is drawn, so a step takes as long in any study.
    """

    def __init__(self, board: StudyBoard, onward: Onward, go: Callable[[StudyNode], None]) -> None:
        self._board, self._onward, self._go = board, onward, go
        self._drawn, self._listed = Reused(self._draw), Reused(self._list)
        self._part = lru_cache(maxsize=8)(self._draw_part)
        self._button = lru_cache(maxsize=1024)(self._draw_button)
        self._moves: list[ListedMove] = []
        self._shown = board.stop, False

    def draw(self, first: StudyNode | None) -> Node:
        """From that stop, or from the start."""
        board, stop = self._board, self._board.stop
        # Typing changes the list only by giving the stop on show its first note, or taking it away.
        was, self._shown = self._shown, (stop, stop.notes != NO_NOTES)
        if was == (stop, stop.notes == NO_NOTES):
            self._part.cache_clear()
        return self._drawn(first, *self._shown, board.shape, board.fixed_seat)

    def _list(
        self, first: StudyNode | None, _shape: int, _seat: int | None
    ) -> dict[StudyNode, int]:
        """Lists the moves afresh, and returns each stop's place among them."""
        root = self._board.study.root
        starts = [first] if first else [root] if root.is_stop else root.onward()
        rows = enumerate(_rows(starts, self._onward))
        self._moves = [ListedMove(at, depth, stop) for at, (depth, row) in rows for stop in row]
        self._part.cache_clear()
        return {move.stop: place for place, move in enumerate(self._moves)}

    def _draw(
        self,
        first: StudyNode | None,
        current: StudyNode,
        _is_noted: bool,
        shape: int,
        seat: int | None,
    ) -> Node:
        places = self._listed(first, shape, seat)
        # A wrong answer to a puzzle is not listed.
        place = next((places[stop] for stop in current.ancestry() if stop in places), 0)
        here, count = place - place % PART, len(self._moves)
        start = max(0, min(here - PART, count - 1 - (count - 1) % PART - 2 * PART))
        end = start + 3 * PART
        return h(
            "div.move-list",
            self._draw_way(_("Earlier moves"), start - 1) if start else None,
            [self._part(at, current if at == here else None) for at in range(start, end, PART)],
            self._draw_way(_("Later moves"), end) if end < count else None,
            role="group",
            aria_label=_("Moves"),
            data_scroller=True,
        )

    def _draw_way(self, label: str, place: int) -> Node:
        go = partial(self._go, self._moves[place].stop)
        return h("p", h("button", label, type="button", on_click=go), key=label)

    def _draw_part(self, start: int, current: StudyNode | None) -> list[Node]:
        def button(stop: StudyNode) -> Node:
            label = move_label(self._board, stop)
            return self._button(stop, label, stop is current, stop.notes != NO_NOTES)

        rows = (list(row) for _at, row in groupby(self._moves[start : start + PART], itemgetter(0)))
        return [
            h(
                "p",
                (button(move.stop) for move in row),
                key=row[0].stop,
                style=f"--depth:{min(row[0].depth, DEEPEST_INDENT)}",
                classes=[bool(row[0].depth) and "variation"],
            )
            for row in rows
        ]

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
