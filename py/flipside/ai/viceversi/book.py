"""The opening book: the good moves of early positions, with their values from far longer searches.

A position is stored once for all its turns and reflections.
"""

from collections import defaultdict
from functools import cache
from pathlib import Path
from struct import Struct

from flipside.ai.weights import read_weights
from flipside.games.viceversi.board import Bitboard
from flipside.games.viceversi.notation import Move
from flipside.games.viceversi.state import ViceVersiState

KIND = "ViceVersi opening book"
BOOK_FILE = Path(__file__).with_name("book.bin")
LONGEST_LINE = 14
ENTRY = Struct("<QQh")
"""The mover's discs, a move, and its value."""
VALUE_ONE = 200
MOST_REGRET = 0.9
"""In log-odds: moves that are this much worse than the best are left out."""


def values_in(state: ViceVersiState) -> dict[Move, float]:
    """In log-odds. Empty if the position is not in the book."""
    if state.made < LONGEST_LINE:
        for symmetry, own in enumerate(images(state.discs(state.made % 2))):
            if known := _entries().get(own):
                stored = {move: images(move)[symmetry] for move in state.legal_moves()}
                return {move: known[image] for move, image in stored.items() if image in known}
    return {}


def value_after(state: ViceVersiState, move: Move) -> float | None:
    """To the mover, if the move leads to a position in the book."""
    replier = state.discs(1 - state.made % 2) ^ move
    known = next(filter(None, map(_entries().get, images(replier))), None)
    return -max(known.values()) if known else None


def images(discs: Bitboard) -> list[Bitboard]:
    """Under each of the board's eight symmetries."""
    squares = f"{discs:064b}"
    transposed = "".join(squares[file::8] for file in range(8))
    turned = [int(each[::way], 2) for each in (squares, transposed) for way in (1, -1)]
    return turned + [int.from_bytes(each.to_bytes(8, "big"), "little") for each in turned]


@cache
def _entries() -> dict[Bitboard, dict[Move, float]]:
    book = read_weights(BOOK_FILE, KIND)
    book.require(book.shape["moves"] * ENTRY.size)
    entries: defaultdict[Bitboard, dict[Move, float]] = defaultdict(dict)
    for own, move, value in ENTRY.iter_unpack(book.numbers):
        entries[own][move] = value / VALUE_ONE
    return entries
