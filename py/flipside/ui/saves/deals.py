"""Which orders of cards this browser knows: from its saves, or from having shown them."""

from collections.abc import Callable, Iterable

from flipside.core.match import Match
from flipside.ui.saves.ledger import Ledger
from flipside.ui.saves.save import Save
from flipside.ui.saves.storage import Storage

Saves = Callable[[], Iterable[Save]]


class Deals:
    def __init__(
        self,
        storage: Storage,
        now: Callable[[], float],
        *,
        every_save: Saves,
        saves_in_play: Saves,
        is_owners: bool,
    ) -> None:
        self._now, self._every_save, self._saves_in_play = now, every_save, saves_in_play
        self._is_owners = is_owners
        self._seen = Ledger(storage, "seen")
        """Deals whose cards are known, though no save may say so."""

    def saves_with(self, match: Match) -> list[Save]:
        """Every save, deleted or not, whose cards come in the same order as this match's."""
        return _dealt_like(match, self._every_save)

    def ids_in_play_with(self, match: Match) -> set[str]:
        return {save.summary.id for save in _dealt_like(match, self._saves_in_play)}

    def has_seen(self, match: Match) -> bool:
        """Whether some of this match's cards have already been played or shown here."""
        was_shown = _name(match.game.id, match.seed) in self._seen.entries()
        return was_shown or any(save.summary.move_count for save in self.saves_with(match))

    def note_shown(self, match: Match) -> None:
        if match.game.has_chance and match.move_count and self._is_owners:
            self.note_seen(match.game.id, match.seed)

    def note_seen(self, game: str, seed: int) -> None:
        if (name := _name(game, seed)) not in self._seen.entries():
            self._seen.put(name, {}, self._now())


def _dealt_like(match: Match, saves: Saves) -> list[Save]:
    if not match.game.has_chance:
        return []
    return [
        save for save in saves() if (save.summary.game, save.seed) == (match.game.id, match.seed)
    ]


def _name(game: str, seed: int) -> str:
    return f"{game} {seed}"
