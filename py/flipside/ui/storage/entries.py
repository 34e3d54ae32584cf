"""The simplest kind of value: named rows, of which the least or the greatest stands."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from flipside.ui.storage.collection import ValueKind
from flipside.ui.storage.fields import LARGEST, Damaged, Fields, one

Row = TypeVar("Row", bound=tuple[Any, ...])


class Noted(NamedTuple):
    """The row of a plain set, where the name says it all."""


def entries(
    prefix: str, row: type[Row], pick: Callable[[Row, Row], Row]
) -> ValueKind[dict[str, Row]]:
    """`row` is a named tuple of numbers, booleans and texts, all with defaults.

    `pick` is `min` or `max`. The ids are the caller's own: they split the rows into small groups.
    """
    types = list(map(type, row()))

    def is_whole(cells: object) -> bool:
        if not isinstance(cells, list) or list(map(type, cells)) != types:
            return False
        return all(isinstance(cell, str) or abs(cell) < LARGEST for cell in cells)

    def read(_id: str, stored: Fields) -> dict[str, Row]:
        given = one(stored, "entries", dict)
        whole = {name: row(*cells) for name, cells in given.items() if is_whole(cells)}
        if len(whole) < len(given):
            raise Damaged("An entry is damaged.", whole or None)
        return whole

    def merge(first: dict[str, Row], second: dict[str, Row]) -> dict[str, Row]:
        return first | {name: pick(first.get(name, each), each) for name, each in second.items()}

    return ValueKind(prefix, 1, read, lambda rows: {"entries": dict(sorted(rows.items()))}, merge)
