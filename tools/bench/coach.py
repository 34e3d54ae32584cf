"""Whether the coach's numbers are honest, measured by self-play."""

from collections.abc import Iterator
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple

import flipside
from flipside.ai.budget import Budget
from flipside.ai.player import final_value
from flipside.coach.hint import best_of, rate
from flipside.coach.luck import luck, reveals
from flipside.coach.review import review
from tools.bench.arena import FIRST_DEAL, Contest
from tools.bench.row import Z95, Figure, Row, Run

PLAY_EFFORT = 1000
CALIBRATION_POINTS = 7
ENOUGH_GAMES = 100
"""In a tenth with fewer games, chance alone would often miss the target."""


class Plan(NamedTuple):
    calibration_games: int
    random_opening: int = 0


PLANS = {"verso": Plan(500), "viceversi": Plan(300, 3), "sunrise": Plan(200)}


def contest(game: str, hero: str, rival: str) -> Contest:
    entrants = (
        partial(flipside.opponent, game, name, effort=PLAY_EFFORT) for name in (hero, rival)
    )
    return Contest(game, next(entrants), next(entrants), random_opening=PLANS[game].random_opening)


def forecasts(game: str, number: int) -> list[tuple[float, float]]:
    """The coach plays itself. Each of its forecasts is paired with how that seat then fared."""
    match, opening = flipside.Match(game, seed=FIRST_DEAL + number), Random(number)
    for _ in range(PLANS[game].random_opening):
        match.play(opening.choice(match.state.moves()))
    said = []
    while (seat := match.state.mover) is not None:
        ratings = rate(match.state.view(seat), Budget(effort=PLAY_EFFORT))
        move = best_of(ratings)
        said.append((ratings[move].value, seat))
        match.play(move)
    return [(chances, final_value(match.state, seat)) for chances, seat in said]


def calibration(game: str, run: Run) -> Iterator[Figure]:
    games = run.map(partial(forecasts, game), range(run.size(PLANS[game].calibration_games, 6)))
    for tenth in range(10):
        by_game = [[f for f in found if min(9, int(f[0] * 10)) == tenth] for found in games]
        count = sum(map(bool, by_game))
        if not count:
            continue
        said, won = (100 * fmean(f[i] for found in by_game for f in found) for i in (0, 1))
        label = f"{game}: chances of {tenth * 10} to {tenth * 10 + 10}%"
        measured = f"said {said:.0f}, won {won:.0f}, {count} games"
        if count < ENOUGH_GAMES:
            yield Figure(label, f"{measured} (too few)")
        else:
            yield Figure(label, measured, "within 7", abs(said - won) <= CALIBRATION_POINTS)


class Reviewed(NamedTuple):
    luck: float
    judgement: float
    seconds: float


def reviewed(game: str, level: str, number: int) -> Reviewed:
    match = contest(game, level, "casual").play(number)
    started = process_time()
    split = review(match, number % 2).split()
    return Reviewed(100 * split.luck, 100 * split.judgement, process_time() - started)


def with_interval(values: list[float]) -> tuple[float, float]:
    return fmean(values), Z95 * stdev(values) / sqrt(len(values))


def luck_and_judgement(game: str, run: Run) -> Iterator[Figure]:
    games = range(run.size(10, 2))
    weak, strong = (
        run.map(partial(reviewed, game, name), games) for name in ("beginner", "expert")
    )
    for name, reviews in (("beginner", weak), ("expert", strong)):
        mean, reach = with_interval([r.judgement for r in reviews])
        yield Figure(
            f"{game}: {name}'s judgement", f"{mean:+.0f} ± {reach:.0f}, {len(games)} games"
        )
    seconds = fmean(r.seconds for r in weak + strong)
    yield Figure(f"{game}: a review in CPython", f"{seconds:.1f} s")
    if game != "viceversi":
        mean, reach = with_interval(run.map(partial(luck_of, game), range(run.size(100, 6))))
        yield Figure(f"{game}: mean luck", f"{mean:+.1f} ± {reach:.1f}", "0", abs(mean) <= reach)


def luck_of(game: str, number: int) -> float:
    match = contest(game, "casual", "casual").play(2 * number)
    return 100 * sum(map(luck, reveals(match, number % 2)))


ROWS: dict[str, Row] = {
    **{f"calibration-{game}": partial(calibration, game) for game in PLANS},
    **{f"luck-{game}": partial(luck_and_judgement, game) for game in PLANS},
}
