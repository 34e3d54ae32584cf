"""What the computer knows about playing one game."""

from abc import ABC, abstractmethod
from collections.abc import Callable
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


class Outlook(NamedTuple):
    value: float
    """As in a `Rating`."""
    line: tuple[str, ...]
    """The move, then the expected play after it where nothing is hidden."""


Ponder = Callable[[Budget], dict[str, Outlook]]


class Player(ABC, Generic[ViewT]):
    """Every answer depends on the arguments alone: a player remembers nothing between calls."""

    @abstractmethod
    def choose(self, view: ViewT, level: str, budget: Budget, rng: Random) -> str:
        """A move at that level. The view's seat is to move, and has a choice."""

    @abstractmethod
    def rate(self, view: ViewT, budget: Budget, rng: Random) -> dict[str, Rating]:
        """Every legal move's worth, as the expert sees it. Hints and reviews are made of this."""

    @abstractmethod
    def estimate(self, view: ViewT, rng: Random) -> float:
        """The position's worth to the view's seat, at a glance, whichever seat is to move."""

    def ponder(self, view: ViewT, rng: Random) -> Ponder:
        """A search of every legal move, to call again and again. A game's own may go on deeper."""
        return lambda budget: {
            move: Outlook(rating.value, (move,))
            for move, rating in self.rate(view, budget, rng).items()
        }


def final_value(position: CommonKnowledge, seat: int) -> float:
    """A finished game's worth to `seat`, on the scale of ratings. A shared win is split."""
    if len(position.scores) == 1:
        return position.scores[0]
    if not position.winners:
        return 1 / len(position.scores)
    return (seat in position.winners) / len(position.winners)
