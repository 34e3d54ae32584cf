"""One opponent against others, in the arena that `flipside arena` opens to anyone's bots."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import flipside
from flipside.ai.contract import final_value
from flipside.arena import entrants
from flipside.arena.entrants import Chooser, Entrant, Maker, movers_view
from flipside.arena.tournament import Result, Tournament, play_out
from tools.bench.row import Figure, Run, score_figure

SECONDS = 0.5


def level(game: str, name: str, seconds: float = SECONDS) -> Maker:
    return entrants.ours(game, name, seconds).make


@dataclass(frozen=True)
class Contest:
    """The hero sits in seat `number % players`; each deal is played once from each seat."""

    game: str
    hero: Maker | Entrant
    rival: Maker | Entrant
    players: int = 2
    options: tuple[str, ...] = ()
    random_opening: int = 0
    """How many first moves are random, and shared by the games of one deal."""
    seed: int = 0
    """Another seed gives other deals, openings and choices."""

    @property
    def tournament(self) -> Tournament:
        sides = {"hero": self.hero, "rival": self.rival}
        field = [e if isinstance(e, Entrant) else Entrant(name, e) for name, e in sides.items()]
        rules = self.players, self.options, self.random_opening, self.seed
        return Tournament(self.game, field[: self.players], *rules)

    def games(self, run: Run, games: int) -> Iterator[Result]:
        """Each side plays in processes of its own. A failure of either ends the row."""
        for result in self.tournament.play(games, run.jobs):
            if result.forfeit:
                seat, reason = result.forfeit
                raise AssertionError(f"In game {result.number}, seat {seat} {reason}")
            yield result

    def results(self, run: Run, games: int) -> list[float]:
        return [game.value(game.seating.index(0)) for game in self.games(run, games)]

    def play(self, number: int) -> flipside.Match:
        """One game, in this process."""
        tournament = self.tournament
        seated = [tournament.entrants[each] for each in tournament.seating(number)]
        assert not any(each.import_first for each in seated), "This takes `results` or `games`."
        choosers = [each.make(tournament.seed_for(number, at)) for at, each in enumerate(seated)]
        match = tournament.set_up(number)
        forfeit = play_out(match, [partial(_ask, chooser) for chooser in choosers])
        assert forfeit is None, forfeit
        return match

    def result(self, number: int) -> float:
        return final_value(self.play(number).state, number % self.players)


def _ask(chooser: Chooser, match: flipside.Match) -> str:
    return chooser.choose(movers_view(match))


def ladder(
    run: Run, game: str, games: int, target: float, random_opening: int = 0
) -> Iterator[Figure]:
    """Each level against the one below."""
    for lower, upper in pairwise(flipside.LEVELS):
        contest = Contest(game, level(game, upper), level(game, lower), 2, (), random_opening)
        yield score_figure(f"{game}: {upper} against {lower}", contest.results(run, games), target)
