"""Measures what `casual` loses by ignoring each idea, and how a player of the ideas alone fares."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean

import flipside
from flipside.ai.budget import Budget
from flipside.ai.contract import final_value
from flipside.coach.hint import best_of, rate
from flipside.coach.idea import ideas, rule_of_thumb_moves
from flipside.core.contract import View
from flipside.manifests import MANIFESTS

FIRST_SEED = 30_000_000
EFFORT = 1000
EXPERT_SHARE = 0.5
"""Of the moves that are made, so that both styles' positions come up, and games stay close."""
LONGEST_GAME = 80


def disagreements(game: str, seed: int) -> Iterator[tuple[View, str, str, float]]:
    """Each position of a game where `casual` differs: its move, the best one, and the gap."""
    match, rng = flipside.Match(game, seed=seed), Random(seed)
    casual = flipside.opponent(game, "casual", seed, effort=EFFORT)
    while (seat := match.state.mover) is not None and match.move_count < LONGEST_GAME:
        view = match.state.view(seat)
        move, ratings = casual.choose(view), rate(view, Budget(effort=EFFORT))
        best = best_of(ratings)
        if gap := ratings[best].value - ratings[move].value:
            yield view, move, best, gap
        match.play(best if rng.random() < EXPERT_SHARE else move)


def print_costs(game: str, games: int) -> None:
    """In points of winning chances, for one seat in one game. A move may ignore several ideas."""
    ignored: dict[str, float] = defaultdict(float)
    overdone: dict[str, float] = defaultdict(float)
    total = 0.0
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        for view, move, best, gap in disagreements(game, seed):
            points = 100 * gap / (2 * games)
            total += points
            for idea in ideas(game):
                ignored[idea.id] += points * (move in idea.passes_over(view, best))
                overdone[idea.id] += points * (best in idea.passes_over(view, move))
    print(f"{game}: casual loses {total:.0f} points a game. By idea, ignored and overdone:")
    for id, cost in sorted(ignored.items(), key=lambda pair: -pair[1]):
        print(f"  {id:12} {cost:5.1f} {overdone[id]:5.1f}")


def rule_of_thumb_score(game: str, level: str, games: int) -> float:
    """It picks at random among the moves that the ideas leave. Each deal is played twice."""

    def result(number: int) -> float:
        match, rng = flipside.Match(game, seed=FIRST_SEED + number // 2), Random(number)
        rival, own_seat = flipside.opponent(game, level, number, effort=EFFORT), number % 2
        while (seat := match.state.mover) is not None:
            view = match.state.view(seat)
            match.play(
                rng.choice(rule_of_thumb_moves(view)) if seat == own_seat else rival.choose(view)
            )
        return final_value(match.state, own_seat)

    return fmean(map(result, range(games)))


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.measure_ideas", description=__doc__)
    parser.add_argument("game", choices=MANIFESTS)
    parser.add_argument("--costs", type=int, default=100, help="how many games measure the costs")
    parser.add_argument("--games", type=int, default=400, help="how many to play at each level")
    chosen = parser.parse_args()
    if chosen.costs:
        print_costs(chosen.game, chosen.costs)
    for level in ("beginner", "casual") if chosen.games else ():
        score = rule_of_thumb_score(chosen.game, level, chosen.games)
        print(f"The ideas alone score {score:.1%} against {level}.", flush=True)


if __name__ == "__main__":
    main()
