"""Arrows and rings over the live table, and the taps that draw them."""

import re
from collections.abc import Callable
from functools import partial

from flipside.core.language import _
from flipside.core.words import sentences
from flipside.diagrams.artist import Area, artist_for
from flipside.diagrams.diagram import pointer_words
from flipside.diagrams.pointers import CASING, INK, pointers
from flipside.markup import Child, Node, h
from flipside.ui.shell.host import Spots
from flipside.ui.studio.board import StudyBoard


class PointerLayer:
    def __init__(self, board: StudyBoard, annotate: Callable[..., None]) -> None:
        self.is_drawing = False
        self._board, self._annotate = board, annotate
        self._spots: dict[str, Area] = {}
        self._start: str | None = None

    def measured(self, spots: Spots) -> None:
        """Only the spots that a diagram has too, so that both show the same."""
        pattern = re.compile(artist_for(self._board.study.game.id).spot_pattern)
        self._spots = {name: Area(*box) for name, box in spots.items() if pattern.fullmatch(name)}

    def toggle(self) -> None:
        self.is_drawing = not self.is_drawing
        self.cancel()

    def cancel(self) -> None:
        self._start = None

    @property
    def prompt(self) -> str:
        if self._start:
            return _("Tap the arrow’s end, or the same place for a ring.")
        return _("Tap two places for an arrow. Repeat to remove it.")

    def draw(self) -> Node | None:
        board, notes = self._board, self._board.stop.notes
        if not (self.is_drawing or notes.arrows or notes.rings):
            return None
        return h(
            "div.pointers",
            self._picture() if board.stage.playback.has_caught_up else None,
            [self._target(spot, box) for spot, box in self._spots.items() if self.is_drawing],
            data_over_spots=True,
        )

    def _picture(self) -> Child:
        board, notes, shown = self._board, self._board.stop.notes, self._spots.keys()
        arrows = [arrow for arrow in notes.arrows if shown >= set(arrow)]
        rings = [spot for spot in notes.rings if spot in shown]
        drawn = pointers(arrows, rings, self._spots)
        words = sentences(pointer_words(board.study.game.id, arrows, rings, board.names()))
        return words and h(
            "svg",
            h("path", d=drawn.rings, fill="none", stroke=CASING, stroke_width=drawn.weight * 1.5),
            h("path", d=drawn.rings, fill="none", stroke=INK, stroke_width=drawn.weight),
            h("path", d=drawn.arrows, fill=INK, stroke=CASING, stroke_width=drawn.weight / 3),
            role="img",
            aria_label=words,
        )

    def _target(self, spot: str, box: Area) -> Node:
        board = self._board
        return h(
            "button",
            key=spot,
            type="button",
            style="left:{:.1f}px;top:{:.1f}px;width:{:.1f}px;height:{:.1f}px".format(*box),
            aria_label=artist_for(board.study.game.id).spot_name(spot, board.names()),
            aria_pressed=spot == self._start,
            on_click=partial(self._tap, spot),
        )

    def _tap(self, spot: str) -> None:
        start, notes = self._start, self._board.stop.notes
        self._start = None if start else spot
        if start == spot:
            self._annotate(rings=_toggled(notes.rings, spot))
        elif start:
            self._annotate(arrows=_toggled(notes.arrows, (start, spot)))


def _toggled(items: tuple[object, ...], item: object) -> list[object]:
    return [each for each in items if each != item] if item in items else [*items, item]
