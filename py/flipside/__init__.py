"""Verso, ViceVersi and Sunrise Sunset: rules, opponents and puzzles, in pure Python."""

from flipside import games as games
from flipside import manifests as manifests  # Importing it adds the three games.
from flipside.ai.opponent import LEVELS, opponent
from flipside.coach.puzzle import puzzles
from flipside.core.contract import CHANCE, State, View
from flipside.core.errors import BadRecord, IllegalMove, Refusal
from flipside.core.match import Match
from flipside.core.registry import start

__all__ = [
    "CHANCE",
    "LEVELS",
    "BadRecord",
    "IllegalMove",
    "Match",
    "Refusal",
    "State",
    "View",
    "opponent",
    "puzzles",
    "start",
]
