"""localStorage as a `KeyValueStore`. Even reading the property throws where it is blocked."""

from collections.abc import Callable
from typing import Any, TypeVar

import js
from pyodide.ffi import JsException

from flipside.ui.storage.backend import CAPACITY, PREFIX, StorageFailed

Result = TypeVar("Result")

STILLS_PREFIX = f"{PREFIX}still:"
"""`web/still.js` keeps these. They give way to anything that needs their room."""


class LocalStore:
    def get(self, key: str) -> str | None:
        value = _using(lambda storage: storage.getItem(key))
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        try:
            _using(lambda storage: storage.setItem(key, value))
        except StorageFailed:
            for still in (name for name in self._all_keys() if name.startswith(STILLS_PREFIX)):
                self.remove(still)
            _using(lambda storage: storage.setItem(key, value))

    def remove(self, key: str) -> None:
        _using(lambda storage: storage.removeItem(key))

    def keys(self) -> list[str]:
        return [key for key in self._all_keys() if not key.startswith(STILLS_PREFIX)]

    def fullness(self) -> float:
        taken = _using(lambda storage: len(js.Object.entries(storage).flat().join("")))
        stills = (key for key in self._all_keys() if key.startswith(STILLS_PREFIX))
        return (taken - sum(len(self.get(key) or "") for key in stills)) / CAPACITY

    def _all_keys(self) -> list[str]:
        return _using(lambda storage: list(js.Object.keys(storage).to_py()))


def _using(action: Callable[[Any], Result]) -> Result:
    try:
        storage = js.localStorage
        return action(storage)
    except (JsException, AttributeError) as error:
        raise StorageFailed("full" if "Quota" in str(error) else "blocked") from error
