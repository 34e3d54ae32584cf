"""Whether the coach's forecasts come true, when it plays itself."""

from collections.abc import Iterator
from functools import partial
from math import hypot
from random import Random
from statistics import fmean
from typing import NamedTuple

import flipside
from flipside.ai.budget import Budget
from flipside.ai.contract import final_value
from flipside.coach.hint import best_of, rate
from tools.bench.row import Figure, Run, with_interval

PLAY_EFFORT = 1000
# No constant may be fitted to these deals.
FIRST_DEAL = 8_000_000
RANDOM_OPENINGS = {"verso": 0, "viceversi": 3, "sunrise": 0}
TARGET_POINTS = 7
ENOUGH_GAMES = 100
"""In a tenth with fewer games, chance alone would often miss the target."""


class Plan(NamedTuple):
    game: str
    players: int
    games: int


class Forecast(NamedTuple):
    said: float
    result: float


PLANS = {
    "verso": Plan("verso", 2, 500),
    **{f"verso-{players}": Plan("verso", players, 300) for players in range(3, 7)},
    "viceversi": Plan("viceversi", 2, 1000),
    "sunrise": Plan("sunrise", 2, 250),
}
SOLO = Plan("verso", 1, 300)


def forecasts(plan: Plan, number: int) -> list[Forecast]:
    """One for each position of a game, however often it came round, with how that seat fared."""
    match = flipside.Match(plan.game, plan.players, seed=FIRST_DEAL + number)
    opening = Random(FIRST_DEAL + number)
    for _ in range(RANDOM_OPENINGS[plan.game]):
        match.play(opening.choice(match.state.moves()))
    said: dict[object, tuple[float, int]] = {}
    while (seat := match.state.mover) is not None:
        ratings = rate(match.state.view(seat), Budget(effort=PLAY_EFFORT))
        move = best_of(ratings)
        # A ViceVersi state also counts the moves made, so only its discs can come round again.
        position = getattr(match.state, "white", match.state)
        said.setdefault((position, seat), (ratings[move].value, seat))
        match.play(move)
    return [Forecast(value, final_value(match.state, seat)) for value, seat in said.values()]


def calibration(plan: Plan, run: Run) -> Iterator[Figure]:
    games = run.map(partial(forecasts, plan), range(run.size(plan.games, 2)))
    for tenth in range(10):
        by_game = [[f for f in game if min(9, int(f.said * 10)) == tenth] for game in games]
        if any(by_game):
            label = f"{plan.game} for {plan.players}: chances of {tenth * 10} to {tenth * 10 + 10}%"
            yield tenth_figure(label, [game for game in by_game if game])


def tenth_figure(label: str, games: list[list[Forecast]]) -> Figure:
    pooled = [forecast for game in games for forecast in game]
    said, won = fmean(f.said for f in pooled), fmean(f.result for f in pooled)
    # A game's forecasts share one result, so the error is summed game by game.
    surprises = (sum(f.result - f.said - (won - said) for f in game) for game in games)
    error = hypot(*surprises) / len(pooled)
    measured = f"said {said:.1%}, won {won:.1%} ± {100 * error:.1f}, {len(games)} games"
    if len(games) < ENOUGH_GAMES:
        return Figure(label, f"{measured} (too few)")
    return Figure(
        label, measured, f"within {TARGET_POINTS}", 100 * abs(said - won) <= TARGET_POINTS
    )


def solo_calibration(run: Run) -> Iterator[Figure]:
    games = run.map(partial(forecasts, SOLO), range(run.size(SOLO.games, 6)))
    mean, reach = with_interval([fmean(f.result - f.said for f in game) for game in games])
    measured = f"{mean:+.1f} ± {reach:.1f}, {len(games)} games"
    yield Figure("verso solo: final score, less the expected score", measured)
