"""Times all that a program can call, by processor time, and prints the seconds as JSON.

It uses only what the manual shows, so that it runs on a release too.
"""

import gc
import json
import sys
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from time import process_time

import flipside
from flipside import Match, Study

TABLES = (("verso", 2), ("verso", 6), ("viceversi", 2), ("sunrise", 2))
SHORTEST_SECONDS = 0.05
Call = tuple[str, Callable[[], object]]


def random_game(game: str, players: int, seed: int) -> Match:
    match, rng = Match(game, players, seed=seed), Random(seed)
    while not match.is_over:
        match.play(rng.choice(match.state.moves()))
    return match


def grown(match: Match, steps: int) -> Study:
    """With variations at random, until it has about that many steps."""
    study, rng = Study(match), Random(0)
    stops = [study.start]
    while steps > 0:
        stop = rng.choice(stops)
        while stop.state.mover is not None and rng.random() < 0.97:
            move = rng.choice(stop.state.moves())
            known, last = stop.child(move), stop
            stop = study.play(stop, move)
            steps -= 0 if known else len(stop.path()) - len(last.path())
            stops.append(stop)
    return study


def calls(game: str, players: int, seed: int) -> Iterator[Call]:
    match = random_game(game, players, seed)
    seeds = iter(range(seed, sys.maxsize))
    yield "20 random games", lambda: [random_game(game, players, next(seeds)) for _ in range(20)]
    yield "Match.loads", partial(Match.loads, match.dumps())
    state = match.until(len(match.steps) // 2).state
    view = state.view(state.mover or 0)
    yield "view.sample", partial(view.sample, Random(0))
    yield "diagram", partial(flipside.diagram, view)
    for size in (200, 15_000) if players == 2 else ():
        study = grown(match, size)
        yield f"Study.dumps, {size:,} steps", study.dumps
        yield f"Study.loads, {size:,} steps", partial(Study.loads, study.dumps())
        yield f"Study.code, {size:,} steps", study.code
        yield f"Study.from_link, {size:,} steps", partial(Study.from_link, study.code())
    # A search remembers positions, so each call has another.
    others = (random_game(game, players, each).until(20).state for each in seeds)
    views = (other.view(other.mover) for other in others if other.mover is not None)
    yield "analyse", lambda: flipside.analyse(next(views), effort=4000)
    yield "review", partial(flipside.review, match.until(min(len(match.steps), 80)), 0)


def seconds_each(call: Callable[[], object]) -> float:
    gc.collect()
    gc.freeze()  # What earlier calls left is no part of this one's cost.
    started, count = process_time(), 0
    while (spent := process_time() - started) < SHORTEST_SECONDS:
        call()
        count += 1
    return spent / count


def main(seed: int) -> None:
    times = {
        f"{name}: {game} for {players}": seconds_each(call)
        for game, players in TABLES
        for name, call in calls(game, players, seed)
    }
    print(json.dumps(times))


if __name__ == "__main__":
    main(int(sys.argv[1]))
