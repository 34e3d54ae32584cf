"""JSON that anything may have happened to: parsed within limits, and read by type."""

import json
import re
from hashlib import sha256
from random import SystemRandom
from typing import Any, TypeVar

MAX_DEPTH = 16
FEW_BRACKETS = 32
LARGEST = 10**11
"""No count or score is as large, and a later time is past what a calendar can show."""
STRING = r'"(?:[^"\\]++|\\.?)*+"?'

Value = TypeVar("Value")
Fields = dict[str, Any]


class Damaged(Exception):
    """Stored data that makes no sense. The message is for programmers."""

    def __init__(self, cause: str, remainder: Any = None) -> None:
        super().__init__(cause)
        self.remainder = remainder
        """A value made of the parts that are whole, if there are any."""


class TooDeep(Damaged):
    pass


class NewerFormat(Exception):
    """Data from a later release, which this one must not change."""


def dump(fields: object) -> str:
    return json.dumps(fields, separators=(",", ":"))


def digest(text: str, length: int = 12) -> str:
    return sha256(text.encode("utf-8", "surrogatepass")).hexdigest()[:length]


def fresh_id() -> str:
    return f"{SystemRandom().getrandbits(48):012x}"


def parse(text: str) -> Fields:
    """A JSON object. Raises `Damaged`."""
    check_depth(text)
    try:
        fields = json.loads(text)
    except ValueError as error:
        raise Damaged("It is not JSON.") from error
    if not isinstance(fields, dict):
        raise Damaged("It is not a JSON object.")
    return fields


def closed(text: str) -> str:
    """JSON that was cut off, up to its last whole member, with its brackets closed."""
    closers = whole_closers = ""
    end = 0
    for token in re.finditer(STRING + r"|[][{},]", text):
        if token[0] in ("[", "{"):
            closers = ("]" if token[0] == "[" else "}") + closers[:MAX_DEPTH]
        elif token[0] in ("]", "}"):
            closers = closers[1:]
            end, whole_closers = token.end(), closers
        elif token[0] == ",":
            end, whole_closers = token.start(), closers
    return text[:end] + whole_closers


def check_depth(text: str) -> None:
    """The parser recurses, and a browser's stack is small."""
    if text.count("[") + text.count("{") <= FEW_BRACKETS:
        return
    depth = 0
    for bracket in re.sub(STRING + r'|[^"\[\]{}]++', "", text):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH:
            raise TooDeep(f"It is nested more than {MAX_DEPTH} deep.")


def check_format(fields: Fields, latest: int) -> None:
    version = fields.get("format", 1)
    if type(version) is not int or version < 1:
        raise Damaged("Its format is no version.")
    if version > latest:
        raise NewerFormat(f"It is in version {version} of the format.")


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


def count(fields: Fields, name: str) -> int:
    """A count, or a time in whole seconds."""
    value = fields.get(name)
    if not (isinstance(value, int | float) and 0 <= value < LARGEST):
        raise Damaged(f'Its "{name}" is no count or time.')
    return int(value)


def counts(fields: Fields, name: str) -> dict[str, int]:
    stored = optional(fields, name, dict) or {}
    return {key: count(stored, key) for key in stored}


def part(fields: Fields, name: str, kind: type[Any]) -> Any:
    """The field, or else an empty one: for data of which whatever makes sense is kept."""
    value = fields.get(name)
    return value if isinstance(value, kind) else kind()
