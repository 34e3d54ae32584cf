"""What a position is worth to each seat, without looking ahead."""

from math import exp

from flipside.ai.verso.features import threat
from flipside.ai.verso.network import NETWORK_FOR, load
from flipside.ai.verso.position import SCORE, SPENT, Rules, Seat, Sketch, position_of
from flipside.ai.verso.rows import best_points
from flipside.games.verso.table import VersoTableau

Worth = list[float]
"""By seat: winning chances or, in solo, the final score."""

DOUBT = {2: (1.9, 0.65), 3: (2.4, 0.6), 4: (2.4, 0.6), 5: (3.1, 0.5), 6: (3.1, 0.5)}
"""By players: how a lead's worth fades with the cards left. See `tools.verso.calibrate`."""

UNTHREATENED = (0, 0, 0)


def doubt(players: int, pile: int, fitted: tuple[float, float] | None = None) -> float:
    """The lead, in expected points, that multiplies the odds of winning by e."""
    growth, power = fitted or DOUBT[players]
    return growth * float((pile / players) ** power)


def last_turn_score(seat: Seat) -> int:
    return seat[SCORE] + max(best_points(seat[0]), best_points(seat[1]), best_points(seat[2]))


def ending_worth(table: VersoTableau) -> Worth:
    """Once the pile is empty: each seat that has yet to take its last turn banks all it can."""
    scores: list[float] = list(table.scores)
    seats = position_of(table).seats
    for wait in range(table.last_turns):
        seat = (table.turn + wait) % table.players
        scores[seat] = last_turn_score(seats[seat])
    return worth_of_scores(scores)


def worth_of_scores(scores: list[float]) -> Worth:
    if len(scores) == 1:
        return scores
    best = max(scores)
    share = 1 / scores.count(best)
    return [share if score == best else 0.0 for score in scores]


class Judge:
    """Remembers its sums, so make one for each search."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._players = len(rules.neighbours)
        self._network = load(NETWORK_FOR[self._players])
        self._futures: dict[tuple[object, ...], float] = {}
        self.sums = 0
        """How often the network has been asked."""

    def worth(self, position: Sketch) -> Worth:
        finals = self.final_scores(position)
        if not position.pile or self._players == 1:
            return worth_of_scores(finals)
        scale, best = doubt(self._players, position.pile), max(finals)
        odds = [exp((final - best) / scale) for final in finals]
        total = sum(odds)
        return [each / total for each in odds]

    def final_scores(self, position: Sketch) -> list[float]:
        """What each seat can expect to end with. Once the pile is empty, that is exact."""
        seats, pile, turn = position
        if not pile:
            return [last_turn_score(seat) for seat in seats]
        finals = []
        for number, threats in enumerate(self._threats(seats)):
            seat = seats[number]
            wait = (number - turn) % self._rules.cycle
            key = seat[:SCORE], threats, pile, wait
            future = self._futures.get(key)
            if future is None:
                network, reform = self._network, self._rules.reform
                moment = network.moment(self._players, pile, wait, seat[SPENT], reform)
                future = self._futures[key] = network.future_points(seat, threats, moment)
                self.sums += 1
            finals.append(seat[SCORE] + future)
        return finals

    def _threats(self, seats: tuple[Seat, ...]) -> list[tuple[int, ...]]:
        """For each seat and colour, how ripe the neighbours' rows are."""
        if len(seats) == 1:
            return [UNTHREATENED]
        ripe: list[tuple[int, ...]] = [(threat(s[0]), threat(s[1]), threat(s[2])) for s in seats]
        if len(seats) == 2:
            return ripe[::-1]
        return [tuple(map(max, ripe[one], ripe[other])) for one, other in self._rules.neighbours]


class PointsJudge(Judge):
    """Cares for a seat's own points, and not for who wins."""

    def worth(self, position: Sketch) -> Worth:
        return self.final_scores(position)
