"""Draws discs: at rest in their groups, or turning over."""

from collections.abc import Iterable
from functools import lru_cache

from flipside.art.discs import Squares, centre, circles, contour, joints, merged
from flipside.markup import Node, h

Sides = tuple[Squares, Squares]
"""White's discs, and Black's."""

COLOURS = ("vv-white", "vv-black")
DIMPLE = 25
INLAY = 34
COIN_LAYERS = tuple(h("i") for _ in range(6))


@lru_cache(maxsize=16)
def at_rest(sides: Sides) -> Node:
    return _solid(sides, ((), ()))


@lru_cache(maxsize=4)
def in_motion(after: Sides, flips: Squares) -> Node:
    """All but the discs in the air, whose old joints melt away while their new ones grow."""
    still = after[0] - flips, after[1] - flips
    changing = []
    for seat, discs in enumerate(after):
        lasting = set(joints(still[seat]))
        changing.append(
            [
                (f"{change} vv-{kind}", path)
                for change, squares in (("vv-parting", discs ^ flips), ("vv-joining", discs))
                for kind, path in joints(squares)
                if (kind, path) not in lasting
            ]
        )
    shadows = h("path.vv-shadow", d=circles(flips, 38))
    return h("g", shadows, _solid(still, changing), key=(after, flips))


def coin(square: str, seat: int) -> Node:
    """A disc with two faces and a thickness, which lands with the colour of `seat` on top."""
    x, y = centre(square)
    return h(
        "span.vv-coin",
        COIN_LAYERS,
        key=(square, seat),
        classes=[COLOURS[seat]],
        style=f"left:{x / 8}%;top:{y / 8}%",
    )


@lru_cache(maxsize=16)
def inlay(squares: Squares, seat: int) -> Node:
    """The line that is set into a side's largest group."""
    return h("path.vv-inlay", key=squares, classes=[COLOURS[seat]], d=contour(squares, INLAY))


def _solid(sides: Sides, loose: Iterable[Iterable[tuple[str, str]]]) -> Node:
    pieces = [
        [h("path", d=merged(discs)), *(h("path", classes=[kind], d=d) for kind, d in extra)]
        for discs, extra in zip(sides, loose, strict=True)
    ]
    return h(
        "g",
        (
            h(f"g.{layer}.{colour}", paths)
            for layer in ("vv-shadow", "vv-edge", "vv-face")
            for colour, paths in zip(COLOURS, pieces, strict=True)
        ),
        (
            h(f"path.vv-dimple.{colour}", d=circles(discs, DIMPLE))
            for colour, discs in zip(COLOURS, sides, strict=True)
        ),
    )
