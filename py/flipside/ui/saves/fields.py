"""JSON that anything may have happened to: parsed within limits, and read by type."""

import json
import re
from typing import Any, TypeVar

MAX_DEPTH = 16
FEW_BRACKETS = 32

Value = TypeVar("Value")
Fields = dict[str, Any]


class NewerFormat(ValueError):
    """Data from a later release, which this one must not change."""


def dump(fields: object) -> str:
    return json.dumps(fields, separators=(",", ":"))


def parse(text: str) -> Fields:
    """A JSON object. Raises `ValueError`."""
    if text.count("[") + text.count("{") > FEW_BRACKETS:
        _check_depth(text)
    fields = json.loads(text)
    if not isinstance(fields, dict):
        raise ValueError("It is not a JSON object.")
    return fields


def check_format(fields: Fields, latest: int) -> None:
    version = one(fields, "format", int)
    if version > latest:
        raise NewerFormat(f"It is in version {version} of the format.")
    if version < 1:
        raise ValueError(f"There is no version {version} of the format.")


def one(fields: Fields, name: str, kind: type[Value]) -> Value:
    value = fields.get(name)
    if type(value) is not kind:
        raise ValueError(f'Its "{name}" is missing or damaged.')
    return value


def optional(fields: Fields, name: str, kind: type[Value]) -> Value | None:
    return None if fields.get(name) is None else one(fields, name, kind)


def many(fields: Fields, name: str, kind: type[Value]) -> tuple[Value, ...]:
    values = one(fields, name, list)
    for value in values:
        if type(value) is not kind:
            raise ValueError(f'Its "{name}" is damaged.')
    return tuple(values)


def _check_depth(text: str) -> None:
    """The parser recurses, and a browser's stack is small."""
    depth = 0
    for bracket in re.sub(r'"(?:[^"\\]++|\\.?)*+"?|[^"\[\]{}]++', "", text):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH:
            raise ValueError(f"It is nested more than {MAX_DEPTH} deep.")
