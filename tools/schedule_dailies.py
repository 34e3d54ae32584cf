"""Adds weeks of newly mined puzzles to the daily schedule, each week harder by the day.

It only ever appends, so no date that has a puzzle gets another.
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import count, cycle, islice
from math import ceil
from random import Random
from typing import NamedTuple

from flipside.coach.daily import PUZZLE_GAMES, SCHEDULE_STARTS, schedule
from flipside.coach.puzzle import puzzles
from flipside.coach.puzzles import FOLDER
from flipside.core.link import decode, encode
from flipside.core.match import Match
from tools.puzzles.find import position_of
from tools.sunrise import mine_puzzles as sunrise
from tools.viceversi import mine_puzzles as viceversi

WEEK = 7
VICEVERSI_DAYS = {1: 1, 3: 3, 5: 3}
"""How many days of a week have a win of that many plies."""
MOST_SUNRISE_DAYS = {2: 1, 3: 2, 4: 2, 5: 2.5, 6: 1}
"""The most days of a week, on average, with that many cards left."""
FIRST_SUNRISE_SEED = 5_000_000
SEEDS_PER_DAY = 1000
SPARE = 1.25
"""ViceVersi is mined beyond need, since a position that is known already is dropped."""


class Mined(NamedTuple):
    plies: int
    difficulty: float
    match: Match
    solutions: tuple[str, ...]


def mine_viceversi(weeks: int, batch: int) -> Iterator[Mined]:
    sought = Counter({plies: ceil(days * weeks * SPARE) for plies, days in VICEVERSI_DAYS.items()})
    for game in count():
        if win := viceversi.forced_win(viceversi.endings(f"daily{batch}:{game}"), +sought):
            sought[win.plies] -= 1
            match = Match("viceversi", seed=0, steps=win.steps)
            yield Mined(win.plies, win.difficulty, match, win.solutions)
        if not sought.total():
            return


def mine_sunrise(weeks: int, batch: int) -> Iterator[Mined]:
    """At most one puzzle from each game. The deals are new, so none is known already."""
    lengths: Counter[int] = Counter()
    for seed in count(FIRST_SUNRISE_SEED + batch * SEEDS_PER_DAY):
        for steps, view in sunrise.endings(seed):
            length = sunrise.cards_left(view)
            is_wanted = lengths[length] < MOST_SUNRISE_DAYS.get(length, 0) * weeks
            if is_wanted and (found := sunrise.as_puzzle(steps, view)):
                lengths[length] += 1
                match = Match("sunrise", seed=seed, steps=steps)
                yield Mined(0, found.difficulty, match, found.solutions)
                break
        if lengths.total() >= WEEK * weeks:
            return


def unseen(game: str, mined: Iterable[Mined]) -> Iterator[Mined]:
    """Those that neither repeat a known puzzle, nor lead to one, nor follow from one.

    A mirror image is a repeat.
    """
    known = [puzzle.match() for puzzle in puzzles(game)]
    known += [decode(line.split("\t")[1]).match for line in schedule(game)]
    posed = {match.state for match in known}
    passed = {played.before for match in known for played in match.history}
    images = {position_of(match.state) for match in known}
    for each in mined:
        state, earlier = each.match.state, {played.before for played in each.match.history}
        if position_of(state) not in images and state not in passed and posed.isdisjoint(earlier):
            images.add(position_of(state))
            posed.add(state)
            passed |= earlier
            yield each


def in_weeks(mined: list[Mined], weeks: int, rng: Random) -> list[str]:
    """The easiest seventh go to the Mondays, and the hardest to the Sundays."""
    ranked, days = sorted(mined, key=lambda each: each[:2]), WEEK * weeks
    if len(ranked) < days:
        raise SystemExit(f"Only {len(ranked)} of the {days} puzzles are new. Raise SPARE.")
    chosen = [ranked[n * len(ranked) // days] for n in range(days)]
    weekdays = [rng.sample(chosen[day * weeks : (day + 1) * weeks], weeks) for day in range(WEEK)]
    return [
        "\t".join([str(each.plies), encode(each.match), *each.solutions])
        for week in zip(*weekdays, strict=True)
        for each in week
    ]


def until(lines: list[str], day: date) -> list[str]:
    """The schedule, with the repeats written out that it will have given by that day's week."""
    days = WEEK * ((day - SCHEDULE_STARTS).days // WEEK + 1)
    return list(islice(cycle(lines), max(days, len(lines))))


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.schedule_dailies", description=__doc__)
    parser.add_argument("--weeks", type=int, default=53)
    parser.add_argument(
        "--release",
        type=date.fromisoformat,
        default=date.today(),
        help="the last date on which players may still have the present schedule",
    )
    arguments = parser.parse_args()
    miners = {"viceversi": mine_viceversi, "sunrise": mine_sunrise}
    for game in PUZZLE_GAMES:
        lines = until(schedule(game), arguments.release)
        mined = list(unseen(game, miners[game](arguments.weeks, len(lines))))
        lines += in_weeks(mined, arguments.weeks, Random(len(lines)))
        text = "".join(f"{line}\n" for line in lines)
        (FOLDER / f"daily-{game}.tsv").write_text(text, encoding="utf-8")
        print(f"{game}: {len(lines) // WEEK} weeks")


if __name__ == "__main__":
    main()
