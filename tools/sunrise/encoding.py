"""Many information sets at once, as rows of weights. Each distinct part is worked out only once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from flipside.ai.sunrise import features
from flipside.ai.sunrise.compact import LANE, LANE_BITS, SIDE, SIDE_BITS, SLOT, SLOT_BITS
from flipside.ai.sunrise.features import HAND_PART, UNSEEN_PART
from flipside.ai.sunrise.lanes import Memo, standings
from tools.sunrise.model import PADDING, Array, Lessons, Model

CHUNK = 512
"""Few enough information sets for their units to stay in the processor's cache."""


def _packed(rows: list[int], length: int) -> bytes:
    return np.array(rows + [PADDING] * (length - len(rows)), np.int16).tobytes()


def _lane_rows(key: int) -> bytes:
    sides = key >> 5 + SIDE_BITS, key >> 5 & SIDE
    return _packed(features.lane_rows(*sides, key >> 2 & 7, key & 3), 14)


_LANES = Memo(_lane_rows)
_HANDS = Memo[int, bytes](lambda key: _packed(features.hand_rows(key >> 1, bool(key & 1)), 7))
_UNSEEN = Memo[int, bytes](lambda key: _packed(features.unseen_rows(key), 18))

# Each of these is indexed by twice a standing's number, plus the seat.
_LEADS, _BASES, _CONTROLS, _STAKES, _SCORES = map(
    np.array,
    zip(*(features.setting(each, seat) for each in standings() for seat in (0, 1)), strict=True),
)


class Part(NamedTuple):
    rows: Array
    """For each distinct value."""
    which: Array
    """For each information set."""

    @staticmethod
    def of(keys: Array, memo: Memo[int, bytes]) -> "Part":
        distinct, which = np.unique(keys, return_inverse=True)
        rows = np.frombuffer(b"".join(map(memo.__getitem__, distinct.tolist())), np.int16)
        return Part(rows.reshape(len(distinct), -1), which.reshape(keys.shape))


class Encoded:
    def __init__(self, boards: Sequence[int], minds: Sequence[int], settings: Array) -> None:
        low = np.array([board & (LANE << LANE_BITS | LANE) for board in boards])
        high = np.array([board >> 2 * LANE_BITS for board in boards])
        lanes, bits = np.stack([low & LANE, low >> LANE_BITS, high], 1), np.array(minds)
        shift = (settings % 2 * SIDE_BITS)[:, None]
        sides = _in_order(lanes >> shift) << SIDE_BITS | _in_order(lanes >> SIDE_BITS - shift)
        self._lanes = Part.of(sides << 5 | _BASES[settings] << 2 | _CONTROLS[settings], _LANES)
        self._hands = Part.of((bits & HAND_PART) << 1 | _LEADS[settings], _HANDS)
        self._unseen = Part.of(bits & UNSEEN_PART, _UNSEEN)
        self._stakes, self._scores = _STAKES[settings], _SCORES[settings]

    def chances(self, model: Model) -> Array:
        parts = [(model.sums(rows), at) for rows, at in (self._lanes, self._hands, self._unseen)]
        chances = []
        for start in range(0, len(self._scores), CHUNK):
            chunk = slice(start, start + CHUNK)
            lanes, hand, unseen = (sums.take(which[chunk], 0) for sums, which in parts)
            lanes += model.weights.take(self._stakes[chunk], 0)
            mind = hand + unseen + model.weights.take(self._scores[chunk], 0)
            chances.append(model.forward(lanes, mind, self._stakes[chunk])[0])
        return np.concatenate(chances)

    def lessons(self, picks: Array) -> Lessons:
        """Those information sets, with targets still to be filled in."""
        parts = self._lanes, self._hands, self._unseen
        lanes, hand, unseen = (rows[which[picks]] for rows, which in parts)
        return Lessons(
            np.concatenate([lanes, self._stakes[picks, :, None]], 2, dtype=np.int16),
            np.concatenate([hand, unseen, self._scores[picks, None]], 1, dtype=np.int16),
            np.zeros(len(picks), np.float32),
        )


def _in_order(sides: Array) -> Array:
    """The network does not tell slot a from slot b."""
    first, second = sides & SLOT, sides >> SLOT_BITS & SLOT
    return np.asarray(np.minimum(first, second) << SLOT_BITS | np.maximum(first, second))
