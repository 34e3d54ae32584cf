"""What the coach knows about explaining one game."""

from abc import ABC, abstractmethod
from typing import Any, Generic, NamedTuple

from flipside.ai.player import ViewT
from flipside.coach.puzzle import Puzzle
from flipside.core.catalogue import Catalogue


class Answer(NamedTuple):
    """Why a move solves a puzzle, or how it fails."""

    why: str
    steps: tuple[str, ...]
    """A whole game from the start that shows it: the puzzle, the move, and what follows.

    Cards that the solver cannot see may differ from the puzzle's, where those refute the move.
    """


class Tutor(ABC, Generic[ViewT]):
    @abstractmethod
    def name(self, view: ViewT, move: str) -> str:
        """A legal move in a player's words, capitalised, with no full stop: "Flip"."""

    @abstractmethod
    def reason(self, view: ViewT, move: str) -> str:
        """What speaks for a move, from computed facts, to follow its name and a colon."""

    @abstractmethod
    def prove(self, puzzle: Puzzle) -> tuple[str, ...]:
        """Every correct first move, sorted, found afresh by exhaustive search."""

    @abstractmethod
    def explain(self, puzzle: Puzzle, move: str) -> Answer:
        """The winning line after a correct move, or the refutation of a wrong one."""


TUTORS: Catalogue[Tutor[Any]] = Catalogue()
