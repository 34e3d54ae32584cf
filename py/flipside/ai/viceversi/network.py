"""The learned evaluation: one hidden layer over the features' counts, giving a win's log-odds.

The hidden units are lanes of one long int, so both sides' counts of a feature cost one look-up and
one addition. Half of the units count for the side that has just moved, and half against it.

The expert has such a layer for each stage of the game. That adds knowledge, and costs no time.
"""

from bisect import bisect
from functools import cache
from itertools import accumulate, pairwise
from operator import getitem
from pathlib import Path
from struct import Struct

from flipside.ai.viceversi.features import ENEMY_STRAY_GROUPS, OWN_STRAY_GROUPS
from flipside.ai.weights import Weights, read_weights

KIND = "ViceVersi network"
WEIGHTS = Path(__file__).with_name("weights.bin")
EXPERT_WEIGHTS = Path(__file__).with_name("expert.bin")

KNOTS = (0, 1, 2, 4, 8, 16, 64)
"""A feature's effect on a unit is a straight line from each of these counts to the next."""
STAGE_STARTS = (9, 17)
STAGES = len(STAGE_STARTS) + 1
STAGE_BY_STRAYS = [bisect(STAGE_STARTS, strays) for strays in range(65)]
"""Counted from the last, by how many stray groups the two sides have between them."""
SMALL_SHAPE = {"stages": 1, "scale": 8192}
"""What the small network's file leaves unsaid. The scale is what 1.0 is stored as."""

_SPANS = [high - low for low, high in pairwise(KNOTS)]
_LANE = 20
"""In bits: a weight's four hex digits, and a fifth for the sums."""
_TOP, _MODULUS = _LANE - 1, (1 << _LANE) - 1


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


class _Layer:
    """Its numbers are rows of 16-bit weights, one a unit: the biases, then the features' slopes."""

    def __init__(self, numbers: bytes, shape: dict[str, int]) -> None:
        units, pieces, self._scale = shape["units"], len(_SPANS), shape["scale"]
        self._half, ones = _LANE * units // 2, ((1 << _LANE * units) - 1) // _MODULUS
        rows = (numbers[first : first + 2 * units] for first in range(0, len(numbers), 2 * units))
        unsigned = (int(row[::-1].hex("0", 2), 16) for row in rows)
        bias, *slopes = (row - ((row >> 15 & ones) << 16) for row in unsigned)
        self._signs = ones << _TOP
        # A lane's top bit starts set, so it stays set just when the unit's sum is not negative.
        self._start = bias + self._signs
        each = [slopes[first : first + pieces] for first in range(0, len(slopes), pieces)]
        self._effects = list(map(_Effects, each[::2], each[1::2]))
        self._pairs = Struct(f"<{len(self._effects)}H").unpack_from

    def judge(self, counts: bytes) -> float:
        sums: int = sum(map(getitem, self._effects, self._pairs(counts)), self._start)
        signs = sums & self._signs
        active = sums & signs - (signs >> _TOP)
        # The remainder adds up the lanes, as casting out nines adds up digits.
        total = (active - (active >> self._half << 1)) % _MODULUS
        return (total - _MODULUS if total >> _TOP else total) / self._scale


class Network:
    """The file has a layer for each stage, or one for them all. Each is unpacked when first met."""

    def __init__(self, weights: Weights) -> None:
        shape = SMALL_SHAPE | weights.shape
        stages, size = shape["stages"], 2 * shape["units"] * (1 + shape["features"] * len(_SPANS))
        weights.require(size if stages == 1 else STAGES * size, pieces=len(_SPANS))
        self._layer = cache(lambda stage: _Layer(weights.numbers[stage * size :][:size], shape))
        self._stages = [stage % stages for stage in STAGE_BY_STRAYS]

    def judge(self, counts: bytes) -> float:
        stage = self._stages[counts[OWN_STRAY_GROUPS] + counts[ENEMY_STRAY_GROUPS]]
        return self._layer(stage).judge(counts)


@cache
def trained_network() -> Network:
    """The small network. The lower levels and the puzzles are fixed by it, so it stays as it is."""
    return Network(read_weights(WEIGHTS, KIND))


@cache
def expert_network() -> Network:
    return Network(read_weights(EXPERT_WEIGHTS, KIND))
