"""Work for the engine. This file's text also runs in Pyodide, so it imports only flipside."""

from collections.abc import Iterator
from random import Random
from time import perf_counter

import flipside


def random_match(game: str, players: int, seed: int) -> flipside.Match:
    match, rng = flipside.Match(game, players, seed=seed), Random(seed)
    while match.state.mover is not None:
        match.play(rng.choice(match.state.moves()))
    return match


def seconds_for_random_games(game: str, count: int) -> float:
    started = perf_counter()
    for seed in range(count):
        state, rng = flipside.start(game), Random(seed)
        while state.mover is not None:
            state = state.play(rng.choice(state.moves()))
    return perf_counter() - started


def decisions(game: str, seed: int) -> Iterator[flipside.View]:
    """The view of each seat that had a choice in a random game."""
    for played in random_match(game, 2, seed).history:
        if played.mover != flipside.CHANCE and len(played.before.moves()) > 1:
            yield played.before.view(played.mover)


def seconds_for_searches(game: str, effort: int) -> float:
    expert, views = flipside.opponent(game, seed=1, effort=effort), list(decisions(game, 1))[::4]
    started = perf_counter()
    for view in views:
        expert.choose(view)
    return perf_counter() - started


def thinking_times(game: str, seconds: float, moves: int) -> list[float]:
    expert, times = flipside.opponent(game, seed=1, seconds=seconds), []
    views = list(decisions(game, 2))
    for view in views[:: max(1, len(views) // moves)][:moves]:
        started = perf_counter()
        expert.choose(view)
        times.append(perf_counter() - started)
    return times
