"""Verso's opponent at each level, and its view of a position for the coach."""

from collections.abc import Sequence
from functools import lru_cache, partial
from random import Random

from flipside.ai.budget import Budget
from flipside.ai.contract import Player, Ponder, Rating, Stages
from flipside.ai.verso import expert, levels
from flipside.ai.verso.column_search import best_search
from flipside.ai.verso.judge import ending_worth
from flipside.ai.verso.odds import PossibleFace, printed_backs, printed_odds
from flipside.ai.verso.rows import face_code
from flipside.ai.verso.search import Search
from flipside.games.verso.state import VersoView
from flipside.games.verso.table import VersoTableau


class VersoPlayer(Player[VersoView]):
    """It weighs every card that may come, so it never needs a random number."""

    def choose(self, view: VersoView, level: str, budget: Budget, rng: Random) -> str:
        if level != "expert" or not view.table.pile:
            return levels.choose(view.table, level)
        return expert.choose(view.table, budget)

    def ponder(self, view: VersoView, rng: Random) -> Ponder:
        table = view.table
        if not table.pile:
            return lambda _budget: expert.rate_last_turn(table)
        return partial(expert.rate, table, kept=best_search(table))

    def rate(self, view: VersoView, budget: Budget, rng: Random) -> dict[str, Rating]:
        table = view.table
        return expert.rate(table, budget) if table.pile else expert.rate_last_turn(table)

    def rate_in_stages(self, view: VersoView, efforts: Sequence[float], rng: Random) -> Stages:
        """A turn deeper costs a dozen times as much, so the stages between would add nothing."""
        return (self.rate(view, Budget(effort=effort), rng) for effort in (efforts[0], efforts[-1]))

    def estimate(self, view: VersoView, rng: Random) -> float:
        """By the small networks, since a review asks this hundreds of times."""
        table = view.table
        if not table.pile:
            return ending_worth(table)[view.seat]
        search = _glance(table._replace(top=None))
        if table.top is None:
            return search.worth(search.root, 0)[view.seat]
        face = face_code(table.top.face)
        return search.worth(search.root, 1, PossibleFace(face, 1.0, printed_backs(face)))[view.seat]


@lru_cache(8)
def _glance(table: VersoTableau) -> Search:
    """Luck is judged by many tables that differ only in their top card."""
    return Search(table, odds=printed_odds(table))
