"""What players sign: an act, at a point in the game's history."""

from __future__ import annotations

import json
import re
from base64 import urlsafe_b64encode
from collections.abc import Iterable, Mapping, Set
from enum import StrEnum
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from flipside.core.limits import MAX_NAME_LENGTH
from flipside.relays.reading import Unreadable

VERSION = 2
POINT_LENGTH = 16
ANYWHERE = "-"
"""The point of a statement that belongs to no position."""
HEADER = re.compile(r"flipside (\d{1,9})", re.ASCII)
STATEMENT = re.compile(rf"(-|[\w-]{{{POINT_LENGTH}}}) ([a-z]{{1,20}})(?: (.+))?", re.ASCII)
NUMBERED = re.compile(r"(\d{1,9})(?: (.*))?", re.ASCII)
REACTIONS = ("hello", "nice", "oops", "wow", "thanks", "good-game")
JOINERS = "\u200c\u200d"
"""Invisible, but part of the spelling in Persian and in emoji."""


class Verb(StrEnum):
    NAME = "name"
    JOIN = "join"
    LEAVE = "leave"
    REMOVE = "remove"
    CANCEL = "cancel"
    SEATS = "seats"
    SIT = "sit"
    MOVE = "move"
    COMPUTER = "auto"
    TAKE_BACK = "back"
    TAKE_OVER = "over"
    DECLINE = "decline"
    CHOOSE = "choose"
    RESIGN = "resign"
    REACT = "react"
    REMATCH = "rematch"
    DONE = "done"
    DECK = "deck"
    VALUE = "value"
    SHARE = "share"
    OPEN = "open"
    SHOWN = "shown"
    DEAL_ALONE = "alone"
    SECRET = "secret"
    TIME = "time"
    WHEN = "when"
    AGE = "age"
    CLAIM = "claim"


class Act(NamedTuple):
    verb: str
    """One that this release does not know is kept, and does nothing."""
    detail: str = ""

    def __str__(self) -> str:
        return f"{self.verb} {self.detail}" if self.detail else f"{self.verb}"


class Statement(NamedTuple):
    point: str
    """The hash of all that happened before it."""
    act: Act

    def __str__(self) -> str:
        return f"{self.point} {self.act}"


def statement(verb: Verb, *details: object, at: str = ANYWHERE) -> Statement:
    return Statement(at, Act(verb, " ".join(map(str, details)).strip()))


def to_text(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")


def digest(*parts: object) -> str:
    """43 characters. The parts are texts, numbers, and lists of them."""
    return to_text(sha256(json.dumps(parts, separators=(",", ":")).encode()).digest())


@lru_cache(maxsize=4096)
def point_after(point: str, act: Act) -> str:
    return digest(point, str(act))[:POINT_LENGTH]


def tidy_name(name: str) -> str:
    """One line, with nothing in it that could reorder or hide the words around it."""
    shown = "".join([each for each in name if each.isprintable() or each in JOINERS])
    return shown.strip()[:MAX_NAME_LENGTH].strip()


class NewerMessage(Unreadable):
    """It is in a later version of the format."""


def write_message(statements: Iterable[Statement]) -> str:
    return "\n".join([f"flipside {VERSION}", *sorted(map(str, statements))])


def read_message(text: str) -> frozenset[Statement]:
    """Raises `Unreadable`."""
    first, *lines = text.split("\n")
    header = HEADER.fullmatch(first)
    if header and int(header[1]) > VERSION:
        raise NewerMessage
    found = [each for each in map(STATEMENT.fullmatch, lines) if each]
    if not header or int(header[1]) != VERSION or len(found) < len(lines):
        raise Unreadable
    return frozenset([Statement(each[1], Act(each[2], each[3] or "")) for each in found])


class Signatures:
    """Who has signed what. Everything about a game is worked out from this."""

    def __init__(self) -> None:
        self._signers: dict[str, dict[Act, set[str]]] = {}
        self._said: dict[str, dict[str, set[Statement]]] = {}
        self.changes: list[Statement] = []
        """Each statement as it came or went, so that a reader can pass over what it has seen."""

    def add(self, key: str, statements: Iterable[Statement]) -> None:
        for each in statements:
            signers = self._signers.setdefault(each.point, {}).setdefault(each.act, set())
            if key not in signers:
                signers.add(key)
                self._said.setdefault(each.act.verb, {}).setdefault(key, set()).add(each)
                self.changes.append(each)

    def forget(self, key: str) -> None:
        for by_key in self._said.values():
            for each in by_key.pop(key, ()):
                self._signers[each.point][each.act].remove(key)
                self.changes.append(each)

    def at(self, point: str) -> Mapping[Act, Set[str]]:
        """Each act that is signed at a point, with the keys that signed it."""
        return self._signers.get(point, {})

    def signers(self, signed: Statement) -> Set[str]:
        return self.at(signed.point).get(signed.act, frozenset())

    def keys_that_said(self, verb: Verb) -> set[str]:
        return set(self._said.get(verb, ()))

    def said(self, key: str, verb: Verb) -> Set[Statement]:
        """At any point."""
        return self._said.get(verb, {}).get(key, frozenset())

    def details(self, key: str, verb: Verb, at: str = ANYWHERE) -> list[str]:
        return sorted([act.detail for point, act in self.said(key, verb) if point == at])

    def numbered(self, key: str, verb: Verb, at: str = ANYWHERE) -> list[tuple[int, str]]:
        """The details that begin with a number, as that number and the rest, in order."""
        found = map(NUMBERED.fullmatch, self.details(key, verb, at))
        return sorted([(int(each[1]), each[2] or "") for each in found if each])

    def latest(self, key: str, verb: Verb) -> tuple[int, str]:
        """A name or a reaction: each has a higher number than the last."""
        return max(self.numbered(key, verb), default=(0, ""))
