"""Sunrise Sunset's expert against two yardsticks, and its levels against each other."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from shutil import which

import flipside
from tools.bench.arena import SECONDS, Contest, ladder, level
from tools.bench.released import released
from tools.bench.row import Figure, Row, Run, Skipped, score_figure
from tools.sunrise import exploiter
from tools.sunrise.flat import SAMPLES, Flat

EXPERT = level("sunrise", "expert")
EQUAL_SECONDS = 0.2
EXPLOITED_EFFORT, MOST_EXPLOITED = 2000, 0.57


def against_flat(run: Run) -> Iterator[Figure]:
    results = Contest("sunrise", EXPERT, Flat).results(run, run.size(150, 8))
    yield score_figure(f"sunrise: expert against flat, {SAMPLES} samples", results, 0.92)


def against_open_spiel(run: Run) -> Iterator[Figure]:
    if find_spec("pyspiel") is None:
        raise Skipped("needs OpenSpiel: pip install open_spiel")
    from tools.sunrise.open_spiel_bot import OpenSpielBot

    rival = partial(OpenSpielBot, seconds=2 * SECONDS)
    results = Contest("sunrise", EXPERT, rival).results(run, run.size(40, 2))
    yield score_figure("sunrise: expert against OpenSpiel's ISMCTSBot", results, 0.75)


def against_the_release(run: Run) -> Iterator[Figure]:
    sides = level("sunrise", "expert", EQUAL_SECONDS), released("sunrise", seconds=EQUAL_SECONDS)
    results = Contest("sunrise", *sides).results(run, run.size(300, 6))
    yield score_figure("sunrise: expert against the released one", results, 0.57)


def exploitation(of_the_release: bool) -> Contest:
    victim = exploiter.RELEASED_EXPERT if of_the_release else exploiter.EXPERT
    target = (
        released("sunrise", effort=EXPLOITED_EFFORT)
        if of_the_release
        else partial(flipside.opponent, "sunrise", "expert", effort=EXPLOITED_EFFORT)
    )
    return Contest("sunrise", partial(exploiter.Exploiter, victim, EXPLOITED_EFFORT), target)


def exploited(run: Run) -> Iterator[Figure]:
    if not which("cc"):
        raise Skipped("needs a C compiler, as `cc`")
    for name, is_release in ("expert", False), ("released expert", True):
        results = exploitation(is_release).results(run, run.size(200, 2))
        figure = score_figure(f"sunrise: exploiter against the {name}", results, MOST_EXPLOITED)
        met = None if is_release else not figure.met
        yield replace(figure, target=f"under {figure.target}", met=met)


def levels(run: Run) -> Iterator[Figure]:
    return ladder(run, "sunrise", run.size(40, 6), 0.65)


ROWS: dict[str, Row] = {
    "flat": against_flat,
    "ismcts": against_open_spiel,
    "release": against_the_release,
    "exploiter": exploited,
    "ladder": levels,
}
