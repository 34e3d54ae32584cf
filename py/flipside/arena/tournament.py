"""A round robin, in which every deal is played once from each seat."""

from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import combinations, cycle, islice
from random import Random
from typing import NamedTuple

from flipside.ai.contract import final_value
from flipside.arena.entrants import Entrant
from flipside.arena.processes import EntrantFailed, Processes
from flipside.core.errors import IllegalMove
from flipside.core.match import Match
from flipside.core.words import quoted

FIRST_DEAL = 7_000_000
"""Keeps these deals apart from those used in training, and from the entrants' seeds."""
DEALS_PER_SEED = 1_000_000


class Forfeit(NamedTuple):
    seat: int
    reason: str
    """It goes on from the entrant's name."""


class Result(NamedTuple):
    number: int
    """From 0."""
    seating: tuple[int, ...]
    """Each seat's entrant, by its place in the tournament's list."""
    match: Match
    forfeit: Forfeit | None
    seconds: tuple[float, ...]
    """The processor time that each seat took."""

    def value(self, seat: int) -> float:
        """The seat's share of the win or, in solo, its points."""
        if self.forfeit is None:
            return final_value(self.match.state, seat)
        return 0.0 if seat == self.forfeit.seat else 1 / (len(self.seating) - 1)


@dataclass(frozen=True)
class Tournament:
    game: str
    entrants: Sequence[Entrant]
    players: int = 2
    options: Sequence[str] = ()
    opening: int = 0
    """How many first moves are random, and shared by the games of one deal."""
    seed: int = 0

    @cached_property
    def seatings(self) -> list[tuple[int, ...]]:
        """The games of one deal. With more seats than entrants, all but the first take several."""
        first, *others = range(len(self.entrants))
        tables = list(combinations([first, *others], self.players)) or [
            (first, *islice(cycle(others or [first]), self.players - 1))
        ]
        return [table[-turn:] + table[:-turn] for table in tables for turn in range(self.players)]

    @property
    def fewest_games(self) -> int:
        """How many it takes for every entrant to play, and in solo for a score to have a spread."""
        last = len(self.entrants) - 1
        joins = next(at for at, seating in enumerate(self.seatings, 1) if last in seating)
        return 2 * joins if self.players == 1 else joins

    def seating(self, number: int) -> tuple[int, ...]:
        return self.seatings[number % len(self.seatings)]

    def set_up(self, number: int) -> Match:
        deal = self.seed * DEALS_PER_SEED + number // len(self.seatings)
        match = Match(self.game, self.players, self.options, seed=FIRST_DEAL + deal)
        opening = Random(deal)
        while match.move_count < self.opening and match.state.mover is not None:
            match.play(opening.choice(match.state.moves()))
        return match

    def seed_for(self, number: int, seat: int) -> int:
        return (self.seed * DEALS_PER_SEED + number) * self.players + seat

    def play(self, games: int, jobs: int = 1) -> Generator[Result, None, None]:
        """That many games, `jobs` at a time, in order. The results do not depend on `jobs`."""
        threads = ThreadPoolExecutor(jobs)
        try:
            with closing(Processes()) as processes:
                yield from threads.map(partial(self._play_one, processes), range(games))
        finally:
            threads.shutdown(cancel_futures=True)

    def _play_one(self, processes: Processes, number: int) -> Result:
        seating, match = self.seating(number), self.set_up(number)
        with ExitStack() as stack:
            seats = [stack.enter_context(processes.lent(self.entrants[each])) for each in seating]
            for seat, process in enumerate(seats):
                try:
                    process.start_game(self.seed_for(number, seat))
                except EntrantFailed as fault:
                    forfeit = Forfeit(seat, str(fault))
                    return Result(number, seating, match, forfeit, (0.0,) * self.players)
            lost = play_out(match, [process.choose for process in seats])
            return Result(number, seating, match, lost, tuple(each.seconds for each in seats))


def play_out(match: Match, seats: Sequence[Callable[[Match], str]]) -> Forfeit | None:
    """Plays to the end, or until a seat fails."""
    while (seat := match.state.mover) is not None:
        try:
            move = seats[seat](match)
        except EntrantFailed as fault:
            return Forfeit(seat, str(fault))
        try:
            match.play(move)
        except IllegalMove as why:
            return Forfeit(seat, f"played {quoted(move)}, which is illegal: {why}")
    return None
