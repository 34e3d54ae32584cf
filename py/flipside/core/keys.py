"""Spells a view as the text that seeds the opponents.

The same seed must give the same game in every release, so a key never changes. Each game lists
the words and fields of its key, and is then free to rename its classes or add to them.
"""

from collections.abc import Callable, Mapping
from typing import Any


class KeyFormat:
    """Maps each type in a view to its layout, such as "Card id face back", or to a function."""

    def __init__(self, layouts: Mapping[type, str | Callable[[Any], str]]) -> None:
        self._layouts = layouts

    def spell(self, value: object, layout: str) -> str:
        name, *fields = layout.split()
        parts = (f"{field}={self._part(getattr(value, field))}" for field in fields)
        return f"{name}({', '.join(parts)})"

    def _part(self, value: object) -> str:
        if value is None or isinstance(value, int):
            return str(value)
        if isinstance(value, str):
            return f"'{value}'"
        if type(value) is tuple:
            return f"({', '.join(map(self._part, value))}{',' if len(value) == 1 else ''})"
        layout = self._layouts[type(value)]
        return self.spell(value, layout) if isinstance(layout, str) else layout(value)
