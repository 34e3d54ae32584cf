"""Where values go: localStorage in a browser, a dictionary in tests."""

from typing import Protocol

PREFIX = "flipside:"
"""Other projects may share the origin, so every key of ours starts with this."""
CAPACITY = 5 * 2**20
"""The characters that a browser lets an origin store, keys included."""


class StorageFailed(Exception):
    """The store is full, or the browser will not let the page use it."""


class KeyValueStore(Protocol):
    """Each method may raise `StorageFailed`. A `set` that fails leaves the old value."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, value: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def keys(self) -> list[str]: ...

    def fullness(self) -> float:
        """The share of its room that is taken, by us or by others."""


def peek(store: KeyValueStore, key: str) -> str | None:
    """The value, or nothing if the store cannot be read."""
    try:
        return store.get(key)
    except StorageFailed:
        return None


def keys_under(store: KeyValueStore, prefix: str) -> list[str]:
    """What follows the prefix in each key that has it."""
    try:
        return [key[len(prefix) :] for key in store.keys() if key.startswith(prefix)]  # noqa: SIM118
    except StorageFailed:
        return []
