"""Studies in the library. Their text stays unread here, so listing them loads no study code."""

from typing import NamedTuple

from flipside.manifests import MANIFESTS
from flipside.ui.saves import fields
from flipside.ui.saves.documents import STUDIES
from flipside.ui.saves.storage import Storage

VERSION = 1


class StoredStudy(NamedTuple):
    id: str
    game: str
    title: str
    text: str
    move_count: int
    """In its main line."""
    updated: int
    deleted: bool = False


def list_studies(storage: Storage) -> list[StoredStudy]:
    """The latest first, deleted ones included."""
    found = (find_study(storage, key.removeprefix(STUDIES)) for key in storage.keys(STUDIES))
    return sorted(filter(None, found), key=lambda study: -study.updated)


def find_study(storage: Storage, id: str) -> StoredStudy | None:
    stored = storage.read(STUDIES + id)
    game, text = fields.part(stored, "game", str), fields.part(stored, "text", str)
    if game not in MANIFESTS or not text:
        return None
    updated = fields.part(stored, "updated", int)
    return StoredStudy(
        id,
        game,
        fields.part(stored, "title", str),
        text,
        fields.part(stored, "move_count", int),
        updated if fields.is_time(updated) else 0,
        stored.get("deleted") is True,
    )


def store_study(storage: Storage, study: StoredStudy) -> None:
    """A write that fails is held and reported, as any other is."""
    written = study._asdict()
    storage.change(STUDIES + written.pop("id"), VERSION, lambda stored: stored | written)


def erase_study(storage: Storage, id: str) -> None:
    """Raises `StorageFailed`."""
    storage.erase(STUDIES + id)
