"""The simplest kind of value: named rows, of which the least or the greatest stands."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from flipside.ui.storage.collection import Collection, ValueKind
from flipside.ui.storage.fields import LARGEST, Damaged, Fields, one

Row = TypeVar("Row", bound=tuple[Any, ...])
PlacedRow = tuple[Collection[Any], str, str, Any]
"""A collection, an id in it, and the name of a row there; then the row."""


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


def grouped(rows: Iterable[PlacedRow]) -> dict[tuple[Collection[Any], str], dict[str, Any]]:
    groups: dict[tuple[Collection[Any], str], dict[str, Any]] = {}
    for collection, id, name, row in rows:
        group = groups.setdefault((collection, id), {})
        group |= collection.kind.merge({name: group.get(name, row)}, {name: row})
    return groups


def put_rows(rows: Iterable[PlacedRow], *, hold: bool = True) -> bool:
    """With one write for each group. Returns whether all are stored."""
    stored = [each.put(id, group, hold=hold) for (each, id), group in grouped(rows).items()]
    return all(stored)
