"""Moves old games to a file, to make room. That is this device's own affair, and no deletion."""

from flipside.ui.library.crediting import credit_all
from flipside.ui.library.games import GameLibrary
from flipside.ui.storage.fields import digest
from flipside.ui.storage.player_data import PlayerData
from flipside.ui.storage.save import Save
from flipside.ui.storage.versions import Versions, key_of

NEARLY_FULL = 0.8
MOVED = "moved"
"""The device's note: when the latest game that it moved out ended, and a digest of each key."""


class MovedGames:
    """What no paired device is to bring back. Importing the file does."""

    def __init__(self, storage: PlayerData) -> None:
        self._storage = storage
        until, _, digests = storage.note(MOVED).partition(" ")
        self._until, self._digests = int(until) if until.isdecimal() else 0, set(digests.split())

    def has(self, key: str, saves: Versions[Save]) -> bool:
        """Not if it has been played on since."""
        is_old = all(save.summary.updated <= self._until for save in saves.kept)
        return is_old and digest(key, 7) in self._digests

    def add(self, saves: list[Save]) -> None:
        self._until = max(self._until, *(save.summary.updated for save in saves))
        self._digests.update(digest(key_of(save.summary.id), 7) for save in saves)
        self._storage.set_note(MOVED, " ".join([str(self._until), *sorted(self._digests)]))


def old_games(library: GameLibrary) -> list[Save]:
    """The older half of the finished games, oldest first."""
    saves = library.saves()
    busy = {key_of(s.summary.id) for s in saves if s.summary.mover is not None or s.deleted}
    busy.update(library.storage.online.ids())
    finished = [save for save in reversed(saves) if key_of(save.summary.id) not in busy]
    older = {key_of(save.summary.id) for save in finished[: len(finished) // 2]}
    return [save for save in finished if key_of(save.summary.id) in older]


def move_out(library: GameLibrary, saves: list[Save]) -> None:
    """Call once the player has their file. Results, streaks and seen deals stay."""
    credit_all(library.storage, saves)
    library.remove(*(save.summary.id for save in saves))
    MovedGames(library.storage).add(saves)
