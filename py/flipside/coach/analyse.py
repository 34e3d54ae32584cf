"""The expert's opinion of every move in a position, from the mover's view alone."""

from functools import lru_cache, reduce
from math import inf
from random import Random
from typing import NamedTuple

from flipside.ai.budget import Budget
from flipside.ai.contract import Ponder
from flipside.ai.opponent import rng_for
from flipside.ai.player import player_for
from flipside.core.contract import View
from flipside.core.starting import find_game
from flipside.core.words import quoted

EFFORT = 4000
SEED = 0
FINISHED = 3
"""How many of the best lines are played out to a win that is in sight."""


class Candidate(NamedTuple):
    move: str
    value: float
    """The mover's winning chances from 0 to 1, or the expected final score in solo Verso."""
    line: tuple[str, ...]
    """The move, then the play that is expected after it if the game hides nothing."""


def analyse(view: View, effort: int | None = None, seconds: float | None = None) -> list[Candidate]:
    """Every legal move, best first. With `effort`, the answer is the same every time."""
    if not isinstance(view, View):
        raise ValueError("An analysis is of one seat's view: pass state.view(state.mover).")
    if not view.moves():
        raise ValueError(f"Seat {view.seat} is not to move, so there is nothing to analyse.")
    if seconds is not None and effort is not None:
        raise ValueError("Give seconds or effort, not both.")
    for name, amount in (("seconds", seconds), ("effort", effort)):
        if amount is not None and not (isinstance(amount, int | float) and 0 < amount < inf):
            raise ValueError(f"{name} must be a number above 0, not {quoted(amount)}.")
    budget = Budget(seconds=seconds) if seconds else Budget(effort=effort or EFFORT)
    return _ranked(view, _search(view), budget)


def deepen(view: View, seconds: float) -> list[Candidate]:
    """Carries on from the last call, if that was about the same view."""
    budget = Budget(seconds=seconds)
    return _ranked(view, _latest_search(view), budget)


def _search(view: View) -> Ponder:
    return player_for(view.game).ponder(view, rng_for(view, SEED))


_latest_search = lru_cache(maxsize=1)(_search)


def _ranked(view: View, search: Ponder, budget: Budget) -> list[Candidate]:
    ratings = search(budget).items()
    candidates = [Candidate(move, each.value, (move, *each.sequel)) for move, each in ratings]
    candidates.sort(key=lambda candidate: -candidate.value)
    if not find_game(view.game).has_chance:
        candidates[:FINISHED] = [_finished(view, each) for each in candidates[:FINISHED]]
    return candidates


def _finished(view: View, candidate: Candidate) -> Candidate:
    """A search stops once it sees a win coming, but a reader wants to see it made."""
    if candidate.value not in (0, 1):
        return candidate
    state = reduce(lambda state, step: state.play(step), candidate.line, view.sample(Random(SEED)))
    wins = [move for move in state.moves() if state.play(move).winners == (state.mover,)]
    return candidate._replace(line=(*candidate.line, *wins[:1]))
