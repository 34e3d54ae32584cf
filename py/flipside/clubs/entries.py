"""What a member says: named texts, of which the latest stands. So their devices merge them.

A post is the line `flipside club 1`, and then a line for each entry: `TOPIC[:ABOUT] WHEN TEXT`.
"""

import re
from collections import Counter
from collections.abc import Container, Mapping
from enum import StrEnum
from typing import NamedTuple

from flipside.online.statements import NewerMessage
from flipside.relays.reading import Unreadable

VERSION = 1
HEADER = re.compile(r"flipside club (\d{1,9})", re.ASCII)
LINE = re.compile(
    r"([a-z]{1,12}(?::[\w-]{1,90})?) (\d{1,10}) ([^\n\ud800-\udfff]{0,900})", re.ASCII
)
MAX_MEMBERS = 30
MEMBERS_BYTES, FOUNDERS_BYTES = 12_000, 30_000


class Topic(StrEnum):
    HERE = "here"
    """Empty once the member has left."""
    NAME = "name"
    DAY = "day"
    """About a day of the week: `DATE GAME=SCORE...`, and `help` if the deal had any."""
    TABLE = "table"
    """About a game's id: a `TableReport`."""
    OUT = "out"
    """About a player's key: the round robin that they have left. It counts from them, too."""
    STRICT = "strict"
    """The relays that a crowd must be careful with: see `crowd.py`."""
    # These count from the founder alone.
    TITLE = "title"
    MEMBER = "member"
    """About a key: `in NAME` or `out NAME`."""
    ROBIN = "robin"
    """A `RoundRobin`."""
    RULING = "ruling"
    """About a game's id: the seats that win it, if its claim on time is disputed."""
    SEALED = "sealed"
    """About a key: the next secret, encrypted to it. These have a post to themselves."""


MOST = dict.fromkeys(Topic, 1) | {
    Topic.DAY: 7,
    Topic.TABLE: 24,
    Topic.OUT: 12,
    Topic.MEMBER: 2 * MAX_MEMBERS,
    Topic.RULING: 66,
    Topic.SEALED: MAX_MEMBERS + 1,
}
"""In one post. No other topic is ever in one."""


class ClubEntry(NamedTuple):
    when: int = 0
    """By its author's clock, or later if that is needed to replace an entry."""
    text: str = ""


Entries = Mapping[str, ClubEntry]


def text_of(entries: Entries, name: str) -> str:
    return entries.get(name, ClubEntry()).text


def about(entries: Entries, topic: str) -> dict[str, ClubEntry]:
    """By what each is about."""
    start = f"{topic}:"
    return {name[len(start) :]: each for name, each in entries.items() if name.startswith(start)}


def fit_for_a_post(entries: Entries, size: int, first: Container[str] = ()) -> Entries:
    """Those named in `first`, and then the latest, within each topic's limit and `size` bytes."""

    def priority(name: str) -> tuple[bool, bool, int, str]:
        return ":" not in name, name in first, entries[name].when, name

    kept, counts = {}, Counter[str]()
    size -= len(write_entries({}))
    for name in sorted(entries, key=priority, reverse=True):
        topic = name.partition(":")[0]
        counts[topic] += 1
        if topic in MOST and counts[topic] <= MOST[Topic(topic)]:
            line = _line(name, entries[name])
            if LINE.fullmatch(line) and len(line.encode()) < size:
                kept[name], size = entries[name], size - len(line.encode()) - 1
    return kept


def _line(name: str, entry: ClubEntry) -> str:
    return f"{name} {entry.when} {entry.text}"


def write_entries(entries: Entries) -> str:
    return "\n".join([f"flipside club {VERSION}", *sorted(map(_line, entries, entries.values()))])


def read_entries(text: str) -> Entries:
    """Raises `Unreadable`. A line that makes no sense is passed over."""
    first, *lines = text.split("\n")
    if not (header := HEADER.fullmatch(first)):
        raise Unreadable
    if int(header[1]) > VERSION:
        raise NewerMessage
    found = filter(None, map(LINE.fullmatch, lines))
    return fit_for_a_post({e[1]: ClubEntry(int(e[2]), e[3]) for e in found}, FOUNDERS_BYTES)
