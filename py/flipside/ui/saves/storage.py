"""The one owner of a write that failed: it is held in this tab, reported, and tried again."""

from collections.abc import Callable
from functools import partial, reduce
from typing import Literal, NamedTuple

from flipside.ui.saves import fields
from flipside.ui.saves.fields import Fields, Unreadable
from flipside.ui.saves.store import PREFIX, KeyValueStore, StorageFailed, peek

Cause = Literal["full", "blocked", "newer"]
Change = Callable[[Fields], Fields]
PROBE_KEY = f"{PREFIX}probe"
PROBE = "." * 4000


class Held(NamedTuple):
    cause: Cause
    retry: Callable[[], object]


class Storage:
    """Documents are JSON objects with a `format`. Games go through `Library`, which uses `hold`."""

    def __init__(self, store: KeyValueStore) -> None:
        self.store = store
        self.failures = 0
        """Goes up whenever something that was safe is no longer, so that the warning returns."""
        self._held: dict[str, Held] = {}
        self._changes: dict[str, list[Change]] = {}

    @property
    def problem(self) -> Cause | None:
        """Why something is only in this tab's memory, for as long as anything is."""
        return next((held.cause for held in self._held.values()), None)

    def read(self, key: str) -> Fields:
        """The document with this tab's unstored changes. Empty if it is missing or damaged."""
        changes = self._changes.get(key, [])
        return reduce(lambda document, change: change(document), changes, self._stored(key))

    def keys(self, prefix: str) -> list[str]:
        try:
            stored = self.store.keys()
        except StorageFailed:
            stored = []
        return sorted({key for key in (*stored, *self._changes) if key.startswith(prefix)})

    def change(self, key: str, version: int, change: Change) -> bool:
        """Apply `change` to whatever any tab last stored. Returns whether that is stored now."""
        self._changes.setdefault(key, []).append(change)
        is_stored = self._write(key, version)
        if is_stored:
            self.retry()
        return is_stored

    def erase(self, key: str) -> None:
        """Raises `StorageFailed`."""
        self.store.remove(key)
        self.release(key)

    def hold(self, key: str, retry: Callable[[], object], cause: Cause | None = None) -> None:
        self.failures += key not in self._held
        self._held[key] = Held(cause or ("blocked" if self._is_blocked() else "full"), retry)

    def release(self, key: str) -> None:
        self._held.pop(key, None)
        self._changes.pop(key, None)

    def retry(self) -> None:
        for held in list(self._held.values()):
            held.retry()

    def would_fail(self) -> bool:
        """Whether a game of ordinary size could not be stored now."""
        try:
            self.store.set(PROBE_KEY, PROBE)
            self.store.remove(PROBE_KEY)
        except StorageFailed:
            return True
        return False

    def _write(self, key: str, version: int) -> bool:
        retry = partial(self._write, key, version)
        if fields.is_newer(self._stored(key), version):
            self.hold(key, retry, "newer")
            return False
        try:
            self.store.set(key, fields.dump(self.read(key) | {"format": version}))
        except StorageFailed:
            self.hold(key, retry)
            return False
        self.release(key)
        return True

    def _stored(self, key: str) -> Fields:
        try:
            return fields.parse(peek(self.store, key) or "{}")
        except Unreadable:
            return {}

    def _is_blocked(self) -> bool:
        try:
            self.store.get(PROBE_KEY)
        except StorageFailed:
            return True
        return False
