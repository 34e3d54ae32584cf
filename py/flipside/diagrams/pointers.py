"""The outlines of arrows and rings. Diagrams and the live table draw the same ones."""

from collections.abc import Iterable, Mapping
from math import hypot
from typing import NamedTuple

from flipside.diagrams.artist import Area

INK, CASING = "#35e0c2", "#10242b"
"""A bright line with a dark edge stands out on every table."""
# In widths of an arrow's shaft.
HEAD_LENGTH, HEAD_WIDTH = 2.3, 2.9


class Pointers(NamedTuple):
    arrows: str
    """A path to fill."""
    rings: str
    """A path to stroke."""
    weight: float
    """The width of a ring's line. A casing is half as wide again."""


def pointers(
    arrows: Iterable[tuple[str, str]], rings: Iterable[str], spots: Mapping[str, Area]
) -> Pointers:
    """Whatever names a spot that is not on show is left out."""
    sizes = sorted(min(box.width, box.height) for box in spots.values()) or [0]
    shaft = max(sizes[len(sizes) // 2] * 0.17, 6)
    return Pointers(
        "".join(_arrow(spots[a], spots[b], shaft) for a, b in arrows if a in spots and b in spots),
        "".join(_ring(spots[spot]) for spot in rings if spot in spots),
        round(shaft / 2, 1),
    )


def _arrow(start: Area, end: Area, shaft: float) -> str:
    x, y = start.x + start.width / 2, start.y + start.height / 2
    right, down = end.x + end.width / 2 - x, end.y + end.height / 2 - y
    length = hypot(right, down)
    if not length:
        return ""
    right, down, neck = right / length, down / length, length - HEAD_LENGTH * shaft
    side = [(0, shaft / 2), (neck, shaft / 2), (neck, HEAD_WIDTH * shaft / 2)]
    corners = [*side, (length, 0), *((along, -out) for along, out in reversed(side))]
    points = (f"{x + a * right - o * down:.0f} {y + a * down + o * right:.0f}" for a, o in corners)
    return f"M{'L'.join(points)}z"


def _ring(box: Area) -> str:
    """A circle round what is square, and a lozenge round what is not."""
    x, y, width, height = map(round, box)
    r = min(width, height) // 2
    wide, tall, turn = width - 2 * r, height - 2 * r, f"a{r} {r} 0 0 1"
    return (
        f"M{x + r} {y}h{wide}{turn} {r} {r}v{tall}{turn}-{r} {r}"
        f"h-{wide}{turn}-{r}-{r}v-{tall}{turn} {r}-{r}z"
    )
