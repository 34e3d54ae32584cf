"""The page's few sounds, as notes for a synthesiser."""

from enum import Enum
from typing import NamedTuple


class Note(NamedTuple):
    hertz: float
    start: float
    seconds: float


def _tune(*pitches: float, gap: float, ring: float) -> tuple[Note, ...]:
    return tuple(Note(hertz, index * gap, ring) for index, hertz in enumerate(pitches))


class Cue(Enum):
    PLACE = _tune(196, gap=0, ring=0.09)
    TURN = _tune(330, 440, gap=0.05, ring=0.07)
    DISCARD = _tune(220, 165, gap=0.06, ring=0.1)
    SCORE = _tune(523, 659, 784, gap=0.07, ring=0.22)
    HIT = _tune(147, 110, gap=0.04, ring=0.25)
    WIN = _tune(392, 523, 659, 784, 1047, gap=0.11, ring=0.45)
    END = _tune(392, 330, 262, gap=0.16, ring=0.45)
