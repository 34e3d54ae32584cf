"""The owner's reviewed mistakes, each kept until they get it right."""

from hashlib import sha256
from typing import NamedTuple

from flipside.core.match import Match
from flipside.ui.saves.ledger import Ledger
from flipside.ui.saves.storage import Storage


class Mistake(NamedTuple):
    game: str
    code: str
    """The link code of the game up to the decision."""
    played: str
    better: str

    @property
    def name(self) -> str:
        return sha256(self.code.encode()).hexdigest()[:12]


class Practice:
    def __init__(self, storage: Storage) -> None:
        self._ledger = Ledger(storage, "practice")

    def waiting(self, game: str | None = None) -> list[Mistake]:
        """The one that has waited longest comes first."""
        entries = sorted(self._ledger.entries().values(), key=lambda entry: entry["updated"])
        found = (Mistake._make(map(entry.get, Mistake._fields)) for entry in entries)
        whole = (each for each in found if all(type(field) is str for field in each))
        return [each for each in whole if game in (None, each.game)]

    def add(self, before: Match, played: str, better: str) -> None:
        """One that has been mended stays mended, here and in any backup that is merged."""
        from flipside.core.link import encode

        nameless = Match.from_setup(before.setup._replace(names=()), before.steps)
        mistake = Mistake(before.game.id, encode(nameless), played, better)
        if mistake.name not in self._ledger.entries():
            self._ledger.put(mistake.name, mistake._asdict(), updated=0)

    def miss(self, mistake: Mistake, now: float) -> None:
        if mistake in self.waiting():
            self._ledger.put(mistake.name, mistake._asdict(), now)

    def mend(self, mistake: Mistake, now: float) -> None:
        self._ledger.put(mistake.name, {}, now)
