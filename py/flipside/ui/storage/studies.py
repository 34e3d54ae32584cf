"""Studies in the library. Their text stays unread here, so listing them loads no study code."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from flipside.manifests import MANIFESTS
from flipside.ui.storage.collection import Collection, ValueKind
from flipside.ui.storage.fields import (
    Damaged,
    Fields,
    NewerFormat,
    count,
    counts,
    digest,
    dump,
    fresh_id,
    one,
)
from flipside.ui.storage.versions import (
    Clock,
    Versions,
    check_id,
    key_of,
    numbered,
    read_versions,
    set_deleted,
    write_versions,
)

VERSION = 2
RUN_NAME_LENGTH = 6


class StoredStudy(NamedTuple):
    id: str
    game: str
    title: str
    text: str
    move_count: int
    """In its main line."""
    updated: int
    life: int = 0
    edits: tuple[tuple[str, int], ...] = ()
    """A version vector: each unbroken run of edits in one tab, and how many it had."""

    @property
    def deleted(self) -> bool:
        return self.life % 2 == 1

    @property
    def clock(self) -> Clock:
        return {**dict(self.edits), "life": self.life}

    @property
    def rank(self) -> tuple[str, ...]:
        return (dump(self.edits), dump(self))

    def includes(self, other: StoredStudy) -> bool:
        return self.game == other.game

    def with_life(self, life: int) -> StoredStudy:
        return self._replace(life=life)


def _read(id: str, stored: Fields) -> Versions[StoredStudy]:
    check_id(id)
    if stored.get("format") == VERSION:
        return read_versions(id, stored, partial(_read_version, id))
    # Version 1 had no history, so each text is its own beginning.
    edits = {digest(one(stored, "text", str), RUN_NAME_LENGTH): 1}
    life = int(stored.get("deleted") is True)
    return Versions((_read_version(id, stored | {"edits": edits, "life": life}),))


def _read_version(id: str, stored: object) -> StoredStudy:
    if not isinstance(stored, dict) or not stored.get("edits"):
        raise Damaged("It is no version of a study.")
    game, title, text = (one(stored, name, str) for name in ("game", "title", "text"))
    if game not in MANIFESTS:
        raise NewerFormat("It is of a game that this release does not have.")
    move_count, updated, life = (count(stored, name) for name in ("move_count", "updated", "life"))
    edits = tuple(counts(stored, "edits").items())
    return StoredStudy(id, game, title, text, move_count, updated, life, edits)


def _write_version(study: StoredStudy) -> Fields:
    stored = study._asdict() | {"edits": dict(study.edits)}
    del stored["id"]
    return stored


def _write(versions: Versions[StoredStudy]) -> Fields:
    return write_versions(versions, _write_version)


STUDIES = ValueKind("study:", VERSION, _read, _write, Versions[StoredStudy].merged)


class Studies:
    def __init__(self, collection: Collection[Versions[StoredStudy]]) -> None:
        self.collection = collection
        self._last_edits: tuple[tuple[str, int], ...] = ()

    def all(self) -> list[StoredStudy]:
        """The latest first, deleted ones included."""
        found = (study for key in self.collection.ids() for study in self._under(key))
        return sorted(found, key=lambda study: -study.updated)

    def find(self, id: str) -> StoredStudy | None:
        return next((study for study in self._under(key_of(id)) if study.id == id), None)

    def store(self, study: StoredStudy, *, hold: bool = True) -> bool:
        """As an edit of the study with its id, if there is one. Returns whether it is stored."""
        base = self.find(study.id) or study._replace(edits=())
        if base.edits and base.edits == self._last_edits:
            *earlier, (run, made) = base.edits
            self._last_edits = (*earlier, (run, made + 1))
        else:
            self._last_edits = (*base.edits, (fresh_id()[:RUN_NAME_LENGTH], 1))
        edited = study._replace(life=base.life, edits=self._last_edits)
        return self._put(set_deleted(edited, False), hold)

    def set_deleted(self, id: str, deleted: bool) -> None:
        if study := self.find(id):
            self._put(set_deleted(study, deleted), hold=True)

    def erase_deleted(self) -> None:
        for key, versions in self.collection.all().items():
            if gone := [study for study in versions.kept if study.deleted]:
                self.collection.put(key, versions.without(gone))

    def _put(self, study: StoredStudy, hold: bool) -> bool:
        key = key_of(study.id)
        return self.collection.put(key, Versions((study._replace(id=key),)), hold=hold)

    def _under(self, key: str) -> list[StoredStudy]:
        kept = (self.collection.get(key) or Versions()).kept
        return [study._replace(id=numbered(key, place)) for place, study in enumerate(kept)]
