"""Slides each piece from where it was before a redraw to where it is after.

A piece is an element made with `piece="name"`. A new one sets out from the element whose
`data-anchor` matches its `data-from`. Only `translate` and `scale` are animated, which leaves
`transform` and `rotate` for a table's own styles.
"""

from collections.abc import Iterable
from typing import Any

from js import JSON

from flipside.ui.markup import Node

MILLISECONDS = 380
EASING = "cubic-bezier(.3,.1,.2,1)"

Place = tuple[float, float, float]
"""The centre's x and y, and the width."""


class Travel:
    def __init__(self, root: Any, disturbed: Iterable[Node]) -> None:
        self._root = root
        self._origins: dict[str, Place] = {}
        for node in (node for top in disturbed for node in top.walk()):
            if piece := node.attributes.get("data-piece"):
                element = self._piece(piece)
                if not element and (anchor := node.attributes.get("data-from")):
                    element = root.querySelector(f'[data-anchor="{anchor}"]')
                if element:
                    self._origins[piece] = _place(element)

    def start(self, tempo: float) -> None:
        # Measure every piece before moving any, so that the browser lays out only once.
        arrivals = [
            (element, origin, _place(element))
            for piece, origin in self._origins.items()
            if (element := self._piece(piece))
        ]
        for element, (x, y, width), (new_x, new_y, new_width) in arrivals:
            distance = abs(x - new_x) + abs(y - new_y)
            if distance < 2 or not width or not new_width:
                continue
            lift = ',"zIndex":[20,20]' if distance > new_width else ""
            frames = (
                f'{{"translate":["{x - new_x:.1f}px {y - new_y:.1f}px","0 0"],'
                f'"scale":[{width / new_width:.3f},1]{lift}}}'
            )
            element.animate(JSON.parse(frames), duration=MILLISECONDS * tempo, easing=EASING)

    def _piece(self, name: str) -> Any:
        return self._root.querySelector(f'[data-piece="{name}"]')


def _place(element: Any) -> Place:
    box = element.getBoundingClientRect()
    # A card that is turning over looks thin, so its width is taken from the layout if it has one.
    width = getattr(element, "offsetWidth", box.width)
    return box.x + box.width / 2, box.y + box.height / 2, width
