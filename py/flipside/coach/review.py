"""Judges one seat's decisions by what it could know at the time, and sums up the game."""

from typing import NamedTuple

from flipside.ai.contract import final_value
from flipside.coach.hint import advice, move_name
from flipside.coach.luck import luck, reveals
from flipside.coach.weighing import EFFORT, NOISE_WIDTHS, is_open, smallest_mistake, weigh
from flipside.core.contract import View
from flipside.core.match import Match
from flipside.core.resignation import TimeOut
from flipside.core.setup import check_seat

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
    def gap(self) -> float:
        return self.best_value - self.value

    @property
    def cost(self) -> float:
        """What the move surely gave away. A gap within the search's noise is no cost at all."""
        return self.gap if self.gap > NOISE_WIDTHS * self.noise else 0.0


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
    best, top, value, noise = weigh(view, move, effort)
    return Verdict(move_name(view, move), value, best, top, noise, advice(view, best))


class Review:
    """A game from one seat. Verdicts and lucks are added in order as they are computed."""

    def __init__(self, match: Match, seat: int) -> None:
        check_seat(seat, match.players)
        # Whatever is played for a seat after it has resigned is none of its doing.
        left = next((each for each in match.resigned if each.seat == seat), None)
        history = match.history[: left.step_count if left else None]
        self.is_solo = match.players == 1
        self.has_resigned = left is not None
        self.has_timed_out = isinstance(left, TimeOut)
        self.decisions = [
            Decision(step, played.before.view(seat), played.step)
            for step, played in enumerate(history)
            if played.mover == seat and len(played.before.moves()) > 1
        ]
        self.reveals = [reveal for reveal in reveals(match, seat) if reveal.step < len(history)]
        self.verdicts: dict[int, Verdict] = {}
        """By the step of their decision."""
        self.lucks: list[float] = []
        self.smallest_mistake = smallest_mistake(match.players)
        self._is_open = is_open(match.game.id)
        self._ending = _ending(match, seat)
        self._even = 0.0 if self.is_solo else 1 / match.players

    @property
    def result(self) -> float:
        """How the seat fared or, in a game that is not over, its chances when last rated."""
        return self._latest() if self._ending is None else self._ending

    @property
    def progress(self) -> float:
        total = len(self.decisions) + len(self.reveals)
        return (len(self.verdicts) + len(self.lucks)) / total if total else 1

    @property
    def chances_resigned(self) -> float:
        return min(max(self._latest(), 0), 1) if self.has_resigned else 0.0

    def is_mistake(self, verdict: Verdict) -> bool:
        return verdict.cost >= self.smallest_mistake

    def turning_points(self) -> list[int]:
        """The steps of the costliest mistakes, in the order in which they were made."""
        mistakes = [step for step, verdict in self.verdicts.items() if self.is_mistake(verdict)]
        mistakes.sort(key=lambda step: -self.verdicts[step].cost)
        return sorted(mistakes[:MOST_TURNING_POINTS])

    def slips(self) -> list[int]:
        """With no mistake: the steps of the largest losses, if the losses add up to one."""
        losses = {step: self._loss(verdict) for step, verdict in self.verdicts.items()}
        if self.turning_points() or sum(losses.values()) < self.smallest_mistake:
            return []
        largest = sorted(filter(losses.get, losses), key=losses.__getitem__, reverse=True)
        return largest[:MOST_TURNING_POINTS]

    def _loss(self, verdict: Verdict) -> float:
        # After a second look a gap is as likely too small as too large, so small ones add up to
        # the truth. After one look the best of many noisy ratings flatters, and only costs count.
        return verdict.gap if self._is_open else verdict.cost

    def split(self) -> Split:
        cards = sum(self.lucks)
        start = self.result - cards if self.is_solo else self._even
        if self.decisions:
            first = self.decisions[0].step
            start = self.verdicts[first].best_value - cards + self._luck_from(first)
        judgement = -sum(map(self._loss, self.verdicts.values())) - self.chances_resigned
        return Split(start, cards, judgement, self.result - start - cards - judgement, self.result)

    def _latest(self) -> float:
        if not self.verdicts:
            return self._even + sum(self.lucks)
        last = max(self.verdicts)
        return self.verdicts[last].value + self._luck_from(last)

    def _luck_from(self, step: int) -> float:
        lucks = zip(self.reveals, self.lucks, strict=False)
        return sum(luck for reveal, luck in lucks if reveal.step >= step)


def _ending(match: Match, seat: int) -> float | None:
    if match.has_resigned(seat):
        return 0.0
    if not match.is_over:
        return None
    if match.resigned:
        return (seat in match.winners) / len(match.winners)
    return final_value(match.state, seat)


def review(match: Match, seat: int, effort: int = EFFORT) -> Review:
    """A whole review at once. The page computes the same, a piece at a time, in its worker."""
    whole = Review(match, seat)
    whole.verdicts = {step: judge(view, move, effort) for step, view, move in whole.decisions}
    whole.lucks = [luck(reveal) for reveal in whole.reveals]
    return whole
