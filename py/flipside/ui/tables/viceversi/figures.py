"""Small pieces of board for the rules, the log and the dock, drawn with the table's own discs."""

from collections.abc import Sequence

from flipside.art.discs import SIDE, pictured
from flipside.markup import Child, Node, h
from flipside.ui.tables.viceversi import discs

MARGIN = 14


def figure(rows: Sequence[str], *marks: Child) -> Node:
    """`rows` hold `w` and `b` for discs. Marks name squares as if the top left were a8."""
    width, height = len(rows[0]) * SIDE + 2 * MARGIN, len(rows) * SIDE + 2 * MARGIN
    return h(
        "svg.vv-figure",
        h("rect.vv-cloth", x=-MARGIN, y=3 - MARGIN, width=width, height=height, rx=36),
        discs.at_rest((pictured(rows, "w"), pictured(rows, "b"))),
        marks,
        viewBox=f"{-MARGIN} {3 - MARGIN} {width} {height}",
        width=round(width * 0.4),
        aria_hidden=True,
    )
