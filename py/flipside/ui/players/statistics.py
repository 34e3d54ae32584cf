"""What a finished game leaves behind, and the statistics and ratings that are made of that."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from flipside.ai.matching import RatedGame
from flipside.ui.players.credit import SCORES, counts, had_help, is_finished, is_rated, outcome
from flipside.ui.players.people import FRIEND, HUMAN, ONLINE, is_computer, seats_here
from flipside.ui.players.rivals import ladder, rating_of, rung_of
from flipside.ui.players.summary import Summary

BEST_SCORES = 5
RATED, COUNTED, HELPED = "rated", "counted", "helped"


class GameResult(NamedTuple):
    """It outlives its game. Of two for one game, the earlier stands."""

    when: int = 0
    against: str = ""
    """`online` or `friend`; or else the strongest rival's rating at the time; or nothing."""
    outcome: str = ""
    """Empty in a solo game, and at a shared screen."""
    credit: str = ""
    """`RATED`, `COUNTED`, `HELPED`, or nothing at a shared screen."""
    score: int = 0
    """In a solo game."""

    @property
    def rival(self) -> int | None:
        return int(self.against) if self.against.isdecimal() and len(self.against) < 5 else None

    @property
    def rated(self) -> RatedGame | None:
        if self.credit != RATED or self.rival is None or self.outcome not in SCORES:
            return None
        return RatedGame(self.when, self.rival, SCORES[self.outcome])

    @property
    def is_counted_win(self) -> bool:
        return self.credit in (RATED, COUNTED) and self.outcome == "won"

    @property
    def is_solo_record(self) -> bool:
        return self.credit == COUNTED and not self.outcome


class Opposition(NamedTuple):
    outcomes: Counter[str]
    ratings: set[int]
    """Those that were really played, which may lie on either side of the rung's own."""


class Statistics(NamedTuple):
    """One game's figures. Results that help has voided are in `finished` and `marked` alone."""

    finished: int
    marked: int
    against: dict[str, Opposition]
    """By the strongest rival's rung, or "friend" or "online" for games with people."""
    best_solo: list[tuple[str, GameResult]]
    """Each with the name of its result."""
    mean_solo: float | None


def result_of(game: Summary) -> GameResult | None:
    """If somebody at this device has finished the game."""
    if not is_finished(game) or HUMAN not in game.seats:
        return None
    rivals = [rating_of(game.game, who) for who in game.seats if is_computer(who)]
    people = [who for who in (ONLINE, FRIEND) if who in game.seats]
    if counts(game):
        credit = RATED if is_rated(game) else COUNTED
    else:
        credit = HELPED if any(had_help(game, seat) for seat in seats_here(game.seats)) else ""
    against = people[0] if people else str(max(rivals, default=""))
    score = game.scores[0] if len(game.seats) == 1 else 0
    return GameResult(game.updated, against, outcome(game) or "", credit, score)


def statistics(results: Mapping[str, GameResult], game: str) -> Statistics:
    met: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for result in results.values():
        if result.credit in (RATED, COUNTED) and result.outcome in SCORES:
            met[result.against][result.outcome] += 1
    against = {who: Opposition(Counter(), set()) for who in (*ladder(game), FRIEND, ONLINE)}
    for who, outcomes in met.items():
        if (rival := GameResult(against=who).rival) is not None:
            who = rung_of(game, str(rival))
            against[who].ratings.add(rival)
        if who in against:
            against[who].outcomes.update(outcomes)
    solo = [(name, result) for name, result in results.items() if result.is_solo_record]
    solo.sort(key=lambda named: (-named[1].score, named[1].when))
    return Statistics(
        len(results),
        sum(result.credit == HELPED for result in results.values()),
        {who: each for who, each in against.items() if each.outcomes},
        solo[:BEST_SCORES],
        sum(result.score for _name, result in solo) / len(solo) if solo else None,
    )
