"""Proves which moves solve an author's puzzle, where an exhaustive search can."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any, NamedTuple

from flipside.ai.budget import Budget
from flipside.core.contract import View
from flipside.core.language import _, ngettext
from flipside.manifests import MANIFESTS, load

EFFORT = 30_000
"""Counted work, not time, so that author and reader get the same answer on any device."""
WIN_IN, WIN_THIS_ROUND, BEST_ODDS = "win in", "win this round", "best odds"


class Proof(NamedTuple):
    answers: tuple[str, ...]
    """Every first move that reaches the goal."""
    goal: str
    moves: int = 0
    """How many of the solver's moves a `WIN_IN` takes."""

    @property
    def question(self) -> str:
        if self.goal == WIN_IN:
            return ngettext("Win in {n} move.", "Force a win within {n} moves.", self.moves)
        if self.goal == WIN_THIS_ROUND:
            return _("Win the game this round, whatever they hold.")
        return _("Find the move with the best odds.")


Prover = Callable[[Any, Budget], Proof | None]
"""Given the mover's view. It answers `None` if there is no proof, or none within the budget."""


def prove(view: View, effort: int = EFFORT) -> Proof | None:
    """It is given the view alone, so no answer depends on a card that the solver cannot see."""
    prover: Prover | None = load(MANIFESTS[view.game].prover)
    return prover(view, Budget(effort=effort)) if prover and view.moves() else None


def sequels(view: View, proof: Proof) -> Iterator[tuple[tuple[str, ...], Proof]]:
    """The rest of a longer win: each answer and its longest defence, with what wins then."""
    if proof.moves < 2:
        return
    for answer in proof.answers:
        # Only a game with nothing hidden counts moves to a win, so any sample is the position.
        answered = view.sample(Random(0)).play(answer)
        for reply in answered.moves():
            later = answered.play(reply).view(view.seat)
            if (rest := prove(later)) and rest.moves == proof.moves - 1:
                yield (answer, reply), rest
                for steps, last in sequels(later, rest):
                    yield (answer, reply, *steps), last
                break
