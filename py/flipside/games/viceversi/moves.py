"""Lists the moves that `rules.py` allows, for the whole board at once.

Whether a flip divides a group can nearly always be read from the eight squares round it, so few
groups have to be traced. A property test holds this module to the plain rules.
"""

from functools import cache
from itertools import pairwise
from operator import getitem

from flipside.games.viceversi.board import (
    ALL,
    FILES,
    INNER,
    NOT_FILE_A,
    NOT_FILE_H,
    RANKS,
    Bitboard,
    around,
    beside,
    connected,
    each,
    group_at,
    largest,
)
from flipside.games.viceversi.notation import PASS, Move, move_name
from flipside.games.viceversi.rules import divided_groups

MOST_GROUPS_JOINED = 7
"""By one sandwich: the line's own group, and three more at each end."""


class _Sandwiches(dict[Bitboard, tuple[Move, ...]]):
    """The sandwiches along one rank or file, by the mover's discs on it. Filled when asked."""

    def __init__(self, line: Bitboard) -> None:
        self._line = line

    def __missing__(self, own: Bitboard) -> tuple[Move, ...]:
        pairs = pairwise(each(self._line ^ own))
        found = self[own] = tuple(low | high for low, high in pairs if not beside(low) & high)
        return found


class _SafeSteps(dict[int, list[str]]):
    """The names of those that flip no link: by the mover's discs, with the links 64 bits up."""

    def __init__(self, sandwiches: _Sandwiches) -> None:
        self._sandwiches = sandwiches

    def __missing__(self, key: int) -> list[str]:
        shapes, weak = self._sandwiches[key & ALL], key >> 64
        found = self[key] = [_name(ends) for ends in shapes if not ends & weak]
        return found


_LINES = tuple((line, _Sandwiches(line)) for line in FILES + RANKS)
_NAMED_LINES = tuple((line | line << 64, _SafeSteps(shapes)) for line, shapes in _LINES)
_name = cache(move_name)


class _DiscNames(dict[int, list[str]]):
    """The names of some discs of one rank, by that rank's byte. Filled when asked."""

    def __init__(self, rank: int) -> None:
        self._shift = 8 * rank

    def __missing__(self, discs: int) -> list[str]:
        found = self[discs] = [*map(_name, each(discs << self._shift))]
        return found


_NAMED_DISCS = tuple(map(_DiscNames, range(len(RANKS))))


def sandwich_shapes(own: Bitboard) -> list[Move]:
    """Every pair of enemy discs with a line of `own` between them, allowed or not."""
    shapes: list[Move] = []
    for line, sandwiches in _LINES:
        shapes += sandwiches[own & line]
    return shapes


def links(discs: Bitboard) -> Bitboard:
    """Those of `discs` whose neighbours are not joined to each other by the squares round them."""
    north, south = discs >> 8, discs << 8
    east, west = discs >> 1 & NOT_FILE_H, discs << 1 & NOT_FILE_A
    # Going clockwise round a disc, a run of neighbours ends at each of these.
    ends_north = north ^ north & east & east >> 8
    ends_east = east ^ east & south & east << 8
    ends_south = south ^ south & west & west << 8
    ends_west = west ^ west & north & west >> 8
    return discs & (
        (ends_north | ends_east) & (ends_south | ends_west)
        | ends_north & ends_east
        | ends_south & ends_west
    )


def encircled(own: Bitboard) -> Bitboard:
    """Those of `own` that lie inside a closed ring of the enemy's."""
    # The first disc inside any ring has the enemy to its left, and all along the rank below.
    enemy = ALL ^ own
    below = enemy << 8
    if not own & (enemy & below) << 1 & below & below >> 1 & INNER:
        return 0
    free = own & ~INNER
    while (grown := around(free) & own) != free:
        free = grown
    return own ^ free


def may_connect(own: Bitboard) -> bool:
    """False if `own` is surely in too many groups for one sandwich to join."""
    pairs = own & own >> 1 & NOT_FILE_H
    joints = pairs.bit_count() + (own & own >> 8).bit_count()
    # Euler's formula, which gives the number of groups less the number of rings.
    return own.bit_count() - joints + (pairs & pairs >> 8).bit_count() <= MOST_GROUPS_JOINED


def sandwiches(own: Bitboard, enemy: Bitboard) -> list[Move]:
    shapes, weak = sandwich_shapes(own), links(enemy)
    if not weak:
        return shapes
    return [ends for ends in shapes if not ends & weak] + _flipping_links(own, enemy, weak)


def _flipping_links(own: Bitboard, enemy: Bitboard, weak: Bitboard) -> list[Move]:
    """Flipping a link divides its group, unless the group also goes round the other way."""
    inside = encircled(own)
    surely_divides = weak & ~around(inside) if inside else weak
    wins = _connecting(own, own & ~beside(own)) if may_connect(own) else []
    if not wins and surely_divides == weak:
        return []
    return [
        ends
        for ends in sandwich_shapes(own)
        if ends & weak
        and (ends in wins or not (ends & surely_divides or divided_groups(ends, enemy)))
    ]


def gifts(own: Bitboard, enemy: Bitboard) -> Bitboard:
    """The discs that may be given away."""
    in_reach = own & beside(largest(enemy)[1])
    joined = own & beside(own)
    if joined and not joined & in_reach:
        return in_reach  # They all stand alone, and some other group is larger.
    return in_reach ^ in_reach & largest(own)[1]


def legal_moves(own: Bitboard, enemy: Bitboard) -> list[Move]:
    """The moves of any turn after the opening. A player who has none must pass."""
    moves = sandwiches(own, enemy)
    moves += each(gifts(own, enemy))
    return moves or [PASS]


def legal_steps(own: Bitboard, enemy: Bitboard) -> tuple[str, ...]:
    """The names of `legal_moves`, sorted. Most are looked up a line at a time, ready spelt."""
    weak = links(enemy)
    steps: list[str] = []
    key = own | weak << 64
    # The files' steps come ready sorted, which spares the sort some work if they lead.
    for line, safe_steps in _NAMED_LINES:
        steps += safe_steps[key & line]
    for names in map(getitem, _NAMED_DISCS, gifts(own, enemy).to_bytes(8, "little")):
        steps += names
    if weak:
        steps += map(_name, _flipping_links(own, enemy, weak))
    steps.sort()
    return tuple(steps) or (_name(PASS),)


def winning_moves(own: Bitboard, enemy: Bitboard) -> list[Move]:
    """The moves that connect `own` at once."""
    lone = own & ~beside(own)
    by_gift = lone.bit_count() == 1 and connected(own ^ lone) and lone & gifts(own, enemy)
    wins = _connecting(own, lone)
    return [lone, *wins] if by_gift else wins


@cache
def _lines_beside(disc: Bitboard) -> list[tuple[Bitboard, Bitboard, _Sandwiches]]:
    """Each with the squares that are not beside it. With no disc, every line."""
    lines = [(ALL ^ around(line), line, sandwiches) for line, sandwiches in _LINES]
    return [each for each in lines if not disc & each[0]]


def _connecting(own: Bitboard, lone: Bitboard) -> list[Move]:
    """The shapes whose ends touch every group. Lone discs come first: they need no tracing."""
    shapes: list[Move] = []
    for far, line, sandwiches in _lines_beside(lone & -lone):
        if not lone & far:
            shapes += sandwiches[own & line]
    while own and shapes:
        group = lone & -lone if lone else group_at(own & -own, own)
        shore = beside(group)
        shapes = [ends for ends in shapes if ends & shore]
        own ^= group
        lone &= own
    return shapes


def sorted_names(moves: list[Move]) -> tuple[str, ...]:
    return tuple(sorted(map(_name, moves)))
