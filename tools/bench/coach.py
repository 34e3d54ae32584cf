"""Whether the coach's numbers are honest, measured by self-play."""

from collections.abc import Iterator
from functools import partial
from statistics import fmean
from time import process_time
from typing import NamedTuple

import flipside
from flipside.coach.luck import luck, reveals
from flipside.coach.review import review
from tools.bench.arena import Contest
from tools.bench.calibration import (
    PLANS,
    PLAY_EFFORT,
    RANDOM_OPENINGS,
    calibration,
    solo_calibration,
)
from tools.bench.row import Figure, Row, Run, with_interval


def contest(game: str, hero: str, rival: str) -> Contest:
    entrants = (
        partial(flipside.opponent, game, name, effort=PLAY_EFFORT) for name in (hero, rival)
    )
    return Contest(game, next(entrants), next(entrants), random_opening=RANDOM_OPENINGS[game])


class Reviewed(NamedTuple):
    luck: float
    judgement: float
    seconds: float


def reviewed(game: str, level: str, number: int) -> Reviewed:
    match = contest(game, level, "casual").play(number)
    started = process_time()
    split = review(match, number % 2).split()
    return Reviewed(100 * split.luck, 100 * split.judgement, process_time() - started)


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
    **{f"calibration-{name}": partial(calibration, plan) for name, plan in PLANS.items()},
    "calibration-solo": solo_calibration,
    **{f"luck-{game}": partial(luck_and_judgement, game) for game in RANDOM_OPENINGS},
}
