"""A picture is a few flat shapes, printed one over another."""

from typing import NamedTuple


class Shape(NamedTuple):
    ink: str
    path: str
    line: float = 0
    """The width of its line, or 0 for a filled shape."""
    mirrored: bool = False
    """Whether it is repeated on the other side of the centre of a 48-unit square."""


def disc(ink: str, x: float, y: float, radius: float, line: float = 0) -> Shape:
    return Shape(ink, f"M{x} {y - radius:g}a{radius} {radius} 0 1 0 .01 0z", line)


def pair(ink: str, path: str, line: float = 0) -> Shape:
    return Shape(ink, path, line, mirrored=True)


def discs(ink: str, x: float, y: float, radius: float) -> Shape:
    """One on each side, as eyes and ears are."""
    return disc(ink, x, y, radius)._replace(mirrored=True)
