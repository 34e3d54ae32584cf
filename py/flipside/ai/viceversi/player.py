"""The four levels, and the ratings and estimates that the coach is built on."""

from math import hypot
from random import Random

from flipside.ai.budget import Budget
from flipside.ai.contract import Player, Ponder, Rating, final_value
from flipside.ai.viceversi import book, levels
from flipside.ai.viceversi.evaluation import DRAW, chances
from flipside.ai.viceversi.network import expert_network
from flipside.ai.viceversi.search import Branch, SearchNode
from flipside.ai.viceversi.thinking import Weighing, expert_move
from flipside.games.viceversi.notation import move_name
from flipside.games.viceversi.state import ViceVersiState, ViceVersiView

# Fitted to self-play: see `tools/viceversi/calibrate.py`.
GLANCE_SHARPNESS, SEARCH_SHARPNESS = 0.95, 0.97
"""What turns a value into the log-odds of a win between strong players."""
FLATTERY = 0.07
"""In log-odds: a search picks the best of many noisy values, and so overrates its own side."""
ERROR = 1.04
"""The standard error, in log-odds, of a move's value before any visit."""
ERROR_DECAY = 0.15
"""The power of the number of visits by which that error shrinks."""


class ViceVersiPlayer(Player[ViceVersiView]):
    def choose(self, view: ViceVersiView, level: str, budget: Budget, rng: Random) -> str:
        state = view.position
        if level != "expert":
            return move_name(levels.choose(state, level, budget, rng))
        return move_name(expert_move(state, budget, rng))

    def ponder(self, view: ViceVersiView, rng: Random) -> Ponder:
        weighing = Weighing(view.position)

        def carry_on(budget: Budget) -> dict[str, Rating]:
            """Best first, so that of several certain wins the quickest leads."""
            ranked = _ranked(view.position, weighing.carry_on(budget))
            best_error = _error(ranked[0][0])
            return {
                move_name(branch.move): Rating(
                    worth, hypot(_error(branch), best_error), tuple(map(move_name, branch.sequel()))
                )
                for branch, worth in ranked
            }

        return carry_on

    def estimate(self, view: ViceVersiView, rng: Random) -> float:
        if view.mover is None:
            return final_value(view, view.seat)
        value = SearchNode(expert_network(), view.position.discs(view.mover), view.made).value
        return chances(GLANCE_SHARPNESS * (value if view.mover == view.seat else -value))


def _ranked(state: ViceVersiState, branches: list[Branch]) -> list[tuple[Branch, float]]:
    """With their chances, best first. The book has looked far further, so its figures stand."""
    known = book.values_in(state)
    ceiling = chances(max(known.values()) - book.MOST_REGRET) if known else 1

    def worth(branch: Branch) -> float:
        value = known.get(branch.move, book.value_after(state, branch.move)) if known else None
        if value is not None:
            return chances(value)
        return _worth(branch) if branch.settled else min(_worth(branch), ceiling)

    return sorted(((branch, worth(branch)) for branch in branches), key=lambda pair: -pair[1])


def _worth(branch: Branch) -> float:
    if branch.value == DRAW:
        return chances(DRAW)
    return chances(SEARCH_SHARPNESS * branch.value - FLATTERY)


def _error(branch: Branch) -> float:
    """In winning chances."""
    if branch.settled:
        return 0.0
    error: float = ERROR / (branch.visits + 1) ** ERROR_DECAY
    above, below = (chances(SEARCH_SHARPNESS * (branch.value + e)) for e in (error, -error))
    return (above - below) / 2
