"""What a learning library needs of a game, beyond its rules."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from operator import index
from typing import Any, Generic, SupportsIndex, TypeVar

import numpy as np
from numpy.typing import NDArray

from flipside.ai.contract import final_value
from flipside.core.contract import State, View
from flipside.core.errors import IllegalMove

ViewT = TypeVar("ViewT", bound=View)
Array = NDArray[np.float32]


class Numbering:
    """Steps, numbered from 0 in sorted order. Trained models depend on it: it must never change."""

    def __init__(self, steps: Iterable[str]) -> None:
        self.steps = tuple(sorted(set(steps)))
        self._numbers = {step: number for number, step in enumerate(self.steps)}

    def __len__(self) -> int:
        return len(self.steps)

    def number(self, step: str) -> int:
        return self._numbers[step]

    def numbers(self, steps: Iterable[str]) -> list[int]:
        return sorted(map(self.number, steps))

    def step(self, number: SupportsIndex) -> str:
        if not 0 <= index(number) < len(self):
            raise IllegalMove(f"An action is a number from 0 to {len(self) - 1}, not {number}.")
        return self.steps[number]


@dataclass(frozen=True)
class Encoding(Generic[ViewT]):
    moves: Numbering
    deals: Numbering
    parts: Callable[[ViewT], dict[str, Array]]
    """Named arrays of values from 0 to 1. Their shapes depend on the number of players alone."""
    most_steps: int
    """No game is longer, or a longer one is cut short as a draw."""
    split: Callable[[ViewT], tuple[object, object]] | None = None
    """Where hands are secret: what everyone knows of a view, and what only its seat does."""

    def observation(self, view: ViewT) -> Array:
        return np.concatenate([part.ravel() for part in self.parts(view).values()])


def blank(*shape: int) -> Array:
    return np.zeros(shape, np.float32)


def array(values: Any) -> Array:
    return np.array(values, np.float32)


def payoffs(state: State) -> list[float]:
    """In solo, the points. Otherwise they sum to 0, and a win that is not shared is worth 1."""
    players = len(state.scores)
    if state.mover is not None:
        return [0.0] * players
    if players == 1:
        return [float(state.scores[0])]
    return [(final_value(state, seat) * players - 1) / (players - 1) for seat in range(players)]
