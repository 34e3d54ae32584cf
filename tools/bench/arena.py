"""Plays one opponent against others, with deals paired and seats rotated."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from random import Random
from time import process_time
from typing import Any, Protocol

import flipside
from flipside.ai.player import final_value
from tools.bench.row import Figure, Run, score_figure

SECONDS = 0.5
# Keeps the benchmark's deals apart from those used in training, and from opponents' seeds.
FIRST_DEAL = 7_000_000


class Chooser(Protocol):
    def choose(self, view: Any) -> str: ...


Entrant = Callable[[int], Chooser]
"""Makes a chooser from a seed. It must pickle: use a class, a function or a `partial`."""


def level(game: str, name: str, seconds: float = SECONDS) -> Entrant:
    """One of our levels, timed by the processor so that a busy machine does not weaken it."""
    return partial(flipside.opponent, game, name, seconds=seconds, clock=process_time)


@dataclass(frozen=True)
class Contest:
    game: str
    hero: Entrant
    rival: Entrant
    players: int = 2
    options: tuple[str, ...] = ()
    random_opening: int = 0
    """How many first moves are random, and shared by the games of one deal."""

    def play(self, number: int) -> flipside.Match:
        """The hero sits in seat `number % players`; each deal is played once from each seat."""
        deal, hero_seat = divmod(number, self.players)
        match = flipside.Match(self.game, self.players, self.options, seed=FIRST_DEAL + deal)
        opening = Random(deal)
        for _ in range(self.random_opening):
            match.play(opening.choice(match.state.moves()))
        choosers = [
            (self.hero if seat == hero_seat else self.rival)(number * self.players + seat)
            for seat in range(self.players)
        ]
        while (seat := match.state.mover) is not None:
            match.play(choosers[seat].choose(match.state.view(seat)))
        return match

    def result(self, number: int) -> float:
        return final_value(self.play(number).state, number % self.players)

    def results(self, run: Run, games: int) -> list[float]:
        return run.map(self.result, range(games))


def ladder(
    run: Run, game: str, games: int, target: float, random_opening: int = 0
) -> Iterator[Figure]:
    """Each level against the one below."""
    for lower, upper in pairwise(flipside.LEVELS):
        contest = Contest(game, level(game, upper), level(game, lower), 2, (), random_opening)
        yield score_figure(f"{game}: {upper} against {lower}", contest.results(run, games), target)
