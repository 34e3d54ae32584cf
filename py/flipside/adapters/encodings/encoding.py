"""What a learning library needs of a game, beyond its rules."""

from array import array
from collections.abc import Callable, Iterable, Mapping, MutableSequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from math import prod
from operator import index
from typing import Generic, SupportsIndex, TypeVar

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

    def mask(self, steps: Iterable[str]) -> NDArray[np.int8]:
        marked, numbers = bytearray(len(self.steps)), self._numbers
        for step in steps:
            marked[numbers[step]] = 1
        return np.frombuffer(marked, np.int8)

    def step(self, number: SupportsIndex) -> str:
        if not 0 <= index(number) < len(self.steps):
            raise IllegalMove(f"An action is a number from 0 to {len(self) - 1}, not {number}.")
        return self.steps[number]


Shapes = dict[str, tuple[int, ...]]
Starts = Mapping[str, int]
"""Where each named part begins in an observation."""
Values = MutableSequence[float]


@dataclass(frozen=True)
class Encoding(Generic[ViewT]):
    moves: Numbering
    deals: Numbering
    shapes: Callable[[int], Shapes]
    """The named parts of an observation, in order, for a number of players."""
    write: Callable[[ViewT, Values, Starts], None]
    """Writes values from 0 to 1 over zeros. NumPy is many times slower at single numbers."""
    most_steps: int
    """No game is longer, or a longer one is cut short as a draw."""
    split: Callable[[ViewT], tuple[object, object]] | None = None
    """Where hands are secret: what everyone knows of a view, and what only its seat does."""

    def observation(self, view: ViewT) -> Array:
        starts, zeros = _laid_out(self.shapes, view.players)
        values = zeros[:]
        self.write(view, values, starts)
        return np.frombuffer(values, np.float32)

    def parts(self, view: ViewT) -> dict[str, Array]:
        players, whole = view.players, self.observation(view)
        starts, _zeros = _laid_out(self.shapes, players)
        return {
            name: whole[starts[name] :][: prod(shape)].reshape(shape)
            for name, shape in self.shapes(players).items()
        }


@cache
def _laid_out(shapes: Callable[[int], Shapes], players: int) -> tuple[Starts, "array[float]"]:
    parts = shapes(players)
    *starts, size = accumulate(map(prod, parts.values()), initial=0)
    return dict(zip(parts, starts, strict=True)), array("f", [0]) * size


def payoffs(state: State) -> list[float]:
    """In solo, the points. Otherwise they sum to 0, and a win that is not shared is worth 1."""
    players = len(state.scores)
    if state.mover is not None:
        return [0.0] * players
    if players == 1:
        return [float(state.scores[0])]
    return [(final_value(state, seat) * players - 1) / (players - 1) for seat in range(players)]
