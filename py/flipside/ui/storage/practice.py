"""The owner's reviewed mistakes, each kept until they get it right."""

from typing import NamedTuple

from flipside.core.match import Match
from flipside.ui.storage.collection import Collection
from flipside.ui.storage.entries import entries
from flipside.ui.storage.fields import digest


class Mistake(NamedTuple):
    """Of two copies, the one that was tried last stands. A mended one has nothing but its time."""

    tried: int = 0
    game: str = ""
    code: str = ""
    """The link code of the game up to the decision."""
    played: str = ""
    better: str = ""


PRACTICE = entries("practice:", Mistake, max)


class Practice:
    """By the digest of the code, in groups by its first digit."""

    def __init__(self, collection: Collection[dict[str, Mistake]]) -> None:
        self.collection = collection

    def waiting(self, game: str | None = None) -> list[Mistake]:
        """The one that has waited longest comes first."""
        found = (each for group in self.collection.all().values() for each in group.values())
        return sorted(each for each in found if each.code and game in (None, each.game))

    def add(self, before: Match, played: str, better: str) -> None:
        """One that has been mended stays mended, here and in any backup that is merged."""
        from flipside.core.link import encode

        code = encode(Match.from_setup(before.setup._replace(names=()), before.steps))
        if self._find(code) is None:
            self._put(code, Mistake(0, before.game.id, code, played, better))

    def miss(self, mistake: Mistake, now: float) -> None:
        if (here := self._find(mistake.code)) and here.code:
            self._put(mistake.code, mistake._replace(tried=max(int(now), here.tried + 1)))

    def mend(self, mistake: Mistake, now: float) -> None:
        here = self._find(mistake.code) or mistake
        self._put(mistake.code, Mistake(max(int(now), here.tried + 1)))

    def _find(self, code: str) -> Mistake | None:
        return (self.collection.get(digest(code)[0]) or {}).get(digest(code))

    def _put(self, code: str, mistake: Mistake) -> None:
        self.collection.put(digest(code)[0], {digest(code): mistake})
