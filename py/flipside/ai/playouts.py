"""A player for any game: it tries each move in sampled worlds, and finishes them at random."""

from random import Random

from flipside.ai.budget import Budget
from flipside.ai.contract import Player, Ponder, Rating, final_value
from flipside.core.contract import State, View

MOST_ROUNDS = {"novice": 1, "beginner": 2, "casual": 10, "strong": 50, "expert": 500}
GLANCE_PLAYOUTS = 8


class PlayoutPlayer(Player[View]):
    def choose(self, view: View, level: str, budget: Budget, rng: Random) -> str:
        ratings = _trials(view, rng, MOST_ROUNDS[level])(budget)
        return max(ratings, key=lambda move: ratings[move].value)

    def ponder(self, view: View, rng: Random) -> Ponder:
        return _trials(view, rng, MOST_ROUNDS["expert"])

    def estimate(self, view: View, rng: Random) -> float:
        ends = (_finish(view.sample(rng), rng) for _ in range(GLANCE_PLAYOUTS))
        return sum(final_value(end, view.seat) for end in ends) / GLANCE_PLAYOUTS


def _trials(view: View, rng: Random, most_rounds: int) -> Ponder:
    results: dict[str, list[float]] = {move: [] for move in view.moves()}
    rounds = iter(range(most_rounds))

    def carry_on(budget: Budget) -> dict[str, Rating]:
        for _ in rounds:
            world = view.sample(rng)
            for move, values in results.items():
                values.append(final_value(_finish(world.play(move), rng), view.seat))
            if not budget.spend(len(results)):
                break
        return {move: _summarise(values) for move, values in results.items()}

    return carry_on


def _summarise(values: list[float]) -> Rating:
    mean = sum(values) / len(values)
    variance = sum((value - mean) ** 2 for value in values) / len(values)
    # The gap between two moves carries the noise of both.
    return Rating(mean, (2 * variance / len(values)) ** 0.5)


def _finish(state: State, rng: Random) -> State:
    while state.mover is not None:
        state = state.play(rng.choice(state.moves()))
    return state
