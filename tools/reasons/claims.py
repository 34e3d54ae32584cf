"""A sentence's pattern, with a test of it that uses the public rules alone."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from flipside.coach.tutor import Reason, tutor_for
from flipside.core.contract import CHANCE
from flipside.core.errors import IllegalMove
from flipside.core.match import Match

Test = Callable[..., bool]
NO_FACT = "The gain shows only several moves later."


class Case(NamedTuple):
    """A move in a true position. An objection also has the move that it calls better."""

    state: Any
    move: str
    better: str
    line: tuple[str, ...]

    @property
    def seat(self) -> int:
        return int(self.state.mover)

    @property
    def view(self) -> Any:
        return self.state.view(self.seat)

    def end_of_line(self) -> Any:
        state = self.state
        for step in self.line:
            state = state.play(step)
        return state


class Claims(dict[str, Test]):
    """A test is given the case, then each group of its pattern, as a number if it is one."""

    def says(self, pattern: str) -> Callable[[Test], Test]:
        return lambda test: self.setdefault(pattern.replace("#", r"(-?\d+)"), test)

    def check(self, case: Case, words: str) -> str | None:
        """The pattern that the sentence fits, if what it says is true."""
        for pattern, test in self.items():
            if found := re.fullmatch(pattern + r"\.", words.replace("−", "-")):
                parts = [int(p) if re.fullmatch(r"-?\d+", p or "") else p for p in found.groups()]
                return pattern if test(case, *parts) else None
        return None


@dataclass
class Audit:
    positions: int = 0
    told: Counter[str] = field(default_factory=Counter)
    """How often each pattern was said, and true."""
    untrue: list[str] = field(default_factory=list)

    def hear(self, claims: Claims, case: Case, reason: Reason) -> None:
        try:
            case.end_of_line()
            pattern = NO_FACT if reason.words == NO_FACT else claims.check(case, reason.words)
        except IllegalMove:
            pattern = None
        if pattern and reason.line[0] == case.move:
            self.told[pattern] += 1
        else:
            self.untrue.append(f"{case.move} (or {case.better}): {reason}\n{case.view}")


def decisions(match: Match, choose: Callable[[Any], str]) -> Iterator[Any]:
    while (seat := match.state.mover) is not None:
        assert seat != CHANCE
        yield match.state
        match.play(choose(match.state.view(seat)))


def audit(claims: Claims, states: Iterator[Any], rng: Random, moves: int) -> Audit:
    """Hears the reasons for some moves of each state, and the objections to one of them."""
    found = Audit()
    for state in states:
        view = state.view(state.mover)
        tutor, tried = tutor_for(view.game), rng.sample(view.moves(), min(moves, len(view.moves())))
        found.positions += 1
        for move in tried:
            reason = tutor.argument(view, move)
            found.hear(claims, Case(state, move, move, reason.line), reason)
        if len(tried) > 1 and (objection := tutor.objection(view, *tried[:2])):
            found.hear(claims, Case(state, tried[0], tried[1], objection.line), objection)
    return found
