"""A club in the store's collections, so that backups and paired devices have it."""

from typing import cast

from flipside.clubs.entries import Entries
from flipside.ui.storage.player_data import PlayerData, Revised


class StoredClub:
    def __init__(self, storage: PlayerData, id: str) -> None:
        self._storage, self._id = storage, id

    @property
    def entries(self) -> Entries:
        return cast(Entries, self._storage.club_entries.get(self._id) or {})

    def merge(self, entries: Entries) -> None:
        self._storage.club_entries.put(self._id, {n: Revised(*each) for n, each in entries.items()})

    @property
    def cache(self) -> str:
        return self._cached.text

    @cache.setter
    def cache(self, text: str) -> None:
        self._storage.club_rooms.put(self._id, {"": Revised(self._cached.when + 1, text)})

    @property
    def _cached(self) -> Revised:
        return (self._storage.club_rooms.get(self._id) or {}).get("", Revised())

    def list_as(self, text: str, now: float) -> None:
        """See `PlayerData.clubs`."""
        before = (self._storage.clubs.get() or {}).get(self._id, Revised())
        if text != before.text:
            self._storage.clubs.put("", {self._id: Revised(max(int(now), before.when + 1), text)})
