"""Path data for discs that run together into groups. A square is 100 units wide, a8 at the origin.

Neighbours are joined by a neck whose sides curve round the corners of their squares, and so meet
both discs smoothly. Every piece is drawn clockwise, which makes overlapping pieces fill as one.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

Squares = frozenset[str]
Point = tuple[int, int]

SIDE = 100
RADIUS = 43
TO_CORNER = 70.7
STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))
"""Right, down, left and up: each is a quarter turn clockwise from the one before."""


@cache
def centre(square: str) -> Point:
    return (ord(square[0]) - ord("a")) * SIDE + 50, (8 - int(square[1])) * SIDE + 50


@cache
def shifted(square: str, right: int, down: int) -> str:
    """The name of another square, which may be off the board."""
    return f"{chr(ord(square[0]) + right)}{int(square[1]) - down}"


def pictured(rows: Sequence[str], letter: str) -> Squares:
    """The squares that hold `letter`, in rows of text whose top left is a8."""
    return frozenset(
        shifted("a8", right, down)
        for down, row in enumerate(rows)
        for right, found in enumerate(row)
        if found == letter
    )


def circles(squares: Iterable[str], radius: int = RADIUS) -> str:
    return "".join([_circle(square, radius) for square in sorted(squares)])


def joints(squares: Squares) -> Iterator[tuple[str, str]]:
    """The kind and path of all that joins discs: necks, and the middle of each block of four."""
    for square in sorted(squares):
        across, down = shifted(square, 1, 0) in squares, shifted(square, 0, 1) in squares
        if across:
            yield "across", _placed(square, 30, -30, "a28 28 0 0 0 40 0v60a28 28 0 0 0-40 0z")
        if down:
            yield "down", _placed(square, 30, 30, "a28 28 0 0 0 0 40h-60a28 28 0 0 0 0-40z")
        if across and down and shifted(square, 1, 1) in squares:
            yield "middle", _placed(square, 15, 15, "h70v70h-70z")


@lru_cache(maxsize=64)
def merged(squares: Squares) -> str:
    """A shape to fill."""
    return circles(squares) + "".join([path for _, path in joints(squares)])


@lru_cache(maxsize=64)
def contour(squares: Squares, radius: int = RADIUS) -> str:
    """A line to stroke: the edge of `merged`, or one that runs parallel to it."""
    arcs = []
    for square in sorted(squares):
        for right, down in STEPS:
            if shifted(square, right, down) not in squares:
                arcs.append(_rim(square, right, down, radius))
            elif (
                not {shifted(square, down, -right), shifted(square, right + down, down - right)}
                <= squares
            ):
                arcs.append(_waist(square, right, down, radius))
    return "".join(arcs)


def capsule(ends: Sequence[str], radius: int) -> str:
    """A line round a sandwich, or round one disc."""
    (left, top), (right, bottom) = min(map(centre, ends)), max(map(centre, ends))
    wide, tall, r = right - left, bottom - top, radius
    turn = f"a{r} {r} 0 0 1"
    return (
        f"M{left} {top - r}h{wide}{turn} {r} {r}v{tall}{turn}-{r} {r}"
        f"h-{wide}{turn}-{r}-{r}v-{tall}{turn} {r}-{r}z"
    )


def link(start: str, end: str, gap: int = 0) -> str:
    """A line along a row or column, which stops `gap` short of both centres."""
    (x, y), (far_x, far_y) = sorted((centre(start), centre(end)))
    return f"M{x + gap} {y}H{far_x - gap}" if y == far_y else f"M{x} {y + gap}V{far_y - gap}"


def ripples(start: str, squares: Squares) -> Iterator[list[tuple[str, str]]]:
    """Spreads through a group from `start`, a step at a time: each new square, and its source."""
    unreached = set(squares) - {start}
    ripple = [(start, start)]
    while ripple:
        yield ripple
        edge, ripple = ripple, []
        for source, _ in edge:
            for step in STEPS:
                if (square := shifted(source, *step)) in unreached:
                    unreached.remove(square)
                    ripple.append((square, source))


@cache
def _circle(square: str, r: int) -> str:
    return _placed(square, -r, 0, f"a{r} {r} 0 0 1 {2 * r} 0a{r} {r} 0 0 1-{2 * r} 0")


@cache
def _placed(square: str, right: int, down: int, path: str) -> str:
    x, y = centre(square)
    return f"M{x + right} {y + down}{path}"


@cache
def _rim(square: str, right: int, down: int, radius: int) -> str:
    """The quarter of a disc's edge that faces one way."""
    reach = round(radius * 0.707)
    arc = f"a{radius} {radius} 0 0 1 {-2 * down * reach} {2 * right * reach}"
    return _placed(square, (right + down) * reach, (down - right) * reach, arc)


@cache
def _waist(square: str, right: int, down: int, radius: int) -> str:
    """The left side of the neck that leads one way from a disc."""
    reach, bend = round(radius * 0.707), round(TO_CORNER - radius)
    span = SIDE - 2 * reach
    arc = f"a{bend} {bend} 0 0 0 {right * span} {down * span}"
    return _placed(square, (right + down) * reach, (down - right) * reach, arc)
