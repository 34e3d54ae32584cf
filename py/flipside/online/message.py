"""All that one player has said in one game. `docs/online.md` describes the format."""

from __future__ import annotations

import json
import re
from enum import StrEnum
from functools import lru_cache
from hashlib import sha256
from typing import Any, NamedTuple

from flipside.core.limits import MAX_NAME_LENGTH
from flipside.online.limits import MAX_ACT_LENGTH, MAX_EXHIBITS, MAX_MESSAGE_LENGTH, MAX_NUMBER

VERSION = 1
POINT_DIGITS = 16
ANYWHERE = "0" * POINT_DIGITS
"""The point of an entry that belongs to no position."""
ENTRY = re.compile(
    f"([0-9a-f]{{{POINT_DIGITS}}}) ([a-z]{{1,20}})(?: ([ -~]{{1,{MAX_ACT_LENGTH}}}))?"
)
REACTIONS = ("hello", "nice", "oops", "wow", "thanks", "good-game")
JOINERS = "\u200c\u200d"
"""Invisible, but part of the spelling in Persian and in emoji."""


class Verb(StrEnum):
    JOIN = "join"
    SEAT = "seat"
    MOVE = "move"
    COMPUTER = "auto"
    TAKE_BACK = "back"
    TAKE_OVER = "over"
    DECLINE = "decline"
    CHOOSE = "choose"
    RESIGN = "resign"
    REMATCH = "rematch"
    LEAVE = "leave"


class Act(NamedTuple):
    verb: str
    """One that this release does not know is kept, and does nothing."""
    detail: str = ""

    def __str__(self) -> str:
        return f"{self.verb} {self.detail}" if self.detail else f"{self.verb}"

    @staticmethod
    def read(text: str) -> Act:
        verb, _space, detail = text.partition(" ")
        return Act(verb, detail)


class Entry(NamedTuple):
    point: str
    """The hash of all that happened before it."""
    act: Act


@lru_cache(maxsize=2048)
def point_after(point: str, act: Act) -> str:
    return sha256(f"{point} {act}".encode()).hexdigest()[:POINT_DIGITS]


class Reaction(NamedTuple):
    number: int
    """Rises with each, so that the same one can be sent again."""
    kind: str


class Message(NamedTuple):
    revision: int = 0
    name: str = ""
    entries: frozenset[Entry] = frozenset()
    reaction: Reaction | None = None
    exhibits: tuple[Any, ...] = ()
    """Signed events that their author has since replaced with a different history."""

    def dumps(self) -> str:
        fields = {
            "flipside": VERSION,
            **self._asdict(),
            "entries": sorted([f"{point} {act}" for point, act in self.entries]),
        }
        return json.dumps(fields, separators=(",", ":"))


class Unreadable(Exception):
    """What arrived is not in the format. It is dropped, so nobody reads this."""


class NewerMessage(Unreadable):
    """What arrived is in a later version of the format."""


def read_json(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise Unreadable from None


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < MAX_NUMBER


def read_message(text: str) -> Message:
    """Raises `Unreadable`."""
    match read_json(text) if len(text) <= MAX_MESSAGE_LENGTH else None:
        case {"flipside": int(version)} if version > VERSION:
            raise NewerMessage
        case {
            "flipside": 1,
            "revision": revision,
            "name": str(name),
            "entries": list(entries),
            "reaction": reaction,
            "exhibits": list(exhibits),
        } if is_count(revision) and len(exhibits) <= MAX_EXHIBITS:
            said = frozenset(map(_read_entry, entries))
            return Message(revision, tidy_name(name), said, _read_reaction(reaction), (*exhibits,))
    raise Unreadable


def tidy_name(name: str) -> str:
    """One line, with nothing in it that could reorder or hide the words around it."""
    shown = "".join([each for each in name if each.isprintable() or each in JOINERS])
    return shown.strip()[:MAX_NAME_LENGTH].strip()


def _read_entry(text: object) -> Entry:
    found = isinstance(text, str) and ENTRY.fullmatch(text)
    if not found:
        raise Unreadable
    return Entry(found[1], Act(found[2], found[3] or ""))


def _read_reaction(fields: object) -> Reaction | None:
    match fields:
        case [int(number), str(kind)] if is_count(number) and kind in REACTIONS:
            return Reaction(number, kind)
    return None
