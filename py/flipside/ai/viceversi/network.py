"""The learned evaluation: one hidden layer over the features' counts, giving a win's log-odds.

The hidden units are lanes of one long int, so both sides' counts of a feature cost one look-up and
one addition. Half of the units count for the side that has just moved, and half against it.
"""

from functools import cache
from itertools import accumulate, pairwise
from operator import getitem
from pathlib import Path
from struct import Struct, iter_unpack

from flipside.ai.weights import Weights, read_weights

KIND = "ViceVersi network"
WEIGHTS = Path(__file__).with_name("weights.bin")
EXPERT_WEIGHTS = Path(__file__).with_name("expert.bin")

KNOTS = (0, 1, 2, 4, 8, 16, 64)
"""A feature's effect on a unit is a straight line from each of these counts to the next."""
SCALE = 8192

_SPANS = [high - low for low, high in pairwise(KNOTS)]
_LANE = 20
_MODULUS = (1 << _LANE) - 1
_TOP = _LANE - 1


class _Effects(dict[int, int]):
    """What a feature adds to the units, by its two counts as two bytes. Filled when asked."""

    def __init__(self, own_slopes: list[int], enemy_slopes: list[int]) -> None:
        self._own, self._enemy = map(self._by_count, (own_slopes, enemy_slopes))

    def __missing__(self, counts: int) -> int:
        enemy, own = divmod(counts, 256)
        effect = self[counts] = self._own[own] + self._enemy[enemy]
        return effect

    @staticmethod
    def _by_count(slopes: list[int]) -> list[int]:
        steps = [slope for slope, span in zip(slopes, _SPANS, strict=True) for _ in range(span)]
        return list(accumulate(steps, initial=0))


class Network:
    """The file has rows of 16-bit weights, one a unit: the biases, then each feature's slopes."""

    def __init__(self, weights: Weights) -> None:
        features, units, pieces = weights.shape["features"], weights.shape["units"], len(_SPANS)
        weights.require(2 * units * (1 + features * pieces), pieces=pieces)
        bias, *slopes = map(_in_lanes, iter_unpack(f"<{units}h", weights.numbers))
        self._signs, self._half = _in_lanes((1 << _TOP,) * units), _LANE * units // 2
        # A lane's top bit starts set, so it stays set just when the unit's sum is not negative.
        self._start = bias + self._signs
        each = [slopes[first : first + pieces] for first in range(0, len(slopes), pieces)]
        self._effects = list(map(_Effects, each[::2], each[1::2]))
        self._pairs = Struct(f"<{features // 2}H").unpack_from

    def judge(self, counts: bytes) -> float:
        sums: int = sum(map(getitem, self._effects, self._pairs(counts)), self._start)
        signs = sums & self._signs
        active = sums & signs - (signs >> _TOP)
        # The remainder adds up the lanes, as casting out nines adds up digits.
        total = (active - (active >> self._half << 1)) % _MODULUS
        return (total if total >> _TOP == 0 else total - _MODULUS) / SCALE


def _in_lanes(row: tuple[int, ...]) -> int:
    return sum(weight << _LANE * unit for unit, weight in enumerate(row))


@cache
def trained_network() -> Network:
    """The small network. The lower levels and the puzzles are fixed by it, so it stays as it is."""
    return Network(read_weights(WEIGHTS, KIND))


@cache
def expert_network() -> Network:
    return Network(read_weights(EXPERT_WEIGHTS, KIND))
