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
from flipside.ai.sunrise.lanes import Memo, RoundStart, Stakes, standings
from flipside.ai.weights import Weights, read_weights

KIND = "Sunrise Sunset network"
KNOWLEDGE_FILE = Path(__file__).with_name("knowledge.bin")
EXPERT_FILE = Path(__file__).with_name("expert.bin")
# What 1.0 is stored as.
WEIGHT_ONE, GAIN_ONE, CHANCE_ONE = 4096, 16, 65535
EFFORT_PER_OPTION = 0.3

_BYTES = 3
_WIDTH = 8 * _BYTES
_FIELD, _HALF = (1 << _WIDTH) - 1, 1 << _WIDTH - 1
_MODULUS = _FIELD + 2


def _ones(fields: int) -> int:
    return ((1 << _WIDTH * fields) - 1) // _FIELD


class Learned:
    """All that training learned.

    The file holds each standing's chances in two bytes, then a byte for each gain, for each row's
    scale, and for each weight (plus 128). A row has its board units first.
    """

    def __init__(self, weights: Weights) -> None:
        board_units, lane_units = weights.shape["board_units"], weights.shape["lane_units"]
        self._units, count, data = board_units + lane_units, len(standings()), weights.numbers
        size = 2 * count + features.STAKES + features.ROWS * (1 + self._units)
        weights.require(size, rows=features.ROWS)
        self.chances: list[float] = [each / CHANCE_ONE for each in unpack_from(f"<{count}H", data)]
        self.gains, data = data[2 * count :][: features.STAKES], data[2 * count + features.STAKES :]
        self._scales, self._weights = data[: features.ROWS], data[features.ROWS :]
        self._zeros = 128 * _ones(self._units)
        self.rows = Memo(self._row)

        fields = board_units + 3 * lane_units
        self.board_width, self.lane_width = _WIDTH * board_units, _WIDTH * lane_units
        self.signs, self.board_signs = _HALF * _ones(fields), _HALF * _ones(board_units)

    def _row(self, row: int) -> int:
        fields = bytearray(_BYTES * self._units)
        fields[::_BYTES] = self._weights[row * self._units : (row + 1) * self._units]
        return (int.from_bytes(fields, "little") - self._zeros) * self._scales[row]


@cache
def shipped_knowledge() -> Learned:
    """The small network. The lower levels and the puzzles are fixed by it, so it stays as it is."""
    return Learned(read_weights(KNOWLEDGE_FILE, KIND))


@cache
def expert_knowledge() -> Learned:
    return Learned(read_weights(EXPERT_FILE, KIND))


class Judge:
    """The network for one seat in one round. It remembers each lane and mind that it has met."""

    def __init__(self, knowledge: Learned, standing: RoundStart, seat: int) -> None:
        inputs = _Inputs(knowledge, standing, seat)
        self._lanes = [Memo(partial(inputs.of_lane, lane)) for lane in range(3)]
        self._hands, self._unseen = Memo(inputs.of_hand), Memo(inputs.of_unseen)
        self._signs = knowledge.signs

    def chances(self, options: list[Option]) -> list[float]:
        """The seat's winning chances after each of its options."""
        (left, middle, right), hands, unseen = self._lanes, self._hands, self._unseen
        signs, last_mind, of_mind = self._signs, -1, 0
        chances = []
        for _, board, mind in options:
            # The ways to play one card come together.
            if mind != last_mind:
                last_mind, of_mind = mind, hands[mind & HAND_PART] + unseen[mind & UNSEEN_PART]
            units = (
                of_mind
                + left[board & LANE]
                + middle[board >> LANE_BITS & LANE]
                + right[board >> 2 * LANE_BITS]
            )
            # A field's top bit is set just when its unit is not negative.
            active = units & signs
            units &= active - (active >> _WIDTH - 1)
            # The remainder adds and takes away the fields in turn, as 11 does a number's digits.
            total = (units % _MODULUS + _HALF) % _MODULUS - _HALF
            chances.append(1 / (1 + exp(total / -(WEIGHT_ONE * GAIN_ONE))))
        return chances


class _Inputs:
    """What each part of an information set adds to the units."""

    def __init__(self, knowledge: Learned, standing: RoundStart, seat: int) -> None:
        self._knowledge = knowledge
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
        return self._input(rows, (0, 1, 2)) + self._knowledge.signs

    def _input(self, rows: list[int], lanes: tuple[int, ...]) -> int:
        """What these rows give to the board units, and to those lanes' units."""
        knowledge, both = self._knowledge, sum(map(self._row, rows))
        for_lanes = both + knowledge.board_signs >> knowledge.board_width
        total = (both - (for_lanes << knowledge.board_width)) * GAIN_ONE
        for lane in lanes:
            total += (
                for_lanes * self._gains[lane] << knowledge.board_width + lane * knowledge.lane_width
            )
        return total


class Intuition:
    """All that is known about one round without looking ahead."""

    def __init__(self, knowledge: Learned, standing: RoundStart) -> None:
        self.judges = (Judge(knowledge, standing, 0), Judge(knowledge, standing, 1))
        self.stakes = Stakes(standing, knowledge.chances)
