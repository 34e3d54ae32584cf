"""A rule of thumb with a name, and whether a move follows it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from flipside.core.contract import View
from flipside.core.language import _
from flipside.manifests import MANIFESTS, load

Marks = Mapping[str, float]


class Idea(NamedTuple):
    id: str
    english_name: str
    marks: Callable[[Any], Marks]
    """Given the mover's view, a mark for each move that it bears on. The highest follow it."""

    @property
    def name(self) -> str:
        return _(self.english_name)

    def passes_over(self, view: View, move: str) -> set[str]:
        """The moves that ignore this idea, if `move` follows it."""
        marks = self.marks(view)
        if move not in marks or marks[move] < max(marks.values()):
            return set()
        return {other for other, mark in marks.items() if mark < marks[move]}


def ideas(game: str) -> tuple[Idea, ...]:
    """The most pressing first."""
    return load(MANIFESTS[game].ideas) or ()


def idea_named(game: str, id: str) -> Idea | None:
    return next((idea for idea in ideas(game) if idea.id == id), None)


def ideas_behind(view: View, move: str, tries: Sequence[str] = ()) -> list[Idea]:
    """Those that the move follows, and that half or more of the other moves ignore.

    Those are the `tries` that an idea bears on, or without any, all the moves that it bears on.
    """

    def is_behind(idea: Idea) -> bool:
        marks = idea.marks(view)
        others = [marks[it] for it in tries if it in marks] or [
            marks[it] for it in marks if it != move
        ]
        top = max(marks.values(), default=0)
        return marks.get(move) == top and 2 * sum(mark < top for mark in others) >= len(others) > 0

    return list(filter(is_behind, ideas(view.game)))


def idea_missed(view: View, move: str, better: str) -> Idea | None:
    """The most pressing one that a better move follows, and this one ignores."""
    return next((idea for idea in ideas(view.game) if move in idea.passes_over(view, better)), None)


def rule_of_thumb_moves(view: View) -> list[str]:
    """What is left once each idea in turn has struck out the moves that it likes less."""
    moves = list(view.moves())
    for idea in ideas(view.game):
        marks = idea.marks(view)
        best = max((marks[move] for move in moves if move in marks), default=0)
        moves = [move for move in moves if marks.get(move, best) == best]
    return moves
