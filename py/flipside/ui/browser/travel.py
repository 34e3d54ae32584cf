"""Slides each piece from where it was before a redraw to where it is after.

A piece is an element made with `piece="name"`. A new one sets out from the element whose
`data-anchor` matches its `data-from`, and carries along any pieces inside it. Only `translate` and
`scale` are animated, which leaves `transform` and `rotate` for a table's own styles.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from js import JSON

from flipside.markup import Node

MILLISECONDS = 380
EASING = "cubic-bezier(.3,.1,.2,1)"
LIFT = '{"zIndex":[20,20]}'

Place = tuple[float, float, float]
"""The centre's x and y, and the width."""


class Travel:
    def __init__(self, root: Any, disturbed: Iterable[Node]) -> None:
        self._root = root
        self._origins: dict[str, Place] = {}
        for node in _outermost_pieces(disturbed):
            piece = node.attributes["data-piece"]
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
            frames = (
                f'{{"translate":["{x - new_x:.1f}px {y - new_y:.1f}px","0 0"],'
                f'"scale":[{width / new_width:.3f},1]}}'
            )
            element.animate(JSON.parse(frames), duration=MILLISECONDS * tempo, easing=EASING)
            if distance > new_width:
                # Apart, and in one step: otherwise the slide would restyle the piece every frame.
                element.animate(JSON.parse(LIFT), duration=MILLISECONDS * tempo, easing="step-end")

    def _piece(self, name: str) -> Any:
        return self._root.querySelector(f'[data-piece="{name}"]')


def _outermost_pieces(nodes: Iterable[Node | str]) -> Iterator[Node]:
    for node in nodes:
        if isinstance(node, str):
            continue
        if "data-piece" in node.attributes:
            yield node
        elif node.tag != "dialog":
            yield from _outermost_pieces(node.children)


def _place(element: Any) -> Place:
    box = element.getBoundingClientRect()
    # A card that is turning over looks thin, so its width is taken from the layout if it has one.
    width = getattr(element, "offsetWidth", box.width)
    return box.x + box.width / 2, box.y + box.height / 2, width
