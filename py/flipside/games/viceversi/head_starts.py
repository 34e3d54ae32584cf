"""Starts that favour one side: it has a few more discs, and the first move.

`python -m tools.viceversi.head_starts` measures what each is worth.
"""

from flipside.core.contract import HeadStart
from flipside.core.language import N_
from flipside.games.viceversi.board import ALL, LIGHT_SQUARES
from flipside.games.viceversi.positions import FILE_NAMES, write_position


def _positions(squares: str) -> tuple[str, str]:
    """White is given these discs. Black's start is the mirror image, which swaps the colours."""
    places = [(int(rank) - 1, FILE_NAMES.index(file)) for file, rank in map(tuple, squares.split())]
    white = LIGHT_SQUARES | sum(1 << 8 * rank + file for rank, file in places)
    black = ALL ^ LIGHT_SQUARES | sum(1 << 8 * rank + 7 - file for rank, file in places)
    return write_position(white, made=2), write_position(ALL ^ black, made=1)


HEAD_STARTS = (
    HeadStart(N_("Small"), N_("Two more discs, and the first move."), _positions("b2 g7")),
    HeadStart(N_("Medium"), N_("Four more discs, and the first move."), _positions("b2 g7 c5 f4")),
    HeadStart(
        N_("Large"), N_("Six more discs, and the first move."), _positions("b2 g7 c5 f4 f2 c7")
    ),
)
