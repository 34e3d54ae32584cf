"""A position as text: ranks 8 to 1, files a to h, then who moves. And as a board to read."""

import re

from flipside.core.errors import Refusal
from flipside.core.language import _, ngettext
from flipside.core.typed import DOUBLE_QUOTES, tidy
from flipside.core.words import quoted
from flipside.games.viceversi.board import ALL, BLACK, LIGHT_SQUARES, WHITE, Bitboard, connected

LETTERS = "wb"
"""By seat."""
FILE_NAMES = "abcdefgh"
OPENING = "opening"
"""Follows the one position in which the opening flip is still to come."""
MAX_LENGTH = 2_000

_ENDING = r"\b(w|b|white|black)(?: to (?:move|play))?( opening)?$"


def write_position(white: Bitboard, made: int) -> str:
    text = f"{'/'.join(_ranks(white))} {LETTERS[made % 2]}"
    return text if made else f"{text} {OPENING}"


def draw_board(white: Bitboard) -> list[str]:
    """The lines of a board with its coordinates."""
    rows = (" ".join(rank).replace("w", "○").replace("b", "●") for rank in _ranks(white))
    return [*(f"{8 - at} {row}" for at, row in enumerate(rows)), f"  {' '.join(FILE_NAMES)}"]


def read_position(text: str) -> tuple[Bitboard, int]:
    """White's discs, and the fewest moves made that give the turn to the right side."""
    white, made = read_layout(text)
    if white in (0, ALL):
        raise Refusal(_("Each side needs some discs."))
    if connected(white):
        raise Refusal(_("White's discs are already in one group, so the game would be over."))
    if connected(ALL ^ white):
        raise Refusal(_("Black's discs are already in one group, so the game would be over."))
    return white, made


def read_layout(text: str) -> tuple[Bitboard, int]:
    """The same, of a position that no game may be able to start from."""
    said = _repaired(text[:MAX_LENGTH])
    ending = re.search(_ENDING, said)
    white = _read_discs(said[: ending.start()] if ending else said)
    if not ending:
        raise Refusal(_("Say who moves: end the position with a space, then w or b."))
    mover = LETTERS.index(ending[1][0])
    if ending[2]:
        if (white, mover) != (LIGHT_SQUARES, WHITE):
            raise Refusal(_("Only White opens, and only on the chequered board."))
        return white, 0
    return white, 1 if mover == BLACK else 2


def _ranks(white: Bitboard) -> list[str]:
    squares = "".join(LETTERS[not white >> square & 1] for square in range(64))
    return [squares[first : first + 8] for first in range(56, -1, -8)]


def _repaired(text: str) -> str:
    """The position alone, out of a link, a record's line, quotes or a printed board."""
    text = re.sub("%(?:25)?([0-7][0-9a-f])", lambda code: chr(int(code[1], 16)), tidy(text))
    text = re.split("position ?[=:]", text)[-1].partition("&")[0]
    text = text.replace("○", "w").replace("●", "b").replace(" ".join(FILE_NAMES), "")
    text = re.sub(r"(?<!\S)[1-8](?= [wb] [wb] )|[|\\]", "/", text)
    return tidy(re.sub("[+_]", " ", text)).strip(DOUBLE_QUOTES + "'‘’`.,()<> ")


def _read_discs(board: str) -> Bitboard:
    if stray := re.search("[^wb/ ]", board):
        raise Refusal(
            _(
                "A position is written with w for white and b for black, not {text}.",
                text=quoted(stray[0]),
            )
        )
    squares = re.sub("[/ ]", "", board)
    if "/" in board:
        ranks = [rank for rank in board.replace(" ", "").split("/") if rank]
    else:
        ranks = re.findall(".{8}", squares) if len(squares) == 64 else board.split()
    if len(ranks) != 8:
        raise Refusal(_("A position has 8 rows with / between them, not {n}.", n=len(ranks)))
    for at, rank in enumerate(ranks):
        if len(rank) != 8:
            raise Refusal(
                ngettext(
                    "Row {row} has {n} disc, and needs 8.",
                    "Row {row} has {n} discs, and needs 8.",
                    len(rank),
                    row=8 - at,
                )
            )
    return sum(1 << square for square, disc in enumerate("".join(ranks[::-1])) if disc == "w")
