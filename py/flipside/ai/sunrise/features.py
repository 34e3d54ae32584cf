"""What the network is told about an information set: lists of the rows of weights that apply."""

from itertools import accumulate
from typing import NamedTuple

from flipside.ai.sunrise.compact import (
    CARD,
    DOWN,
    HAND,
    MOST_SPARE,
    NEXT_AFTER_ISIS,
    OWED,
    SPARE_SHIFT,
    TO_EXCHANGE,
    UNSEEN_SHIFT,
    cards_in,
    spare_in,
    unseen_in,
)
from flipside.ai.sunrise.lanes import BIG_GAP_DRAWS, LOWER_WINS, SIDES, RoundStart, weigh
from flipside.games.sunrise.table import LANE_VALUES

HAND_PART = HAND | TO_EXCHANGE | NEXT_AFTER_ISIS
UNSEEN_PART = HAND << UNSEEN_SHIFT | MOST_SPARE << SPARE_SHIFT
STAKES = 3 * 3 * 9

# Small leads are told apart exactly, and large ones roughly. Negative leads index from the end.
_STEPS = [0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 7, 7, 7, 7, *[8] * 50]
LEAD_STEP = [8 + step for step in _STEPS] + [8 - step for step in reversed(_STEPS[1:])]
_LEADS, _FILLS, _VALUES, _SLOT_STATES = 17, 9, 10, OWED + 1

# Where each group of rows starts. A name lists the facts that together pick one row of its group.
_GROUPS = (
    *(STAKES, 2 * 9),
    *(2 * _SLOT_STATES, 2 * 16 * 3, _FILLS * _VALUES, _FILLS * 2 * _LEADS, 2 * 2 * _LEADS),
    *(_FILLS * 3 * 2 * 3, 3 * 3 * 2, 6 * 3),
    *(15 * 6, 2 * 7 * 3, 15 * 3, 15 * 4),
)
(
    _LANE_CONTROL_SCORES,
    _LEADER_SCORES,
    _SIDE_SLOT,
    _SIDE_CARD_RESULT,
    _FILL_VALUE,
    _FILL_OSIRIS_LEAD,
    _UNKNOWN_OSIRIS_LEAD,
    _FILL_UNKNOWN_ECLIPSE_RESULT,
    _CONTROL_RESULT_FULL,
    _BASE_CONTROL,
    _HELD_SIZE,
    _LEADER_SIZE_TIMING,
    _UNSEEN_COUNT,
    _UNSEEN_SPARE,
    ROWS,
) = accumulate(_GROUPS, initial=0)


class Setting(NamedTuple):
    """A standing, as one seat's network reads it."""

    leads: bool
    bases: tuple[int, ...]
    controls: tuple[int, ...]
    """For each lane: 0 if it is open, 1 if it is ours, 2 if it is theirs."""
    stake_rows: tuple[int, ...]
    """For each lane: a row, which also numbers the gain that says how much the lane matters."""
    score_row: int


def setting(standing: RoundStart, seat: int) -> Setting:
    leads, scores = standing.leader == seat, standing.scores[seat] * 3 + standing.scores[1 - seat]
    controls = tuple({None: 0, seat: 1}.get(owner, 2) for owner in standing.control)
    stakes = [_LANE_CONTROL_SCORES + (lane * 3 + controls[lane]) * 9 + scores for lane in range(3)]
    score_row = _LEADER_SCORES + leads * 9 + scores
    return Setting(leads, LANE_VALUES[standing.leader], controls, tuple(stakes), score_row)


def lane_rows(our_side: int, their_side: int, base: int, control: int) -> list[int]:
    ours, theirs = SIDES[our_side], SIDES[their_side]
    value, lead, won = weigh(ours, theirs, base)
    abilities = ours.abilities | theirs.abilities
    osiris_lead = LEAD_STEP[lead] + (_LEADS if abilities & LOWER_WINS else 0)
    eclipse_result = won + (4 if abilities & BIG_GAP_DRAWS else 1)
    fill = ours.filled * 3 + theirs.filled
    rows = [
        _FILL_VALUE + fill * _VALUES + value + 2,
        _FILL_OSIRIS_LEAD + fill * 2 * _LEADS + osiris_lead,
        _FILL_UNKNOWN_ECLIPSE_RESULT + (fill * 3 + theirs.unknown) * 6 + eclipse_result,
        _CONTROL_RESULT_FULL + (control * 3 + won + 1) * 2 + (fill == _FILLS - 1),
        _BASE_CONTROL + (base - 1) * 3 + control,
    ]
    if theirs.unknown:
        rows.append(_UNKNOWN_OSIRIS_LEAD + (theirs.unknown - 1) * 2 * _LEADS + osiris_lead)
    for whose, side in enumerate((ours, theirs)):
        for held in side.slots:
            rows.append(_SIDE_SLOT + whose * _SLOT_STATES + held)
            if held & ~DOWN <= CARD:
                rows.append(_SIDE_CARD_RESULT + (whose * 16 + (held & CARD)) * 3 + won + 1)
    return rows


def hand_rows(mind: int, leads: bool) -> list[int]:
    """Depends only on a mind's HAND_PART."""
    hand = cards_in(mind & HAND)
    timing = 2 if mind & TO_EXCHANGE else 1 if mind & NEXT_AFTER_ISIS else 0
    return [
        _LEADER_SIZE_TIMING + (leads * 7 + len(hand)) * 3 + timing,
        *[_HELD_SIZE + card * 6 + len(hand) - 1 for card in hand],
    ]


def unseen_rows(mind: int) -> list[int]:
    """Depends only on a mind's UNSEEN_PART."""
    unseen, spare = cards_in(unseen_in(mind)), spare_in(mind)
    count = min((len(unseen) - spare) // 2, 2)
    return [
        *[_UNSEEN_COUNT + card * 3 + count for card in unseen],
        *[_UNSEEN_SPARE + card * 4 + spare for card in unseen],
    ]
