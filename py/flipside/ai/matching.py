"""A person's rating, from their results against rated opponents, and whom they should meet next.

As in Glicko, a rating is a mean and a deviation. Each result updates both by matching moments,
which, unlike Glicko's linear step, holds up while the deviation is still hundreds of points.
"""

from collections.abc import Iterable
from math import erfc, exp, hypot, pi, sqrt
from typing import NamedTuple

from flipside.ai.scale import nearest_rating, rating_range, ratings

FIRST_DOUBT = 0.9
"""A newcomer's deviation, as a share of the gap from the weakest opponent to `strong`."""
DRIFT_A_GAME, DRIFT_A_DAY = 20.0, 6.0
"""How far a person's real strength may wander, as standard deviations."""
SETTLED = 150
"""With a larger deviation, a rating is provisional."""
LUCK = 296.0
"""The deviation of the normal curve that is closest to Elo's."""
WIDEST_GAP = 8.0
"""In deviations. A greater upset would divide by zero."""
CAUTION = (0.9, 0.9, 0.6, 0.3)
"""By games played: how many deviations a newcomer's rating stays below the mean."""
FLOOR = 100
DAY = 86_400
LONGEST_ABSENCE = 1_000
"""In days, so that a wrong clock does not erase what is known."""


class RatedGame(NamedTuple):
    when: float
    """In seconds since 1970."""
    rival: float
    """The opponent's rating at the time."""
    score: float
    """1 for a win, 0.5 for a draw, 0 for a loss."""


class Estimate(NamedTuple):
    mean: float
    deviation: float
    rating: int
    """What the player is shown, and is matched by."""
    games: int = 0
    when: float = 0.0
    """The time of the latest game."""

    @property
    def is_provisional(self) -> bool:
        return self.deviation > SETTLED

    def after(self, outcome: RatedGame) -> "Estimate":
        days = (outcome.when - self.when) / DAY if self.games else 0
        drift = sqrt(DRIFT_A_GAME**2 + DRIFT_A_DAY**2 * min(days, LONGEST_ABSENCE))
        deviation = hypot(self.deviation, drift)
        spread = hypot(deviation, LUCK)
        lead = min(max((self.mean - outcome.rival) / spread, -WIDEST_GAP), WIDEST_GAP)
        # A draw is half a win and half a loss.
        up, down = outcome.score * _surprise(lead), (1 - outcome.score) * _surprise(-lead)
        learnt = up * (_surprise(lead) + lead) + down * (_surprise(-lead) - lead)
        mean = self.mean + deviation**2 / spread * (up - down)
        deviation *= sqrt(1 - (deviation / spread) ** 2 * learnt)
        # Caution wears off with each game, which alone would lift the rating after a loss.
        is_good = outcome.rival > self.rating if outcome.score == 0.5 else outcome.score > 0.5
        rating = (max if is_good else min)(self.rating, _cautious(mean, deviation, self.games + 1))
        return Estimate(mean, deviation, rating, self.games + 1, outcome.when)


def newcomer(game: str) -> Estimate:
    """Anywhere on the scale. It rests on the lower levels alone, which keep their strength."""
    levels = ratings(game)
    mean, deviation = levels["casual"], FIRST_DOUBT * (levels["strong"] - rating_range(game)[0])
    return Estimate(mean, deviation, _cautious(mean, deviation, 0))


def history(game: str, outcomes: Iterable[RatedGame]) -> list[Estimate]:
    """The estimate before any game, then after each. The order of `outcomes` does not matter."""
    estimates = [newcomer(game)]
    for outcome in sorted(outcomes):
        estimates.append(estimates[-1].after(outcome))
    return estimates


def matched_rating(game: str, player: Estimate) -> int:
    """The weakest opponent for a first game, and then the nearest to the player's own rating."""
    return nearest_rating(game, player.rating) if player.games else rating_range(game)[0]


def _cautious(mean: float, deviation: float, games: int) -> int:
    """Below the mean at first, so that one easy win does not bring a hard rival."""
    caution = CAUTION[games] if games < len(CAUTION) else 0
    return max(round(mean - caution * deviation), FLOOR)


def _surprise(lead: float) -> float:
    """How far a win moves a normal variable's mean, when it led by that many deviations."""
    return sqrt(2 / pi) * exp(-(lead**2) / 2) / erfc(-lead / sqrt(2))
