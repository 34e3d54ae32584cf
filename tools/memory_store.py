"""Stands in for localStorage, in tests and fuzzers."""

from flipside.ui.storage.backend import CAPACITY, StorageFailed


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

    def fullness(self) -> float:
        self._check_allowed()
        return self.size() / (CAPACITY if self.capacity is None else self.capacity or 1)

    def size(self) -> int:
        return sum(len(key) + len(value) for key, value in self.values.items())

    def _check_allowed(self) -> None:
        if self.blocked:
            raise StorageFailed("The store is blocked.")
