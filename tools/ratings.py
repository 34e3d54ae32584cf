"""Measures the rating of each skill by self-play, and writes `flipside/ai/measured.py`."""

import argparse
import os
from functools import partial
from itertools import combinations
from pathlib import Path
from statistics import fmean
from time import process_time
from typing import NamedTuple

from flipside.ai import measured
from flipside.ai.opponent import DEFAULT_SECONDS, Opponent
from flipside.ai.scale import ANCHOR, SKILLS, expected_score
from flipside.arena.estimates import Shares, elo
from flipside.manifests import MANIFESTS
from tools.bench.arena import Contest
from tools.bench.row import Run

EFFORT = 4000
"""About 0.2 s in CPython, which stands for the page's second in a browser."""
FIRST_SEED = 100
"""The benchmark checks the ratings on other deals."""
STRONG = SKILLS["strong"]
LOWER_SKILLS = (0.0, 0.5, 1.0, 1.5, 2.0, 2.5, 3.0)
UPPER_SKILLS = (3.0, 3.5, 4.0)
TOP_SKILLS = (4.0, 5.0)
"""Apart from the rest, because a game between these takes seconds."""
FINER_SKILLS = {"viceversi": (1.25, 1.75, 2.25, 2.75)}
"""Where two stages are too far apart for one point between them."""
REACH = 3
"""How many of the skills above it each one meets."""


class Pairing(NamedTuple):
    lower: float
    upper: float
    results: list[float]
    """The upper skill's."""


def at_skill(game: str, skill: float, seed: int) -> Opponent:
    return Opponent(game, "expert", seed, DEFAULT_SECONDS, EFFORT, process_time, skill)


def play(run: Run, game: str, skills: list[float], games: int) -> list[Pairing]:
    pairings = []
    for number, (lower, upper) in enumerate(combinations(skills, 2)):
        if skills.index(upper) - skills.index(lower) <= REACH:
            hero, rival = partial(at_skill, game, upper), partial(at_skill, game, lower)
            contest = Contest(game, hero, rival, seed=FIRST_SEED + number)
            pairings.append(Pairing(lower, upper, run.map(contest.result, range(games))))
    return pairings


def measure(
    run: Run, game: str, skills: list[float], games: int, anchor: float, its_rating: int
) -> dict[float, int]:
    pairings = play(run, game, skills, games)
    shares: list[Shares] = [
        [(skills.index(upper), result), (skills.index(lower), 1 - result)]
        for lower, upper, results in pairings
        for result in results
    ]
    known = {skills.index(anchor): its_rating}
    fitted = dict(zip(skills, elo(len(skills), shares, known), strict=True))
    for lower, upper, results in pairings:
        fit = expected_score(fitted[upper].value, fitted[lower].value)
        print(f"{game}: skill {upper} against {lower} scores {fmean(results):.1%}, fit {fit:.1%}")
    for skill, (rating, low, high) in fitted.items():
        print(f"{game}: skill {skill} is {rating:.0f} ({low:.0f} to {high:.0f})", flush=True)
    return {skill: round(rating.value) for skill, rating in fitted.items()}


def rising(points: dict[float, int]) -> dict[float, int]:
    """Where more skill measured no better, both results stand for the higher skill."""
    kept: dict[float, int] = {}
    for skill, rating in sorted(points.items()):
        while kept and rating <= kept[max(kept)]:
            rating = (rating + kept.pop(max(kept))) // 2
        kept[skill] = rating
    return kept


def write(scales: dict[str, dict[float, int]]) -> None:
    lines = [f'"""{measured.__doc__}"""', "", "MEASURED: dict[str, dict[float, int]] = {"]
    for game, points in scales.items():
        lines += [f'    "{game}": {{', *(f"        {s}: {r}," for s, r in points.items()), "    },"]
    Path(measured.__file__).write_text("\n".join([*lines, "}", ""]), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.ratings", description=__doc__)
    parser.add_argument("games", nargs="*", default=list(MANIFESTS), metavar="GAME")
    add = partial(parser.add_argument, type=int, metavar="N")
    add("--lower", default=200, help="games a pairing up to strong; 0 keeps those ratings")
    add("--upper", default=200, help="games a pairing from strong to the expert's short search")
    add("--top", default=200, help="games between its short search and its full one")
    add("--jobs", default=os.cpu_count() or 1, help="processes to use")
    chosen = parser.parse_args()
    run, scales = Run(False, chosen.jobs), dict(measured.MEASURED)
    for game in chosen.games:
        if chosen.lower:
            skills = sorted([*LOWER_SKILLS, *FINER_SKILLS.get(game, ())])
            lower = measure(run, game, skills, chosen.lower, SKILLS["beginner"], ANCHOR)
        else:
            lower = {skill: rating for skill, rating in scales[game].items() if skill <= STRONG}
        upper = measure(run, game, list(UPPER_SKILLS), chosen.upper, STRONG, lower[STRONG])
        top = measure(run, game, list(TOP_SKILLS), chosen.top, TOP_SKILLS[0], upper[TOP_SKILLS[0]])
        scales[game] = rising(lower | upper | top)
        write(scales)


if __name__ == "__main__":
    main()
