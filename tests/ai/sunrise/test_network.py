from math import exp

import pytest

import flipside
from flipside.ai.sunrise import features, translate
from flipside.ai.sunrise.compact import LANE_BITS, SIDE, SIDE_BITS
from flipside.ai.sunrise.lanes import RoundStart, standings
from flipside.ai.sunrise.network import (
    GAIN_ONE,
    KIND,
    KNOWLEDGE_FILE,
    WEIGHT_ONE,
    Judge,
    shipped_knowledge,
)
from flipside.ai.weights import read_weights

_, SHAPE, DATA = read_weights(KNOWLEDGE_FILE, KIND)
BOARD_UNITS = SHAPE["board_units"]
UNITS = BOARD_UNITS + SHAPE["lane_units"]
WEIGHTS = DATA[-features.ROWS * UNITS :]
SCALES = DATA[-features.ROWS * (UNITS + 1) :]


def inputs(rows):
    return [
        sum((WEIGHTS[row * UNITS + unit] - 128) * SCALES[row] for row in rows) / WEIGHT_ONE
        for unit in range(UNITS)
    ]


def rectified_sum(*parts):
    return sum(
        (-1) ** unit * max(sum(each), 0) for unit, each in enumerate(zip(*parts, strict=True))
    )


def plain_chances(board, mind, seat, standing):
    setting = features.setting(standing, seat)
    rows = features.hand_rows(mind, setting.leads) + features.unseen_rows(mind)
    known, lanes, odds = inputs([*rows, setting.score_row]), [], 0
    for lane, stake in enumerate(setting.stake_rows):
        sides = (board >> lane * LANE_BITS + each * SIDE_BITS & SIDE for each in (seat, 1 - seat))
        rows = features.lane_rows(*sides, setting.bases[lane], setting.controls[lane])
        lanes.append(inputs([*rows, stake]))
        gain = shipped_knowledge().gains[stake] / GAIN_ONE
        odds += gain * rectified_sum(lanes[-1][BOARD_UNITS:], known[BOARD_UNITS:])
    odds += rectified_sum(*(part[:BOARD_UNITS] for part in (known, *lanes)))
    return 1 / (1 + exp(-odds))


def test_arithmetic_on_one_long_integer_is_the_plain_network():
    match = flipside.Match("sunrise", seed=2)
    while (seat := match.state.mover) is not None and match.move_count < 40:
        view = match.state.view(seat)
        standing, option = translate.standing_of(view.table), translate.options_of(view)[-1]
        (chances,) = Judge(shipped_knowledge(), standing, seat).chances([option])
        assert chances == pytest.approx(plain_chances(*option[1:], seat, standing))
        match.play(view.moves()[-1])


@pytest.mark.parametrize("leader", [0, 1])
def test_control_and_damage_are_worth_having(leader):
    def chances(control, scores):
        return shipped_knowledge().chances[standings()[RoundStart(leader, control, scores)]]

    assert chances((1, 1, 1), (0, 0)) < chances((0, 1, 1), (0, 0)) < chances((0, 0, 0), (0, 0))
    assert chances((0, 1, 0), (0, 2)) < chances((0, 1, 0), (1, 1)) < chances((0, 1, 0), (2, 0))
