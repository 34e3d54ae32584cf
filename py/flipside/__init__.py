"""Verso, ViceVersi and Sunrise Sunset: rules, opponents and puzzles, in pure Python."""

from importlib import import_module
from typing import TYPE_CHECKING

from flipside.ai.opponent import opponent
from flipside.ai.scale import LEVELS, ratings
from flipside.core.contract import CHANCE, State, View
from flipside.core.errors import BadRecord, IllegalMove, Refusal
from flipside.core.match import Match
from flipside.core.starting import start

if TYPE_CHECKING:
    from flipside.coach.analyse import analyse
    from flipside.coach.puzzle import puzzles
    from flipside.coach.review import review
    from flipside.courses.chapter import course
    from flipside.diagrams.diagram import diagram
    from flipside.studies.study import Study

# The page starts without these, so each is imported when it is first used.
_ON_DEMAND = {
    "Study": "flipside.studies.study",
    "analyse": "flipside.coach.analyse",
    "course": "flipside.courses.chapter",
    "diagram": "flipside.diagrams.diagram",
    "puzzles": "flipside.coach.puzzle",
    "review": "flipside.coach.review",
}

__all__ = [
    "CHANCE",
    "LEVELS",
    "BadRecord",
    "IllegalMove",
    "Match",
    "Refusal",
    "State",
    "Study",
    "View",
    "analyse",
    "course",
    "diagram",
    "opponent",
    "puzzles",
    "ratings",
    "review",
    "start",
]


def __getattr__(name: str) -> object:
    if name not in _ON_DEMAND:
        raise AttributeError(f"module 'flipside' has no attribute {name!r}")
    return getattr(import_module(_ON_DEMAND[name]), name)
