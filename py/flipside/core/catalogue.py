"""A table of per-game parts that imports each part only when it is needed."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import TypeVar, cast

Part = TypeVar("Part")


class Catalogue(Mapping[str, Part]):
    """Maps a game's id to one of its parts. `flipside.manifests` fills it."""

    def __init__(self, **entries: Part | str) -> None:
        self._entries: dict[str, Callable[[], Part]] = {}
        for game, entry in entries.items():
            self.add(game, entry)

    def add_loader(self, game: str, load: Callable[[], Part]) -> None:
        self._entries[game] = cache(load)

    def add(self, game: str, entry: Part | str) -> None:
        """Add the part itself, or the `module:name` where it lives."""
        if isinstance(entry, str):
            module, _, name = entry.partition(":")
            self.add_loader(game, lambda: cast(Part, getattr(import_module(module), name)))
        else:
            self.add_loader(game, lambda: entry)

    def remove(self, game: str) -> None:
        del self._entries[game]

    def __getitem__(self, game: str) -> Part:
        return self._entries[game]()

    def __contains__(self, game: object) -> bool:
        return game in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)
