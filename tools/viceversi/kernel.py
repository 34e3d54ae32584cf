"""Builds `self_play.c`, which takes its constants from the opponent's own modules."""

from ctypes import CDLL, c_float
from functools import cache
from pathlib import Path

import numpy as np

from flipside.ai.viceversi import evaluation, features, network, search, thinking
from flipside.games.viceversi.moves import MOST_GROUPS_JOINED
from tools.training.native import compiled

UNITS = 128
UNIT_ONE, LABEL_ONE, MISS_ONE = 2048, 65535, 16
"""What 1.0 is stored as."""
LARGEST_BATCH = 2**15 // MISS_ONE - 1
"""A gradient is added up in 16 bits."""
LONGEST_GAME = 44
EXAMPLE = np.dtype([("counts", "u1", features.FEATURES), ("label", "u2")])


@cache
def kernel() -> CDLL:
    library = compiled(
        Path(__file__).with_name("self_play.c"),
        UNITS=UNITS,
        STAGES=network.STAGES,
        STAGE_BY_STRAYS=network.STAGE_BY_STRAYS,
        KNOTS=list(network.KNOTS),
        PIECES=len(network.KNOTS) - 1,
        UNIT_ONE=UNIT_ONE,
        MISS_ONE=MISS_ONE,
        LABEL_ONE=LABEL_ONE,
        LONGEST_GAME=LONGEST_GAME,
        MOST_GROUPS_JOINED=MOST_GROUPS_JOINED,
        WIN=evaluation.WIN,
        PROVED=evaluation.PROVED,
        CURIOSITY=search.CURIOSITY,
        CAUTION=search.CAUTION,
        TRUST=search.TRUST,
        DOUBT=thinking.DOUBT,
        **{
            name: value
            for name, value in vars(features).items()
            if type(value) is int and name != "ALL"
        },
    )
    library.find_gradient.restype = library.judge.restype = c_float
    return library
