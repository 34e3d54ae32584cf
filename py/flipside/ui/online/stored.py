"""What online play keeps in the browser's storage, beside each game's ordinary save."""

from contextlib import suppress
from typing import Any

from flipside.online.event import read_event
from flipside.online.message import Unreadable
from flipside.online.room import FORMAT
from flipside.ui.saves.documents import ONLINE_GAMES
from flipside.ui.saves.fields import part
from flipside.ui.saves.game import fresh_id
from flipside.ui.saves.library import Library
from flipside.ui.saves.online import UNSENT, stored_ids
from flipside.ui.saves.storage import Storage
from flipside.ui.saves.store import PREFIX, StorageFailed

INSTALLATION = f"{PREFIX}installation"
"""No backup has it, so that a restored game writes beside this browser's events, not over them."""
KEPT_SECONDS = 7 * 24 * 3600
"""How long a finished game keeps its key, for a rematch, and for a friend who missed the end."""


class StoredDrawer:
    def __init__(self, storage: Storage, id: str) -> None:
        self._storage, self._key = storage, ONLINE_GAMES + id
        self._is_erased = False

    def read(self) -> dict[str, Any]:
        """With the events that a backup has brought since, but for any that are damaged."""
        fields = self._storage.read(self._key)
        restored = list(filter(_is_event, part(fields, "restored", list)))
        if restored and isinstance(fields.get("events"), list):
            return fields | {"events": fields["events"] + restored}
        return fields

    def write(self, fields: dict[str, Any]) -> None:
        if not self._is_erased:
            self._storage.change(self._key, FORMAT, lambda _older: fields)

    def erase(self) -> None:
        """For good: an answer that comes late must not bring the key back."""
        self._is_erased = True
        erase(self._storage, self._key)


def _is_event(fields: object) -> bool:
    try:
        return bool(read_event(fields))
    except Unreadable:
        return False


def erase(storage: Storage, key: str) -> None:
    with suppress(StorageFailed):
        storage.erase(key)


def installation(storage: Storage) -> str:
    if not part(storage.read(INSTALLATION), "id", str):
        id = fresh_id()
        storage.change(INSTALLATION, FORMAT, lambda _nothing: {"id": id})
    return str(storage.read(INSTALLATION)["id"])


def unsent_ids(storage: Storage) -> set[str]:
    return set(map(str, part(storage.read(UNSENT), "games", list)))


def note_unsent(storage: Storage, id: str, is_unsent: bool) -> None:
    ids = unsent_ids(storage)
    if is_unsent == (id in ids):
        return
    if games := sorted(ids ^ {id}):
        storage.change(UNSENT, FORMAT, lambda _older: {"games": games})
    else:
        erase(storage, UNSENT)


def forget_old_games(library: Library) -> None:
    storage = library.storage
    for id in set(stored_ids(storage)) - unsent_ids(storage):
        save = library.shelf.find(id)
        is_over = save is not None and save.summary.mover is None
        if save and is_over and library.now() - save.summary.updated > KEPT_SECONDS:
            StoredDrawer(storage, id).erase()
