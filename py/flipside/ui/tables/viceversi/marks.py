"""What is drawn over the discs: moves on offer, the last move, advice, reasons and the win."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from flipside.art.discs import (
    Squares,
    capsule,
    centre,
    circles,
    contour,
    link,
    ripples,
)
from flipside.markup import Node, h
from flipside.ui.tables.viceversi import discs
from flipside.ui.tables.viceversi.discs import COLOURS, Sides

SHADE = h("rect.vv-shade", x=-4, y=-4, width=808, height=808, rx=20)


@lru_cache(maxsize=256)
def stamp(symbol: str, square: str, seat: int | None = None) -> Node:
    """One of the sprite's symbols, in a colour that shows on a disc of `seat`."""
    x, y = centre(square)
    colour = None if seat is None else COLOURS[seat]
    return h("use", key=(symbol, square), classes=[colour], href=f"#vv-{symbol}", x=x, y=y)


def dots(squares: Iterable[str], seat: int) -> Node:
    """The ends of sandwiches. A dot for each disc is far quieter than a mark per move."""
    return h("path.vv-dots", classes=[COLOURS[seat]], d=circles(squares, 13))


def cased(kind: str, path: str) -> Node:
    """A bright line on a dark one, so that it shows over both colours of disc."""
    return h(f"g.vv-cased.vv-{kind}", h("path", d=path), h("path", d=path), key=path)


def band(kind: str, ends: Sequence[str]) -> Node:
    return cased(kind, capsule(ends, 48))


def reaches(end: str, partners: Sequence[str]) -> Node:
    """The sandwiches that start from one end."""
    lines = "".join(link(end, far, 36) for far in partners)
    return cased("reach", lines + circles(partners, 34))


def spotlight(sides: Sides, lit: Squares) -> Node:
    """Shades the whole board but for some discs."""
    return h("g.vv-spotlight", SHADE, discs.at_rest((sides[0] & lit, sides[1] & lit)), key=lit)


def outlined(groups: Iterable[Iterable[str]]) -> Node:
    return cased("fault", "".join(contour(frozenset(group)) for group in groups))


def numbered(pieces: Sequence[Sequence[str]], near: str) -> Node:
    """Counts the pieces of a group, on the disc of each that is nearest the cut."""
    cut_x, cut_y = centre(near)
    spots = [
        min(map(centre, piece), key=lambda spot: abs(spot[0] - cut_x) + abs(spot[1] - cut_y))
        for piece in pieces
    ]
    return h(
        "g.vv-numbers",
        (
            (h("circle", cx=x, cy=y, r=25), h("text", number, x=x, y=y + 13))
            for number, (x, y) in enumerate(spots, 1)
        ),
    )


@lru_cache(maxsize=2)
def veins(group: Squares, start: str) -> Node:
    """Gold that runs from the last move to every disc of the winning group."""
    steps = list(ripples(start, group))
    return h(
        "g.vv-veins",
        (
            h(
                "g",
                h("path.vv-vein", d="".join(link(*pair) for pair in ripple)),
                (h("circle", cx=x, cy=y, r=17) for x, y in (centre(to) for to, _ in ripple)),
                style=f"--along:{index / len(steps):.2f}",
            )
            for index, ripple in enumerate(steps)
        ),
        h("path.vv-gilding", d=contour(group)),
    )
