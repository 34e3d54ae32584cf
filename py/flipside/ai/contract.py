"""What the computer knows about playing one game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import Generic, NamedTuple, TypeVar

from flipside.ai.budget import Budget
from flipside.core.contract import CommonKnowledge, View

ViewT = TypeVar("ViewT", bound=View)


class Rating(NamedTuple):
    """A move's worth to its mover: winning chances from 0 to 1, or the final score in solo."""

    value: float
    noise: float
    """The standard error of the gap between this move and the best one; 0 where it is exact."""
    sequel: tuple[str, ...] = ()
    """The play that is expected after the move, where nothing is hidden."""


Ponder = Callable[[Budget], dict[str, Rating]]
Stages = Iterator[dict[str, Rating]]


class Player(ABC, Generic[ViewT]):
    """Every answer depends on the arguments alone: a player remembers nothing between calls."""

    @abstractmethod
    def choose(self, view: ViewT, level: str, budget: Budget, rng: Random) -> str:
        """A move at that level. The view's seat is to move, and has a choice."""

    @abstractmethod
    def ponder(self, view: ViewT, rng: Random) -> Ponder:
        """The expert's search of every legal move. Each call carries on from the one before."""

    @abstractmethod
    def estimate(self, view: ViewT, rng: Random) -> float:
        """The position's worth to the view's seat, at a glance, whichever seat is to move."""

    def rate(self, view: ViewT, budget: Budget, rng: Random) -> dict[str, Rating]:
        """Every legal move's worth, from one spell of that search."""
        return self.ponder(view, rng)(budget)

    def rate_in_stages(self, view: ViewT, efforts: Sequence[float], rng: Random) -> Stages:
        """The ratings by each of these totals of effort, for a caller that may stop early."""
        carry_on = self.ponder(view, rng)
        return (carry_on(Budget(effort=total - given)) for given, total in pairwise([0, *efforts]))


def final_value(position: CommonKnowledge, seat: int) -> float:
    """A finished game's worth to `seat`, on the scale of ratings. A shared win is split."""
    if len(position.scores) == 1:
        return position.scores[0]
    if not position.winners:
        return 1 / len(position.scores)
    return (seat in position.winners) / len(position.winners)
