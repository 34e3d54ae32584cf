"""The board, as bitboards: sets of squares held in an int, with a1 as bit 0 and h1 as bit 7."""

from collections.abc import Iterator
from functools import lru_cache

from flipside.core.language import N_

Bitboard = int

WHITE, BLACK = 0, 1
COLOUR_NAMES = (N_("White"), N_("Black"))

ALL = 0xFFFF_FFFF_FFFF_FFFF
FILE_A = 0x0101_0101_0101_0101
FILE_H = FILE_A << 7
RANK_1 = 0xFF
RANK_8 = RANK_1 << 56
FILES = tuple(FILE_A << file for file in range(8))
RANKS = tuple(RANK_1 << 8 * rank for rank in range(8))
NOT_FILE_A = ALL ^ FILE_A
NOT_FILE_H = ALL ^ FILE_H
RIM = FILE_A | FILE_H | RANK_1 | RANK_8
INNER = ALL ^ RIM
LIGHT_SQUARES = 0x55AA_55AA_55AA_55AA


def each(discs: Bitboard) -> Iterator[Bitboard]:
    """The discs one at a time, from a1 to h8."""
    while discs:
        disc = discs & -discs
        yield disc
        discs ^= disc


def beside(discs: Bitboard) -> Bitboard:
    """The squares that share a side with any of `discs`."""
    return (discs << 8 & ALL) | discs >> 8 | (discs & NOT_FILE_H) << 1 | (discs & NOT_FILE_A) >> 1


def around(discs: Bitboard) -> Bitboard:
    """`discs`, and the squares that share a side or a corner with any of them."""
    wide = discs | (discs & NOT_FILE_H) << 1 | (discs & NOT_FILE_A) >> 1
    return (wide | wide << 8 | wide >> 8) & ALL


def between(ends: Bitboard) -> Bitboard:
    """The squares between two others on a rank or file; none if they are not in line."""
    low = ends & -ends
    high = ends ^ low
    rank, file = divmod(low.bit_length() - 1, 8)
    line = RANKS[rank] if high & RANKS[rank] else FILES[file]
    return (high - 2 * low) & line if high & line else 0


def group_at(seed: Bitboard, discs: Bitboard) -> Bitboard:
    """All of `discs` that are joined to `seed`, which is some of them."""
    # Up and down, then sideways: each round can turn a corner.
    while True:
        tall = (seed | seed << 8 | seed >> 8) & discs
        grown = (tall | (tall & NOT_FILE_H) << 1 | (tall & NOT_FILE_A) >> 1) & discs
        if grown == seed:
            return seed
        seed = grown


def groups(discs: Bitboard) -> list[Bitboard]:
    """The groups that `discs` form, in the order of their lowest squares."""
    found = []
    while discs:
        group = group_at(discs & -discs, discs)
        found.append(group)
        discs ^= group
    return found


def connected(discs: Bitboard) -> bool:
    first = discs & -discs
    if not discs & (first << 1 | first << 8):
        return first == discs
    return group_at(first, discs) == discs


@lru_cache(2)  # The search asks again about the sides whose moves it has just listed.
def largest(discs: Bitboard) -> tuple[int, Bitboard]:
    """The size of the largest group, and the discs of every group of that size."""
    rest = discs & beside(discs)
    size, tied = 1 if discs else 0, discs
    while rest and rest.bit_count() >= size:
        group = group_at(rest & -rest, rest)
        rest ^= group
        count = group.bit_count()
        if count > size:
            size, tied = count, group
        elif count == size:
            tied |= group
    return size, tied
