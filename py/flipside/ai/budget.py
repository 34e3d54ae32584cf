"""How long a search may go on: by the clock for play, or by a count for repeatable tests."""

from collections.abc import Callable
from time import perf_counter

Clock = Callable[[], float]


class Budget:
    """Give either `seconds` or `effort`. A search calls `spend` at least every few milliseconds.

    Searches scale their units of effort so that 1,000 take about 50 ms in CPython.
    """

    def __init__(
        self,
        *,
        seconds: float | None = None,
        effort: float | None = None,
        clock: Clock = perf_counter,
    ) -> None:
        self._spent = 0.0
        self._clock = None if effort is not None else clock
        self._allowed = effort if effort is not None else seconds or 0.0
        self._started = clock()

    def spend(self, effort: float) -> bool:
        """Count work done, and say whether there is room for more."""
        self._spent += effort
        return self.used < 1

    @property
    def used(self) -> float:
        """The share that is gone: 1 or more when it is time to answer."""
        gone = self._spent if self._clock is None else self._clock() - self._started
        return gone / self._allowed if self._allowed else 1.0
