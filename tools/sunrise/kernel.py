"""Builds `self_play.c`, which takes its cards, bits and rows from the opponent's own modules."""

from ctypes import CDLL
from functools import cache
from pathlib import Path

import numpy as np

from flipside.ai.sunrise import compact, features
from flipside.ai.sunrise.lanes import standings
from flipside.games.sunrise import cards
from flipside.games.sunrise.cards import Ability
from tools.training.native import Array, Constant, aligned_zeros, compiled

LANE_UNITS, BOARD_UNITS = 128, 128
UNIT_ONE = 2048
"""What a weight of 1 is stored as."""
LESSON = np.dtype([("board", "u8", 2), ("mind", "u8"), ("setting", "i4"), ("target", "f4")])
MOST_LESSONS_A_ROUND, MOST_OPTIONS = 32, 64

SETTINGS = np.array(
    [np.hstack(features.setting(each, seat)) for each in standings() for seat in (0, 1)], np.int32
)
"""Indexed by twice a standing's number, plus the seat."""


@cache
def kernel() -> CDLL:
    return compiled(Path(__file__).with_name("self_play.c"), **constants())


def for_the_kernel(world: compact.World) -> Array:
    board, seat, mine, theirs, deck = world
    words = aligned_zeros((6,), np.uint64)
    words[:5] = board % 2**64, board >> 64, mine, theirs, seat | deck << 32
    return words


def constants() -> dict[str, Constant]:
    bits: dict[Ability | None, int] = {each: 1 << place for place, each in enumerate(Ability)}
    numbered = compact.NUMBERED.items()
    return {
        **{
            name.lstrip("_"): value
            for module in (compact, features, cards)
            for name, value in vars(module).items()
            if name.isupper() and type(value) is int and value < 2**63
        },
        **{ability.name: bits[ability] for ability in Ability},
        "UNIT_ONE": UNIT_ONE,
        "MOST_OPTIONS": MOST_OPTIONS,
        "LANE_UNITS": LANE_UNITS,
        "BOARD_UNITS": BOARD_UNITS,
        "LEAD_STEPS": features.LEAD_STEP,
        "FIRST_CALM": cards.APIS_CALM[0],
        "LAST_CALM": cards.APIS_CALM[-1],
        "LAID_BY_CARD": [0, *(number | compact.DOWN * card.stealth for number, card in numbered)],
        "ON_PLAY_BY_CARD": [0, *(bits.get(card.on_play, 0) for _, card in numbered)],
        "COMBAT_BY_CARD": [0, *(bits.get(card.in_combat, 0) for _, card in numbered)],
        "TIMES_VALUE_BY_CARD": [0, *(card.times_value for _, card in numbered)],
        "PLUS_BY_CARD": [0, *(card.plus for _, card in numbered)],
    }
