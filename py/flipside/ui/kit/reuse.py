"""Skips work that the last redraw has already done."""

from collections.abc import Callable
from typing import Generic, TypeVar, TypeVarTuple

from flipside.core import language

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


class Reused(Generic[*Arguments, Result]):
    """A function that gives its last result again, for as long as arguments and language stay.

    Unlike `lru_cache` it hashes nothing, and most arguments are the very same objects as before.
    """

    def __init__(self, work: Callable[[*Arguments], Result]) -> None:
        self._work = work
        self._last: tuple[object, Result] | None = None

    def __call__(self, *arguments: *Arguments) -> Result:
        asked = language.current(), arguments
        if self._last is None or self._last[0] != asked:
            self._last = asked, self._work(*arguments)
        return self._last[1]
