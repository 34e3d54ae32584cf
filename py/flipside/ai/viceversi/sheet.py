"""Many bitboards laid end to end in one int, so that one operation works on them all.

Python charges far more for an operation than for its length. Judging every move of a position on
one sheet is several times quicker than judging them one by one.
"""

from collections.abc import Sequence
from functools import cache
from struct import Struct

from flipside.games.viceversi.board import (
    ALL,
    NOT_FILE_A,
    NOT_FILE_H,
    RANK_1,
    RANK_8,
    RIM,
    Bitboard,
)

Sheet = int

CORNERS = 0x8100_0000_0000_0081
CENTRE = 0x0000_3C3C_3C3C_0000
_BITS_IN_BYTE = bytes(map(int.bit_count, range(256)))


class SheetGeometry:
    """The geometry of sheets for `count` positions: one side's boards, then the other side's."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._packer = Struct(f"<{2 * count}Q")
        self._half = 64 * count
        self._first_half = (1 << self._half) - 1
        self._ones = self._first_half // ALL
        self._not_a, self._not_h = self._everywhere(NOT_FILE_A), self._everywhere(NOT_FILE_H)
        self._not_1, self._not_8 = self._everywhere(ALL ^ RANK_1), self._everywhere(ALL ^ RANK_8)
        self.rim, self.corners, self.centre = map(self._everywhere, (RIM, CORNERS, CENTRE))

    def pack(self, first: Sequence[Bitboard], second: Sequence[Bitboard]) -> Sheet:
        """A board for each side in each position."""
        return int.from_bytes(self._packer.pack(*first, *second), "little")

    def repeat(self, first: Bitboard, second: Bitboard) -> Sheet:
        """A board for each side, the same in every position."""
        return first * self._ones | second * self._ones << self._half

    def tally(self, sheets: Sequence[Sheet]) -> list[bytes]:
        """For each position, how many squares each sheet holds: for one side, then the other."""
        count = self._count
        boards = b"".join([sheet.to_bytes(16 * count, "little") for sheet in sheets])
        by_rank = boards.translate(_BITS_IN_BYTE)
        # No total outgrows its byte, so eight additions count every board.
        added = sum(int.from_bytes(by_rank[rank::8], "little") for rank in range(8))
        totals = added.to_bytes(len(boards) // 8, "little")
        return [totals[position::count] for position in range(count)]

    def opposite(self, sheet: Sheet) -> Sheet:
        """Gives each side the other's boards."""
        return sheet >> self._half | (sheet & self._first_half) << self._half

    def beside(self, discs: Sheet) -> Sheet:
        return (
            (discs & self._not_8) << 8
            | (discs & self._not_1) >> 8
            | (discs & self._not_h) << 1
            | (discs & self._not_a) >> 1
        )

    def spread(self, seeds: Sheet, discs: Sheet) -> Sheet:
        """All of `discs` that are joined to `seeds`."""
        not_a, not_h, not_1, not_8 = self._not_a, self._not_h, self._not_1, self._not_8
        seeds &= discs
        while True:
            tall = (seeds | (seeds & not_8) << 8 | (seeds & not_1) >> 8) & discs
            grown = (tall | (tall & not_h) << 1 | (tall & not_a) >> 1) & discs
            if grown == seeds:
                return seeds
            seeds = grown

    def junctions(self, discs: Sheet) -> Sheet:
        """The squares beside two or more separate runs of `discs`. Compare `moves.links`."""
        north, south = discs >> 8 & self._not_8, discs << 8 & self._not_1
        east, west = discs >> 1 & self._not_h, discs << 1 & self._not_a
        ends_north = north ^ north & east & east >> 8
        ends_east = east ^ east & south & east << 8
        ends_south = south ^ south & west & west << 8
        ends_west = west ^ west & north & west >> 8
        return (
            (ends_north | ends_east) & (ends_south | ends_west)
            | ends_north & ends_east
            | ends_south & ends_west
        )

    def heads(self, discs: Sheet) -> Sheet:
        """One disc for each group: the left end of its lowest row. An arch is counted twice."""
        has_left = discs & discs << 1 & self._not_a
        propped = discs & discs << 8 & self._not_1
        for _ in range(3):
            propped |= (propped & has_left) >> 1
        return discs ^ (has_left | propped)

    def blocks(self, discs: Sheet) -> Sheet:
        """One disc for each square of four."""
        pairs = discs & discs >> 1 & self._not_h
        return pairs & pairs >> 8 & self._not_8

    def far_ends(self, starts: Sheet, discs: Sheet) -> Sheet:
        """The squares that are reached from `starts` across a straight line of `discs`."""
        reached = 0
        for step, forward, backward in (1, self._not_a, self._not_h), (8, self._not_1, self._not_8):
            path = discs & forward
            line = starts << step & path
            while line:
                line = line << step & forward
                reached |= line
                line &= path
            path = discs & backward
            line = starts >> step & path
            while line:
                line = line >> step & backward
                reached |= line
                line &= path
        return reached ^ reached & discs

    def _everywhere(self, board: Bitboard) -> Sheet:
        return self.repeat(board, board)


layout_for = cache(SheetGeometry)
