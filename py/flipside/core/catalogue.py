"""A table of per-game parts that imports each part only when it is needed."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import TypeVar, cast

Part = TypeVar("Part")


class Catalogue(Mapping[str, Part]):
    """Maps a game's id to an object, or to the `module:name` where that object lives."""

    def __init__(self, **entries: Part | str) -> None:
        self._entries = entries

    def add(self, game: str, entry: Part | str) -> None:
        self._entries[game] = entry

    def remove(self, game: str) -> None:
        del self._entries[game]

    def __getitem__(self, game: str) -> Part:
        entry = self._entries[game]
        if not isinstance(entry, str):
            return entry
        module, _, name = entry.partition(":")
        part = self._entries[game] = cast(Part, getattr(import_module(module), name))
        return part

    def __contains__(self, game: object) -> bool:
        return game in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)
