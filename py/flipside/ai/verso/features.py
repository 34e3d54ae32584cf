"""What the network is told: facts about a row, and about the moment in the game.

Each function lists the inputs that are on. Changing one means training again.
"""

from functools import cache
from itertools import accumulate

from flipside.ai.verso.rows import SAME_VALUE, SLOTS, banks, best_points, exposed_slot

THREATS = 4
_ROW_GROUPS = (THREATS, 8, 19, 19, 10, 7, 14, SLOTS, 5)
_MOMENT_GROUPS = (6, 6, 6, 4, 16, 16)
_ROW_STARTS = (0, *accumulate(_ROW_GROUPS))
_MOMENT_STARTS = (0, *accumulate(_MOMENT_GROUPS))
ROW_INPUTS = _ROW_STARTS[-1]
MOMENT_INPUTS = _MOMENT_STARTS[-1]


@cache
def threat(row: int) -> int:
    """How ripe a row is for banking, and so for making the neighbours flip."""
    points = best_points(row)
    return (points > 0) + (points > 5) + (points > 8)


def row_inputs(row: int, threatened: int) -> list[int]:
    exposed = exposed_slot(row)
    after_a_flip = row ^ (1 << exposed) if exposed >= 0 else row
    held = [bool(row & SAME_VALUE[slot]) for slot in range(0, SLOTS, 2)]
    groups = (
        [threatened],
        [row.bit_count()],
        [best_points(row)],
        [best_points(after_a_flip)],
        [min(_harvest(row) - best_points(row), 18) // 2],
        [exposed // 2 + 1],
        [min(len(banks(row)), 13)],
        [slot for slot in range(SLOTS) if row >> slot & 1],
        [number for number in range(5) if held[number] and held[number + 1]],
    )
    return [start + on for start, group in zip(_ROW_STARTS, groups, strict=False) for on in group]


def moment_inputs(players: int, pile: int, wait: int, spent: bool, reform: bool) -> list[int]:
    """`wait` counts the turns before the seat's own. The solo rival's turn counts as one."""
    cycle = max(players, 2)
    takes, spare = divmod(pile - wait - 1 + cycle, cycle)
    groups = ([players - 1], [wait], [spare], [2 * reform + spent], [takes], range(takes))
    return [
        start + on for start, group in zip(_MOMENT_STARTS, groups, strict=False) for on in group
    ]


@cache
def _harvest(row: int) -> int:
    """The most that bank after bank could score from a row, with no new cards."""
    return max((points + _harvest(left) for points, left in banks(row)), default=0)
