"""What only the laid-out page knows: where a table's spots are, and what has scrolled away."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

from flipside.ui.shell.host import Spots

SETTLED_MILLISECONDS = 600
"""By then the pieces have stopped travelling."""


class Measurements:
    def __init__(self) -> None:
        self.changed: Callable[[Spots], None] = lambda spots: None
        self._spots: Spots = {}
        self._in_view: Any = None
        self._timer = 0
        self._look = create_proxy(self._look_now)
        js.window.addEventListener("resize", self._look)

    def watch(self, changed: Callable[[Spots], None]) -> None:
        self.changed, self._spots = changed, {}

    def redrawn(self) -> None:
        js.requestAnimationFrame(self._look)
        js.clearTimeout(self._timer)
        self._timer = js.setTimeout(self._look, SETTLED_MILLISECONDS)

    def _look_now(self, *_event: object) -> None:
        self._scroll_to_mark()
        if layer := js.document.querySelector("[data-over-spots]"):
            spots = _measured(layer)
            if spots != self._spots:
                self._spots = spots
                self.changed(spots)

    def _scroll_to_mark(self) -> None:
        """Scrolls the list alone: `scrollIntoView` would also scroll the post round an embed."""
        marks = js.document.querySelectorAll("[data-scroller] [aria-current]")
        mark = marks.item(marks.length - 1) if marks.length else None
        if mark and mark != self._in_view:
            scroller = mark.closest("[data-scroller]")
            scroller.scrollTop = mark.offsetTop - (scroller.clientHeight - mark.offsetHeight) / 2
        self._in_view = mark


def _measured(layer: Any) -> Spots:
    origin = layer.getBoundingClientRect()
    left, top = origin.x, origin.y
    spots = {}
    for element in layer.parentNode.querySelectorAll("[data-spot]"):
        box = element.getBoundingClientRect()
        if box.width:
            spots[element.dataset.spot.lower()] = box.x - left, box.y - top, box.width, box.height
    return spots
