"""A small learned network that gives a seat's winning chances from its information set.

It has one layer of rectified units. Each lane has its own copy of the *lane* units, which see that
lane and the seat's mind; the *board* units see everything. Half of the units count for the seat
and half against, and their sum is the log of the odds.

All the units lie side by side in one long integer, so that Python adds, rectifies and sums them in
a handful of operations.
"""

from functools import cache, partial
from math import exp
from pathlib import Path
from struct import unpack_from

from flipside.ai.sunrise import features
from flipside.ai.sunrise.compact import LANE, LANE_BITS, SIDE, SIDE_BITS, Option
from flipside.ai.sunrise.features import HAND_PART, UNSEEN_PART
from flipside.ai.sunrise.lanes import Memo, Stakes, Standing, standings

KNOWLEDGE_FILE = Path(__file__).with_name("knowledge.bin")
LANE_UNITS, BOARD_UNITS = 64, 32
UNITS = LANE_UNITS + BOARD_UNITS
# What 1.0 is stored as.
WEIGHT_ONE, GAIN_ONE, CHANCE_ONE = 4096, 16, 65535
EFFORT_PER_OPTION = 0.3

_BYTES = 3
_WIDTH = 8 * _BYTES
_FIELD, _HALF = (1 << _WIDTH) - 1, 1 << _WIDTH - 1


def _ones(fields: int) -> int:
    return ((1 << _WIDTH * fields) - 1) // _FIELD


_ALL_UNITS = 3 * LANE_UNITS + BOARD_UNITS
_BOARD_WIDTH, _LANE_WIDTH = _WIDTH * BOARD_UNITS, _WIDTH * LANE_UNITS
_SIGNS, _BOARD_SIGNS = _HALF * _ones(_ALL_UNITS), _HALF * _ones(BOARD_UNITS)
_ODD_UNITS = sum(_FIELD << _WIDTH * unit for unit in range(1, _ALL_UNITS, 2))


class Knowledge:
    """All that training learned.

    The file holds each standing's chances in two bytes, then a byte for each gain, for each row's
    scale, and for each weight (plus 128). A row has its board units first.
    """

    def __init__(self, data: bytes) -> None:
        count = len(standings())
        self.chances: list[float] = [each / CHANCE_ONE for each in unpack_from(f"<{count}H", data)]
        self.gains, data = data[2 * count :][: features.STAKES], data[2 * count + features.STAKES :]
        self._scales, self._weights = data[: features.ROWS], data[features.ROWS :]
        self.rows = Memo(self._row)

    def _row(self, row: int) -> int:
        fields = bytearray(_BYTES * UNITS)
        fields[::_BYTES] = self._weights[row * UNITS : (row + 1) * UNITS]
        return (int.from_bytes(fields, "little") - 128 * _ones(UNITS)) * self._scales[row]


@cache
def shipped_knowledge() -> Knowledge:
    return Knowledge(KNOWLEDGE_FILE.read_bytes())


class Judge:
    """The network for one seat in one round. It remembers each lane and mind that it has met."""

    def __init__(self, knowledge: Knowledge, standing: Standing, seat: int) -> None:
        inputs = _Inputs(knowledge, standing, seat)
        self._lanes = [Memo(partial(inputs.of_lane, lane)) for lane in range(3)]
        self._hands, self._unseen = Memo(inputs.of_hand), Memo(inputs.of_unseen)

    def chances(self, options: list[Option]) -> list[float]:
        """The seat's winning chances after each of its options."""
        (left, middle, right), hands, unseen = self._lanes, self._hands, self._unseen
        chances = []
        for _, board, mind in options:
            units = (
                hands[mind & HAND_PART]
                + unseen[mind & UNSEEN_PART]
                + left[board & LANE]
                + middle[board >> LANE_BITS & LANE]
                + right[board >> 2 * LANE_BITS]
            )
            # A field's top bit is set just when its unit is not negative.
            active = units & _SIGNS
            units &= active - (active >> _WIDTH - 1)
            # Modulo a full field, flipping a field negates it, and the fields add up.
            total = ((units ^ _ODD_UNITS) % _FIELD + _HALF) % _FIELD - _HALF
            chances.append(1 / (1 + exp(total / -(WEIGHT_ONE * GAIN_ONE))))
        return chances


class _Inputs:
    """What each part of an information set adds to the units."""

    def __init__(self, knowledge: Knowledge, standing: Standing, seat: int) -> None:
        self._row = knowledge.rows.__getitem__
        self._seat = seat
        self._setting = features.setting(standing, seat)
        self._gains = [knowledge.gains[row] for row in self._setting.stake_rows]

    def of_lane(self, lane: int, bits: int) -> int:
        sides, setting = (bits & SIDE, bits >> SIDE_BITS), self._setting
        rows = features.lane_rows(
            sides[self._seat], sides[1 - self._seat], setting.bases[lane], setting.controls[lane]
        )
        rows.append(setting.stake_rows[lane])
        return self._input(rows, (lane,))

    def of_hand(self, mind: int) -> int:
        return self._input(features.hand_rows(mind, self._setting.leads), (0, 1, 2))

    def of_unseen(self, mind: int) -> int:
        rows = [*features.unseen_rows(mind), self._setting.score_row]
        return self._input(rows, (0, 1, 2)) + _SIGNS

    def _input(self, rows: list[int], lanes: tuple[int, ...]) -> int:
        """What these rows give to the board units, and to those lanes' units."""
        both = sum(map(self._row, rows))
        for_lanes = both + _BOARD_SIGNS >> _BOARD_WIDTH
        total = (both - (for_lanes << _BOARD_WIDTH)) * GAIN_ONE
        for lane in lanes:
            total += for_lanes * self._gains[lane] << _BOARD_WIDTH + lane * _LANE_WIDTH
        return total


class Intuition:
    """All that is known about one round without looking ahead."""

    def __init__(self, knowledge: Knowledge, standing: Standing) -> None:
        self.judges = (Judge(knowledge, standing, 0), Judge(knowledge, standing, 1))
        self.stakes = Stakes(standing, knowledge.chances)
