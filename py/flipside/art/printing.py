"""Draws flat artwork as SVG."""

from collections.abc import Callable, Iterable
from functools import cache

from flipside.art.shape import Shape
from flipside.markup import Node, h

MIRROR = "matrix(-1 0 0 1 48 0)"


def printed(shapes: Iterable[Shape]) -> list[Node]:
    return [
        h(
            "path",
            d=shape.path,
            fill="none" if shape.line else shape.ink,
            stroke=shape.ink if shape.line else None,
            stroke_width=shape.line or None,
            transform=transform,
        )
        for shape in shapes
        for transform in (None, MIRROR)[: 1 + shape.mirrored]
    ]


def portrait(ground: str, *shapes: Shape) -> Callable[[], Node]:
    """A rival's picture on a 48-unit square, drawn when it is first shown."""

    @cache
    def draw() -> Node:
        return h(
            "svg.portrait",
            printed([Shape(ground, "M0 0h48v48H0z"), *shapes]),
            viewBox="0 0 48 48",
            stroke_linecap="round",
            stroke_linejoin="round",
            aria_hidden=True,
        )

    return draw
