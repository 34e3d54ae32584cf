"""What the owner has done to get better: puzzles tried, and the ideas that reviews found missed."""

from collections.abc import Mapping
from typing import NamedTuple

from flipside.ai.matching import Estimate, RatedGame, history
from flipside.ui.storage.collection import Collection
from flipside.ui.storage.entries import entries


class Attempt(NamedTuple):
    """At a puzzle. The first stands."""

    when: int = 0
    rating: int = 0
    """The puzzle's."""
    is_solved: bool = False


class Lapse(NamedTuple):
    """What ignoring one idea cost in one game, in points of winning chances."""

    when: int = 0
    cost: int = 0


ATTEMPTS = entries("attempts:", Attempt, min)
LAPSES = entries("lapses:", Lapse, min)


class Attempts:
    """By game, and then by the puzzle's number."""

    def __init__(self, collection: Collection[dict[str, Attempt]]) -> None:
        self.collection = collection

    def numbers(self, game: str) -> set[int]:
        return {int(name) for name in self._of(game) if name.isdecimal() and len(name) < 12}

    def rating(self, game: str) -> Estimate:
        """Each first try counts as a game against the puzzle."""
        games = (RatedGame(when, rating, won) for when, rating, won in self._of(game).values())
        return history(game, games)[-1]

    def add(self, game: str, number: int, attempt: Attempt) -> None:
        if str(number) not in self._of(game):
            self.collection.put(game, {str(number): attempt})

    def _of(self, game: str) -> dict[str, Attempt]:
        return self.collection.get(game) or {}


class Lapses:
    """By game, and then by "identity idea". A row with no idea says that it was reviewed."""

    def __init__(self, collection: Collection[dict[str, Lapse]]) -> None:
        self.collection = collection

    def has(self, game: str, identity: str) -> bool:
        return f"{identity} " in (self.collection.get(game) or {})

    def add(self, game: str, identity: str, when: int, costs: Mapping[str, int]) -> None:
        rows = {f"{identity} {idea}": Lapse(when, cost) for idea, cost in {**costs, "": 0}.items()}
        self.collection.put(game, rows)

    def by_match(self, game: str) -> list[dict[str, int]]:
        """Each reviewed game's costs by idea, oldest first."""
        rows = sorted((self.collection.get(game) or {}).items(), key=lambda it: (it[1].when, it[0]))
        matches: dict[str, dict[str, int]] = {}
        for name, lapse in rows:
            identity, _space, idea = name.rpartition(" ")
            matches.setdefault(identity, {}).update({idea: lapse.cost} if idea else {})
        return list(matches.values())
