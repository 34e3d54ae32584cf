"""A round robin: who plays whom, at which table, and the standings."""

from __future__ import annotations

from collections.abc import Mapping, Set
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from flipside.clubs.link import SECRET_DIGITS
from flipside.clubs.tables import TableResult, TableState
from flipside.core.clock import Clock, read_clock
from flipside.online.invitation import Invitation, read_invitation
from flipside.relays.reading import is_key

FEWEST_PLAYERS, MOST_PLAYERS = 2, 12


class RobinGame(NamedTuple):
    round: int
    id: str
    invitation: Invitation
    """Every device works out the same one. Its seats are the two players' keys."""

    @property
    def players(self) -> tuple[str, ...]:
        return self.invitation.seats

    def opponent_of(self, key: str) -> str:
        return self.players[self.players[0] == key]


class RoundRobin(NamedTuple):
    secret: str
    game: str
    rules: int
    clock: Clock | None
    players: tuple[str, ...]

    def __str__(self) -> str:
        terms = self.secret, self.game, self.rules, self.clock or "none"
        return " ".join(map(str, (*terms, *self.players)))

    @property
    def is_one_evening(self) -> bool:
        """Then each plays one game at a time. At a move a day, they are all played at once."""
        return not (self.clock and self.clock.days)

    @property
    def games(self) -> tuple[RobinGame, ...]:
        return _games_of(self)


@lru_cache(maxsize=8)
def read_robin(text: str) -> RoundRobin | None:
    try:
        secret, game, rules, clock, *players = text.split(" ")
        robin = RoundRobin(secret, game, int(rules), read_clock(clock), tuple(players))
        is_whole = FEWEST_PLAYERS <= len(set(players)) == len(players) <= MOST_PLAYERS
        if not (is_whole and all(map(is_key, players)) and 0 < robin.rules < 1000):
            return None
        read_invitation(robin.games[0].invitation.code())
    except ValueError:
        return None
    return robin


def pairings(count: int) -> list[tuple[int, int, int]]:
    """Each game's round, first player and second, by the circle method. First moves alternate."""
    circle, games = count - 1 + count % 2, []
    for turn in range(circle):
        pairs = [(turn, circle)[:: 1 if turn % 2 else -1]]
        for step in range(1, (circle + 1) // 2):
            pairs.append(((turn + step) % circle, (turn - step) % circle)[:: 1 if step % 2 else -1])
        games += [
            (turn + 1, first, second) for first, second in pairs if max(first, second) < count
        ]
    return games


@lru_cache(maxsize=8)
def _games_of(robin: RoundRobin) -> tuple[RobinGame, ...]:
    games = []
    for number, first, second in pairings(len(robin.players)):
        seats = robin.players[first], robin.players[second]
        secret = sha256(" ".join([robin.secret, *seats]).encode()).hexdigest()[:SECRET_DIGITS]
        invitation = Invitation(
            secret, robin.game, robin.rules, (), "", seats[0], seats, ("", ""), robin.clock
        )
        games.append(RobinGame(number, invitation.identity, invitation))
    return tuple(games)


def with_forfeit(game: RobinGame, result: TableResult | None, out: Set[str]) -> TableResult | None:
    """What was played stands. Whoever has left loses the rest."""
    if result or out.isdisjoint(game.players):
        return result
    staying = frozenset(seat for seat, key in enumerate(game.players) if key not in out)
    return TableResult(TableState.CALLED_OFF, staying)


class RobinRow(NamedTuple):
    place: int
    """Players whom no tie-break parts share one."""
    key: str
    points: float
    strength: float
    """Sonneborn-Berger: the points of each opponent, times the score against them."""
    scores: Mapping[str, float]
    """By opponent."""


def standings(robin: RoundRobin, results: Mapping[str, TableResult]) -> list[RobinRow]:
    """By points, then strength, then the games among those who are still level, then wins."""
    scores: dict[str, dict[str, float]] = {key: {} for key in robin.players}
    for game in robin.games:
        if result := results.get(game.id):
            winners = result.winners & {0, 1}
            for seat, key in enumerate(game.players):
                scores[key][game.players[1 - seat]] = 1 / len(winners) if seat in winners else 0
    points = {key: sum(each.values()) for key, each in scores.items()}

    level = {
        key: (points[key], sum(score * points[other] for other, score in own.items()))
        for key, own in scores.items()
    }

    def merit(key: str) -> tuple[float, float, float, int]:
        own = scores[key]
        among_equals = sum(own[other] for other in own if level[other] == level[key])
        return *level[key], among_equals, sum(score == 1 for score in own.values())

    merits = {key: merit(key) for key in robin.players}
    order = sorted(merits.values(), reverse=True)
    return [
        RobinRow(order.index(merits[key]) + 1, key, points[key], merits[key][1], scores[key])
        for key in sorted(merits, key=merits.__getitem__, reverse=True)
    ]
