"""Sunrise Sunset's expert against two yardsticks, and its levels against each other."""

from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec

from tools.bench.arena import SECONDS, Contest, ladder, level
from tools.bench.row import Figure, Row, Run, Skipped, score_figure
from tools.sunrise.flat import SAMPLES, Flat

EXPERT = level("sunrise", "expert")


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


def levels(run: Run) -> Iterator[Figure]:
    return ladder(run, "sunrise", run.size(40, 6), 0.65)


ROWS: dict[str, Row] = {"flat": against_flat, "ismcts": against_open_spiel, "ladder": levels}
