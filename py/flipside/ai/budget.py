"""How long a search may go on: by the clock for play, or by a count for repeatable tests."""

from collections.abc import Callable
from math import inf
from time import perf_counter

Clock = Callable[[], float]


class Budget:
    """Give either `seconds` or `effort`. A search calls `spend` at least every few milliseconds.

    Searches scale their units of effort so that 1,000 take about 50 ms in CPython. With
    `most_effort`, the search ends there even if more is allowed.
    """

    def __init__(
        self,
        *,
        seconds: float | None = None,
        effort: float | None = None,
        clock: Clock = perf_counter,
        most_effort: float | None = None,
    ) -> None:
        self._spent = 0.0
        self._clock = None if effort is not None else clock
        self._allowed = effort if effort is not None else seconds or 0.0
        self._most_effort = most_effort or inf
        self._started = clock()

    def spend(self, effort: float) -> bool:
        """Count work done, and say whether there is room for more."""
        self._spent += effort
        return self.used < 1

    @property
    def used(self) -> float:
        """The share that is gone: 1 or more when it is time to answer."""
        gone = self._spent if self._clock is None else self._clock() - self._started
        return max(gone / self._allowed, self._spent / self._most_effort) if self._allowed else 1.0
