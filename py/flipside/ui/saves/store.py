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


class MemoryStore:
    """A store that holds at most `capacity` characters, and refuses all use while `blocked`."""

    def __init__(self, capacity: int | None = None, *, blocked: bool = False) -> None:
        self.values: dict[str, str] = {}
        self.capacity = capacity
        self.blocked = blocked

    def get(self, key: str) -> str | None:
        self._check_allowed()
        return self.values.get(key)

    def set(self, key: str, value: str) -> None:
        self._check_allowed()
        if self.capacity is not None:
            old = self.values.get(key)
            growth = len(key + value) if old is None else len(value) - len(old)
            if growth > 0 and self.size() + growth > self.capacity:
                raise StorageFailed("The store is full.")
        self.values[key] = value

    def remove(self, key: str) -> None:
        self._check_allowed()
        self.values.pop(key, None)

    def keys(self) -> list[str]:
        self._check_allowed()
        return list(self.values)

    def size(self) -> int:
        return sum(len(key) + len(value) for key, value in self.values.items())

    def _check_allowed(self) -> None:
        if self.blocked:
            raise StorageFailed("The store is blocked.")


def peek(store: KeyValueStore, key: str) -> str | None:
    """The value, or nothing if the store cannot be read."""
    try:
        return store.get(key)
    except StorageFailed:
        return None
