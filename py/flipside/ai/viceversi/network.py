"""The learned evaluation: one hidden layer over the features' counts, giving a win's log-odds.

The hidden units are lanes of one long int, so a feature costs one look-up and one addition. Half
of the units count for the side that has just moved, and half against it.
"""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise
from operator import getitem
from pathlib import Path
from struct import iter_unpack

WEIGHTS = Path(__file__).with_name("weights.bin")
"""Rows of 16-bit weights, a weight for each unit: the biases, then each feature's slopes."""

UNITS = 64
KNOTS = (0, 1, 2, 4, 8, 16, 64)
"""A feature's effect on a unit is a straight line from each of these counts to the next."""
SCALE = 8192

_LANE = 20
_MODULUS = (1 << _LANE) - 1
_TOP = _LANE - 1
_SIGNS = sum(1 << _TOP + _LANE * unit for unit in range(UNITS))
_HALF = _LANE * UNITS // 2


class Network:
    def __init__(self, weights: bytes) -> None:
        bias, *slopes = (
            sum(weight << _LANE * unit for unit, weight in enumerate(row))
            for row in iter_unpack(f"<{UNITS}h", weights)
        )
        # A lane's top bit starts set, so it stays set just when the unit's sum is not negative.
        self._start = bias + _SIGNS
        spans = [high - low for low, high in pairwise(KNOTS)]
        self._effects = []
        for first in range(0, len(slopes), len(spans)):
            steps = [slopes[first + piece] for piece, span in enumerate(spans) for _ in range(span)]
            self._effects.append(list(accumulate(steps, initial=0)))

    def judge(self, counts: Sequence[int]) -> float:
        sums = sum(map(getitem, self._effects, counts), self._start)
        signs = sums & _SIGNS
        active = sums & signs - (signs >> _TOP)
        # The remainder adds up the lanes, as casting out nines adds up digits.
        total = (active - (active >> _HALF << 1)) % _MODULUS
        return (total if total >> _TOP == 0 else total - _MODULUS) / SCALE


@cache
def trained_network() -> Network:
    return Network(WEIGHTS.read_bytes())
