"""Judges one seat's decisions by what it could know at the time, and sums up the game."""

from typing import NamedTuple

from flipside.ai.budget import Budget
from flipside.ai.player import final_value
from flipside.coach.hint import advice, best_of, move_name, rate
from flipside.coach.luck import luck, reveals
from flipside.core.contract import View
from flipside.core.match import Match

EFFORT = 4000
NOISE_WIDTHS = 2
"""A loss counts only beyond this many standard errors."""
SMALLEST_MISTAKE = 0.04
SMALLEST_SOLO_MISTAKE = 0.75
MOST_TURNING_POINTS = 3


class Decision(NamedTuple):
    step: int
    view: View
    move: str


class Verdict(NamedTuple):
    played: str
    """The move that was made, in words."""
    value: float
    best: str
    best_value: float
    noise: float
    advice: str

    @property
    def cost(self) -> float:
        """What the move gave away. A gap within the search's noise is no cost at all."""
        gap = self.best_value - self.value
        return gap if gap > NOISE_WIDTHS * self.noise else 0.0


class Split(NamedTuple):
    """The parts that lead from the chances before the game to its result."""

    start: float
    luck: float
    judgement: float
    rest: float
    """The other seats' choices, and whatever the search could not see."""
    result: float


def judge(view: View, move: str, effort: int = EFFORT) -> Verdict:
    """It is given the view alone, so neither hidden cards nor the outcome can sway it."""
    ratings = rate(view, Budget(effort=effort))
    best = best_of(ratings)
    value, noise = ratings[move]
    return Verdict(
        move_name(view, move), value, best, ratings[best].value, noise, advice(view, best)
    )


class Review:
    """A finished game from one seat. Verdicts and lucks are added in order as they are computed."""

    def __init__(self, match: Match, seat: int) -> None:
        self.is_solo = match.players == 1
        self.result = final_value(match.state, seat)
        self.decisions = [
            Decision(step, played.before.view(seat), played.step)
            for step, played in enumerate(match.history)
            if played.mover == seat and len(played.before.moves()) > 1
        ]
        self.reveals = reveals(match, seat)
        self.verdicts: dict[int, Verdict] = {}
        """By the step of their decision."""
        self.lucks: list[float] = []

    @property
    def progress(self) -> float:
        total = len(self.decisions) + len(self.reveals)
        return (len(self.verdicts) + len(self.lucks)) / total if total else 1

    def is_mistake(self, verdict: Verdict) -> bool:
        return verdict.cost >= (SMALLEST_SOLO_MISTAKE if self.is_solo else SMALLEST_MISTAKE)

    def turning_points(self) -> list[int]:
        """The steps of the costliest mistakes, in the order in which they were made."""
        mistakes = [step for step, verdict in self.verdicts.items() if self.is_mistake(verdict)]
        mistakes.sort(key=lambda step: -self.verdicts[step].cost)
        return sorted(mistakes[:MOST_TURNING_POINTS])

    def split(self) -> Split:
        start = self.result - sum(self.lucks)
        if self.decisions:
            first = self.decisions[0].step
            lucks = zip(self.reveals, self.lucks, strict=True)
            start = self.verdicts[first].best_value - sum(x for r, x in lucks if r.step < first)
        cards, judgement = sum(self.lucks), -sum(v.cost for v in self.verdicts.values())
        return Split(start, cards, judgement, self.result - start - cards - judgement, self.result)


def review(match: Match, seat: int, effort: int = EFFORT) -> Review:
    """A whole review at once. The page computes the same, a piece at a time, in its worker."""
    whole = Review(match, seat)
    whole.verdicts = {step: judge(view, move, effort) for step, view, move in whole.decisions}
    whole.lucks = [luck(reveal) for reveal in whole.reveals]
    return whole
