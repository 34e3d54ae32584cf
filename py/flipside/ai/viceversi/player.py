"""Looks one move ahead, and counts groups."""

from math import exp
from random import Random

from flipside.ai.budget import Budget
from flipside.ai.player import Player, Rating, final_value
from flipside.games.viceversi.board import groups
from flipside.games.viceversi.state import ViceVersiView


class ViceVersiPlayer(Player[ViceVersiView]):
    def choose(self, view: ViceVersiView, level: str, budget: Budget, rng: Random) -> str:
        ratings = self.rate(view, budget, rng)
        return max(ratings, key=lambda move: (ratings[move].value, rng.random()))

    def rate(self, view: ViceVersiView, budget: Budget, rng: Random) -> dict[str, Rating]:
        after = {move: view.position.play(move).view(view.seat) for move in view.moves()}
        return {move: Rating(self.estimate(seen, rng), 0.1) for move, seen in after.items()}

    def estimate(self, view: ViceVersiView, rng: Random) -> float:
        if view.mover is None:
            return final_value(view, view.seat)
        own, enemy = (len(groups(view.position.discs(s))) for s in (view.seat, 1 - view.seat))
        return 1 / (1 + exp((own - enemy) / 4))
