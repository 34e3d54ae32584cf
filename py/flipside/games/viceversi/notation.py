"""Moves and their names. A move is the discs that it flips: `d4`, `c3-e3`, or none for `pass`."""

from functools import lru_cache

from flipside.core.typed import tidy
from flipside.games.viceversi.board import Bitboard, each

Move = Bitboard

PASS: Move = 0
SQUARE_NAMES = tuple(file + rank for rank in "12345678" for file in "abcdefgh")
SQUARES = {name: 1 << index for index, name in enumerate(SQUARE_NAMES)}


def square_names(discs: Bitboard) -> tuple[str, ...]:
    return tuple(SQUARE_NAMES[disc.bit_length() - 1] for disc in each(discs))


def move_name(move: Move) -> str:
    return "-".join(square_names(move)) or "pass"


def parse_move(step: str) -> Move | None:
    """The move that is spelt exactly so, whether or not it is legal."""
    if len(step) == 5 and step[2] == "-":
        low, high = SQUARES.get(step[:2], 0), SQUARES.get(step[3:], 0)
        return low | high if 0 < low < high else None
    return PASS if step == "pass" else SQUARES.get(step)


@lru_cache(512)
def spell(typed: str) -> str:
    """Forgives case, spaces, the kind of dash or its absence, and the order of the two ends."""
    text = tidy(typed).replace(" ", "")
    low, dashes, high = text[:2], text[2:-2], text[2:][-2:]
    if low in SQUARES and high in SQUARES and low != high and not dashes.strip("-"):
        return move_name(SQUARES[low] | SQUARES[high])
    return text if text in SQUARES or text == "pass" else tidy(typed)
