"""What is kept of an online game beside its save. None of it needs online play's code.

It holds signing keys, so nothing but a whole backup has it.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.ui.storage.backend import StorageFailed
from flipside.ui.storage.collection import Collection, ValueKind
from flipside.ui.storage.fields import Damaged, Fields, counts, digest, dump, one, part
from flipside.ui.storage.versions import latest

VERSION = 2
ENDED, SETTLED = "ended", "settled"
"""Counters: when a game ended for this player, and when the others were known to have its end."""


class OnlineRecord(NamedTuple):
    """One signing key's part in one game. With no key it is closed, and stays so."""

    invitation: str = ""
    key: str = ""
    events: frozenset[str] = frozenset()
    """The `event_text` of each signed event. Whoever reads one must check it."""
    dropped: frozenset[str] = frozenset()
    """The digests of events that are no longer needed, so that no older copy brings them back."""
    counters: Mapping[str, int] = {}
    """Of two for one name, the greater stands."""

    def without(self, events: Iterable[str]) -> OnlineRecord:
        gone = frozenset(events)
        dropped = self.dropped.union(map(digest, gone))
        return self._replace(events=self.events - gone, dropped=dropped)

    def merged(self, other: OnlineRecord) -> OnlineRecord:
        if not (self.key and other.key):
            return OnlineRecord()
        dropped = self.dropped | other.dropped
        return OnlineRecord(
            max(self.invitation, other.invitation),
            self.key,
            frozenset(each for each in self.events | other.events if digest(each) not in dropped),
            dropped,
            latest(self.counters, other.counters),
        )


Records = dict[str, OnlineRecord]
"""By the digest of the key. There are several only if browsers joined apart, and met later."""


def event_text(event: object) -> str:
    """One spelling for each event, whatever order its fields came in."""
    return dump(dict(sorted(event.items())) if isinstance(event, dict) else event)


def _read(_id: str, stored: Fields) -> Records:
    """Damage to anything else never costs a key."""
    if stored.get("format") != VERSION:
        stored = _from_version_1(stored)
    records = dict.fromkeys(map(str, part(stored, "closed", list)), OnlineRecord())
    faults = 0
    for each in one(stored, "records", list):
        try:
            each = each if isinstance(each, dict) else {}
            record = OnlineRecord(one(each, "invitation", str), one(each, "key", str))
            records[name := digest(record.key)] = record
            events = frozenset(map(event_text, one(each, "events", list)))
            record = records[name] = record._replace(events=events)
            dropped = frozenset(one(each, "dropped", str).split())
            record = record._replace(dropped=dropped, counters=counts(each, "counters"))
            records[name] = record.merged(record)
        except Damaged:
            faults += 1
    if faults or not records:
        raise Damaged("A record is damaged.", records or None)
    return records


def _from_version_1(stored: Fields) -> Fields:
    dating = f"last_date {part(stored, 'installation', str)} {part(stored, 'setback', int)}"
    record = {
        "key": stored.get("secret"),
        "events": part(stored, "events", list) + part(stored, "restored", list),
        "dropped": "",
        "counters": {"delivered": stored.get("delivered"), dating: stored.get("last_date")},
    }
    return {"records": [stored | record]}


def _write(records: Records) -> Fields:
    written = [
        {
            "key": record.key,
            "invitation": record.invitation,
            "events": list(map(json.loads, sorted(record.events))),
            "dropped": " ".join(sorted(record.dropped)),
            "counters": dict(sorted(record.counters.items())),
        }
        for record in open_ones(records)
    ]
    return {"closed": sorted(name for name in records if not records[name].key), "records": written}


def _merge(first: Records, second: Records) -> Records:
    return first | {name: first.get(name, each).merged(each) for name, each in second.items()}


def open_ones(records: Records | None) -> list[OnlineRecord]:
    return [record for _name, record in sorted((records or {}).items()) if record.key]


def _index(games: Mapping[str, Records]) -> Fields:
    return {"open": [id for id, records in games.items() if open_ones(records)]}


ONLINE_GAMES = ValueKind("online:", VERSION, _read, _write, _merge, index_of=_index)


class OnlineGames:
    """By the id of the game's save."""

    def __init__(self, collection: Collection[Records]) -> None:
        self.collection = collection

    def ids(self) -> list[str]:
        """The games that have a signing key here."""
        return list(self.collection.index()["open"])

    def records(self, id: str) -> list[OnlineRecord]:
        return open_ones(self.collection.get(id))

    def begin(self, id: str, invitation: str, key: str) -> None:
        """Call before signing anything. Raises `Refusal` unless the key is stored."""
        records, name = self.collection.get(id) or {}, digest(key)
        if name in records and not records[name].key:
            # Its player has brought it back on purpose, from another device.
            with suppress(StorageFailed):
                self.collection.remove(id)
                self.collection.put(id, records | {name: OnlineRecord(invitation, key)})
        if not self.collection.put(id, {digest(key): OnlineRecord(invitation, key)}, hold=False):
            raise Refusal(
                _(
                    "This browser’s storage is full or blocked, so it could not keep your seat. "
                    "Make room in the library, or use another browser."
                )
            )

    def add(self, id: str, record: OnlineRecord) -> bool:
        """Merge it in. Returns whether it is stored; if not, it is held and tried again."""
        reindex = dict if self.records(id) else None
        return self.collection.put(id, {digest(record.key): record}, reindex=reindex)

    def close(self, id: str, *keys: str) -> None:
        """Erase those keys, or all, with their events. Nothing late or older brings them back."""
        if keys := keys or tuple(record.key for record in self.records(id)):
            self.collection.put(id, dict.fromkeys(map(digest, keys), OnlineRecord()))
