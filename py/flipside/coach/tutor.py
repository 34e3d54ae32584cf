"""What the coach knows about explaining one game."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from flipside.ai.contract import ViewT
from flipside.core.contract import View
from flipside.core.language import _
from flipside.manifests import MANIFESTS, load

if TYPE_CHECKING:
    from flipside.coach.puzzle import Puzzle


class Answer(NamedTuple):
    """Why a move solves a puzzle, or how it fails."""

    why: str
    steps: tuple[str, ...]
    """A whole game from the start that shows it: the puzzle, the move, and what follows.

    Cards that the solver cannot see may differ from the puzzle's, where those refute the move.
    """
    sequel: tuple[str, ...] = ()
    """In a longer win: the moves that carry it on, after this one and the reply."""


class Reason(NamedTuple):
    """What speaks for a move, or against it."""

    words: str
    """A whole sentence that names the idea."""
    line: tuple[str, ...]
    """Steps that show it, from the move itself on. They are legal wherever hidden cards lie."""


class Tutor(ABC, Generic[ViewT]):
    @abstractmethod
    def name(self, view: ViewT, move: str) -> str:
        """A legal move in a player's words, capitalised, with no full stop: "Flip"."""

    @abstractmethod
    def reason(self, view: ViewT, move: str) -> str:
        """One whole sentence of computed facts that speak for a move."""

    def argument(self, view: ViewT, move: str) -> Reason:
        """That sentence, with the line that shows it."""
        return Reason(self.reason(view, move), (move,))

    def objection(self, view: ViewT, move: str, better: str) -> Reason | None:
        """What is wrong with a move, beside a better one, if a plain fact tells."""
        return None

    def book(self, view: ViewT) -> list[tuple[str, float]]:
        """The opening book's moves here, best first, each with the mover's chances."""
        return []

    @abstractmethod
    def prove(self, puzzle: "Puzzle") -> tuple[str, ...]:
        """Every correct first move, sorted, found afresh by exhaustive search."""

    @abstractmethod
    def explain(self, puzzle: "Puzzle", move: str) -> Answer:
        """The winning line after a correct move, or the refutation of a wrong one."""


class PlainTutor(Tutor[View]):
    """For a game with no tutor of its own, which has no puzzles either."""

    def name(self, view: View, move: str) -> str:
        return move

    def reason(self, view: View, move: str) -> str:
        return _("It did best in trial games.")

    def prove(self, puzzle: "Puzzle") -> tuple[str, ...]:
        return ()

    def explain(self, puzzle: "Puzzle", move: str) -> Answer:
        return Answer(nothing_plain(), (*puzzle.steps, move))


def nothing_plain() -> str:
    """The reason for a move that no fact on the table speaks for."""
    return _("The gain shows only several moves later.")


def tutor_for(game: str) -> Tutor[Any]:
    return load(MANIFESTS[game].tutor) or PlainTutor()
