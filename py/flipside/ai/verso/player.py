"""Verso's opponent at each level, and its view of a position for the coach."""

from random import Random

from flipside.ai.budget import Budget
from flipside.ai.contract import Outlook, Player, Ponder, Rating
from flipside.ai.verso import expert, levels
from flipside.ai.verso.column_search import best_search
from flipside.ai.verso.judge import Judge, ending_worth
from flipside.ai.verso.odds import printed_odds
from flipside.ai.verso.position import Rules, position_of
from flipside.ai.verso.search import Search
from flipside.games.verso.state import VersoView


class VersoPlayer(Player[VersoView]):
    """It weighs every card that may come, so it never needs a random number."""

    def choose(self, view: VersoView, level: str, budget: Budget, rng: Random) -> str:
        if level != "expert" or not view.table.pile:
            return levels.choose(view.table, level)
        return expert.choose(view.table, budget)

    def rate(self, view: VersoView, budget: Budget, rng: Random) -> dict[str, Rating]:
        table = view.table
        return expert.rate(table, budget) if table.pile else expert.rate_last_turn(table)

    def ponder(self, view: VersoView, rng: Random) -> Ponder:
        if not view.table.pile:
            return super().ponder(view, rng)
        search = best_search(view.table)
        return lambda budget: {
            move: Outlook(rating.value, (move,))
            for move, rating in expert.rate(view.table, budget, search).items()
        }

    def estimate(self, view: VersoView, rng: Random) -> float:
        """By the small networks, since a review asks this hundreds of times."""
        table = view.table
        if not table.pile:
            return ending_worth(table)[view.seat]
        if table.top is None:
            return Judge(Rules(table)).worth(position_of(table))[view.seat]
        search = Search(table, odds=printed_odds(table))
        return search.worth(search.root, 1, search.top)[view.seat]
