"""The result of every game that was finished here. Ratings and statistics are made of these."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from flipside.ai.matching import Estimate, history, newcomer
from flipside.manifests import MANIFESTS
from flipside.ui.players.rivals import ladder, place_on_ladder
from flipside.ui.players.statistics import GameResult
from flipside.ui.storage.collection import Collection
from flipside.ui.storage.entries import entries
from flipside.ui.storage.fields import Fields, digest

GROUPS = 64
"""For each game. Finishing a game rewrites one of them."""

Group = dict[str, GameResult]


class Tally(NamedTuple):
    """All that home and the end of a game need of one game's results."""

    before: Estimate
    now: Estimate
    latest: str = ""
    """The name of the rated result that led from one to the other."""
    best_solo: int | None = None
    finished: int = 0
    beaten: tuple[int, ...] = ()
    """Places on the ladder, in order."""
    losses_to_gentlest: int = 0
    """Since the last rated game that was not lost."""

    def after(self, game: str, name: str, result: GameResult) -> "Tally":
        tally = self._replace(finished=self.finished + 1)
        place = None if result.rival is None else place_on_ladder(game, result.against)
        if place is not None and result.is_counted_win:
            tally = tally._replace(beaten=tuple(sorted({*self.beaten, place})))
        if rated := result.rated:
            losses = 0 if rated.score else self.losses_to_gentlest + (place == 0)
            now = self.now.after(rated)
            return tally._replace(before=self.now, now=now, latest=name, losses_to_gentlest=losses)
        is_best = result.is_solo_record and (
            self.best_solo is None or result.score > self.best_solo
        )
        return tally._replace(best_solo=result.score) if is_best else tally


def group_of(game: str, name: str) -> str:
    return f"{game}:{int(digest(name, 2), 16) % GROUPS}"


def _of_game(groups: Mapping[str, Group], game: str) -> Group:
    ours = (group for id, group in groups.items() if id.startswith(f"{game}:"))
    return {name: result for group in ours for name, result in group.items()}


def _index(groups: Mapping[str, Group]) -> Fields:
    index = {}
    for game in MANIFESTS:
        tally, results = Tally(newcomer(game), newcomer(game)), _of_game(groups, game)
        for name in sorted(results, key=lambda name: (results[name].rated or (), name)):
            tally = tally.after(game, name, results[name])
        index[game] = tally
    return index


def _tally_in(index: Fields, game: str) -> Tally:
    tally = Tally(*index[game])
    before, now = Estimate(*tally.before), Estimate(*tally.now)
    return tally._replace(before=before, now=now, beaten=tuple(tally.beaten))


def _index_after(game: str, name: str, result: GameResult, index: Fields) -> Fields | None:
    tally = _tally_in(index, game)
    is_in_order = not result.rated or result.when > tally.now.when
    return index | {game: tally.after(game, name, result)} if is_in_order else None


RESULTS = entries("results:", GameResult, min)._replace(
    index_of=_index,
    index_basis=lambda: repr([(game, newcomer(game), *ladder(game)) for game in MANIFESTS]),
)


class Results:
    """By the game, and the `family` of its save."""

    def __init__(self, collection: Collection[Group]) -> None:
        self.collection = collection

    def of_game(self, game: str) -> Group:
        return _of_game(self.collection.all(), game)

    def find(self, game: str, name: str) -> GameResult | None:
        return (self.collection.get(group_of(game, name)) or {}).get(name)

    def is_news(self, game: str, name: str, result: GameResult) -> bool:
        """A result keeps the rival's rating of its day, unless the game also ended earlier."""
        known = self.find(game, name)
        return known is None or result.when < known.when

    def record(self, game: str, name: str, result: GameResult) -> None:
        if self.is_news(game, name, result):
            reindex = None if self.find(game, name) else partial(_index_after, game, name, result)
            self.collection.put(group_of(game, name), {name: result}, reindex=reindex)

    def tally(self, game: str) -> Tally:
        return _tally_in(self.collection.index(), game)

    def rating_history(self, game: str) -> list[Estimate]:
        """Before any game, and after each."""
        return history(game, filter(None, (each.rated for each in self.of_game(game).values())))

    def rating_change(self, game: str, name: str) -> tuple[Estimate, Estimate] | None:
        """The rating just before that game and just after it, if it was rated."""
        own = (self.find(game, name) or GameResult()).rated
        if own is None:
            return None
        if (tally := self.tally(game)).latest == name:
            return tally.before, tally.now
        rated = filter(None, (each.rated for each in self.of_game(game).values()))
        before = history(game, (other for other in rated if other < own))[-1]
        return before, before.after(own)
