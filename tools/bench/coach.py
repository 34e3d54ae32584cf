"""Whether the coach's numbers are honest, measured by self-play."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import fmean
from time import process_time
from typing import NamedTuple

import flipside
from flipside.coach.luck import luck, reveals
from flipside.coach.review import Split, review
from tools.bench.arena import Contest
from tools.bench.calibration import (
    PLANS,
    PLAY_EFFORT,
    RANDOM_OPENINGS,
    calibration,
    solo_calibration,
)
from tools.bench.noise import first_looks, noise
from tools.bench.row import Figure, Row, Run, with_interval
from tools.reasons.claims import NO_FACT, Audit
from tools.reasons.games import CLAIMS, audit_game

AUDITED_GAMES = {"verso": 150, "viceversi": 100, "sunrise": 80}
LEAST_BLAME = 0.8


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


def after_random_moves(rival: str, number: int) -> Split:
    match, rng, seat = flipside.Match("viceversi"), Random(number), number % 2
    bot = flipside.opponent("viceversi", rival, number, effort=PLAY_EFFORT)
    while (mover := match.state.mover) is not None:
        view = match.state.view(mover)
        match.play(rng.choice(view.moves()) if mover == seat else bot.choose(view))
    return review(match, seat).split()


def experts_mistakes(rival: str, number: int) -> int:
    """Of the expert's own moves: a random opening is not held against it."""
    whole = review(contest("viceversi", "expert", rival).play(number), number % 2)
    own = (v for step, v in whole.verdicts.items() if step >= RANDOM_OPENINGS["viceversi"])
    return sum(map(whole.is_mistake, own))


def blame(run: Run) -> Iterator[Figure]:
    games = range(run.size(20, 2))
    for rival in ("casual", "expert"):
        splits = run.map(partial(after_random_moves, rival), games)
        own = sum(split.judgement for split in splits)
        share = own / (own + sum(min(split.rest, 0) for split in splits))
        label = f"viceversi: chances lost by random moves against {rival}, put down to them"
        yield Figure(label, f"{share:.0%}, {len(games)} games", "80%", share >= LEAST_BLAME)
        mistakes = fmean(run.map(partial(experts_mistakes, rival), games))
        label = f"viceversi: expert's mistakes a game against {rival}"
        yield Figure(label, f"{mistakes:.2f}, {len(games)} games", "under 1", mistakes < 1)


def audited(game: str, number: int) -> Audit:
    """A ViceVersi objection takes a search, so most of its games hear one reason a position."""
    return audit_game(game, number, moves=1 if game == "viceversi" and number % 10 else 4)


def reasons(game: str, run: Run) -> Iterator[Figure]:
    audits = run.map(partial(audited, game), range(run.size(AUDITED_GAMES[game], 2)))
    untrue = [each for audit in audits for each in audit.untrue]
    told = sum((audit.told for audit in audits), Counter[str]())
    positions = sum(audit.positions for audit in audits)
    measured = f"{len(untrue)} of {told.total() + len(untrue):,}, in {positions:,} positions"
    yield Figure(f"{game}: untrue reasons", "\n".join([measured, *untrue[:3]]), "0", not untrue)
    heard = f"{len(told.keys() - {NO_FACT})} of {len(CLAIMS[game])}"
    yield Figure(f"{game}: kinds of sentence that came up", heard)


ROWS: dict[str, Row] = {
    **{f"calibration-{name}": partial(calibration, plan) for name, plan in PLANS.items()},
    "blame": blame,
    **{f"reasons-{game}": partial(reasons, game) for game in CLAIMS},
    **{f"noise-{game}": partial(noise, game) for game in RANDOM_OPENINGS},
    **{f"verdicts-{game}": partial(first_looks, game) for game in RANDOM_OPENINGS},
    "calibration-solo": solo_calibration,
    **{f"luck-{game}": partial(luck_and_judgement, game) for game in RANDOM_OPENINGS},
}
