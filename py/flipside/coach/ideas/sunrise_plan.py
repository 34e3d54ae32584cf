"""How well the rest of a Sunrise Sunset hand could be shared out between the lanes."""

from functools import lru_cache
from itertools import combinations

from flipside.games.sunrise.board import LANES, SLOTS, Board, Placed
from flipside.games.sunrise.combat import fight
from flipside.games.sunrise.table import SunriseTableau

FACE_DOWN_POWER = 2
POWER_TO_COME = 2
"""An enemy card that is not yet played is taken to have this much more than its lane's value."""
SAFE_LEAD = 3
"""A larger lead, or a larger deficit, counts for no more."""


def best_sharing(
    table: SunriseTableau, seat: int, cards: frozenset[str], first: int = 0
) -> tuple[int, list[tuple[str, ...]]]:
    """The sum of the leads from the `first` lane on, and the cards for each of those lanes.

    A lane that somebody controls counts twice.
    """
    if first not in LANES:
        return 0, []
    in_lane = dict(table.board.cards(first))
    lane = Board(tuple(map(in_lane.get, SLOTS)))
    room = min(len(cards), 2 - sum(slot.seat == seat for slot in in_lane))
    weight = 1 if table.control[first] is None else 2
    return max(
        (
            weight * _likely_lead(lane, first, table.values[first], seat, added) + sum_,
            [added, *rest],
        )
        for added in combinations(sorted(cards), room)
        for sum_, rest in [best_sharing(table, seat, cards.difference(added), first + 1)]
    )


@lru_cache(1024)
def _likely_lead(board: Board, lane: int, value: int, seat: int, added: tuple[str, ...]) -> int:
    for card in added:
        if slot := board.free_slot(seat, lane):
            board = board.put(slot, Placed(card, token=0))
    result = fight(board, lane, value)
    theirs = [placed.card for slot, placed in board.cards(lane) if slot.seat != seat]
    unseen = FACE_DOWN_POWER * theirs.count(None)
    unseen += (result.value + POWER_TO_COME) * (2 - len(theirs))
    gap = result.totals[seat] - result.totals[1 - seat] - unseen
    lower_wins = any(each.card == "osiris" and not each.silenced for _, each in board.cards(lane))
    return max(-SAFE_LEAD, min(SAFE_LEAD, -gap if lower_wins else gap))
