"""JSON that anything may have happened to: parsed within limits, and read by type."""

import json
import re
from typing import Any, TypeVar

MAX_DEPTH = 16
FEW_BRACKETS = 32
LAST_SECOND = 10**11
"""Later times than this are past what a calendar can show."""

Value = TypeVar("Value")
Fields = dict[str, Any]


class Unreadable(Exception):
    """Stored data that this release cannot use. Its message is for programmers."""


class Damaged(Unreadable):
    pass


class TooDeep(Damaged):
    pass


class NewerFormat(Unreadable):
    """Data from a later release, which this one must not change."""


def dump(fields: object) -> str:
    return json.dumps(fields, separators=(",", ":"))


def parse(text: str) -> Fields:
    """A JSON object. Raises `Damaged`."""
    if text.count("[") + text.count("{") > FEW_BRACKETS:
        _check_depth(text)
    try:
        fields = json.loads(text)
    except ValueError as error:
        raise Damaged("It is not JSON.") from error
    if not isinstance(fields, dict):
        raise Damaged("It is not a JSON object.")
    return fields


def check_format(fields: Fields, latest: int) -> None:
    version = one(fields, "format", int)
    if version > latest:
        raise NewerFormat(f"It is in version {version} of the format.")
    if version < 1:
        raise Damaged(f"There is no version {version} of the format.")


def one(fields: Fields, name: str, kind: type[Value]) -> Value:
    value = fields.get(name)
    if type(value) is not kind:
        raise Damaged(f'Its "{name}" is missing or damaged.')
    return value


def optional(fields: Fields, name: str, kind: type[Value]) -> Value | None:
    return None if fields.get(name) is None else one(fields, name, kind)


def many(fields: Fields, name: str, kind: type[Value]) -> tuple[Value, ...]:
    values = one(fields, name, list)
    for value in values:
        if type(value) is not kind:
            raise Damaged(f'Its "{name}" is damaged.')
    return tuple(values)


def part(fields: Fields, name: str, kind: type[Any]) -> Any:
    """The field, or else an empty one: for data of which whatever makes sense is kept."""
    value = fields.get(name)
    return value if isinstance(value, kind) else kind()


def is_newer(fields: Fields, latest: int) -> bool:
    return bool(part(fields, "format", int) > latest)


def is_time(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value < LAST_SECOND


def _check_depth(text: str) -> None:
    """The parser recurses, and a browser's stack is small."""
    depth = 0
    for bracket in re.sub(r'"(?:[^"\\]++|\\.?)*+"?|[^"\[\]{}]++', "", text):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH:
            raise TooDeep(f"It is nested more than {MAX_DEPTH} deep.")
