"""A mistake beside the better move: each with its idea, and a line that shows it."""

from random import Random
from typing import NamedTuple

from flipside.ai.budget import Budget
from flipside.coach.hint import argument, best_of, move_name, rate
from flipside.coach.idea import idea_missed
from flipside.coach.tutor import Reason, tutor_for
from flipside.coach.weighing import EFFORT, is_open, look, smallest_mistake
from flipside.core.contract import View
from flipside.core.language import _

SHORTEST_LINE = 3
LINE_EFFORT = 400


class Side(NamedTuple):
    """One of the two moves."""

    name: str
    words: str
    line: tuple[str, ...]
    """Steps from the decision, the move first. They are legal wherever hidden cards lie."""


class Comparison(NamedTuple):
    played: Side
    better: Side
    idea: str = ""
    """The id of one that the better move follows and the played one ignores, if there is any."""
    idea_name: str = ""


class Retry(NamedTuple):
    words: str
    line: tuple[str, ...]
    is_right: bool


def retry(view: View, move: str, mistake: str, better: str, effort: int = EFFORT) -> Retry:
    """Marks another try at a decision. A new move is right if it rates about as the best."""
    is_right = move == better
    if move not in (mistake, better):
        found = look(view, move, effort)
        is_right = found.gap < max(smallest_mistake(len(view.scores)), found.noise / 2)
    side = _side(view, argument(view, move)) if is_right else compare(view, move, better).played
    return Retry(side.words, side.line, is_right)


def compare(view: View, move: str, better: str) -> Comparison:
    found = tutor_for(view.game).objection(view, move, better)
    objection = found or Reason(_("The flaw shows only several moves later."), (move,))
    sides = _side(view, objection), _side(view, argument(view, better))
    idea = idea_missed(view, move, better)
    return Comparison(*sides, idea.id, idea.name) if idea else Comparison(*sides)


def _side(view: View, reason: Reason) -> Side:
    line = _played_on(view, reason.line) if is_open(view.game) else reason.line
    return Side(move_name(view, line[0]), reason.words, line)


def _played_on(view: View, line: tuple[str, ...]) -> tuple[str, ...]:
    """With the best moves after it, until there is enough to see where it leads."""
    state = view.sample(Random(0))
    for step in line:
        state = state.play(step)
    while len(line) < SHORTEST_LINE and state.mover is not None:
        line += (best_of(rate(state.view(state.mover), Budget(effort=LINE_EFFORT))),)
        state = state.play(line[-1])
    return line
