"""Where saves go: localStorage in a browser, a dictionary in tests."""

from typing import Protocol

PREFIX = "flipside:"
"""Other projects may share the origin, so every key of ours starts with this."""


class StorageFailed(Exception):
    """The store is full, or the browser will not let the page use it."""


class KeyValueStore(Protocol):
    """Each method may raise `StorageFailed`. A `set` that fails leaves the old value."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, value: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def keys(self) -> list[str]: ...


def peek(store: KeyValueStore, key: str) -> str | None:
    """The value, or nothing if the store cannot be read."""
    try:
        return store.get(key)
    except StorageFailed:
        return None
