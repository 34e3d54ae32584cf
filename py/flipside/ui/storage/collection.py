"""The one way in which anything is stored: values of a kind, by id, that only ever merge.

Reading writes nothing. It notes damage and missing indexes, which `Database.tidy` then sees to.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, Literal, NamedTuple

from flipside.ui.storage import fields
from flipside.ui.storage.backend import PREFIX, KeyValueStore, StorageFailed, keys_under, peek
from flipside.ui.storage.fields import Damaged, Fields, NewerFormat, Value

Obstacle = Literal["full", "blocked", "newer"]
Reindex = Callable[[Fields], Fields | None]
"""The index after a write, from the one before it. None means that it must be built again."""
PROBE_KEY = f"{PREFIX}probe"
PROBE = "." * 4000


class ValueKind(NamedTuple, Generic[Value]):
    prefix: str
    version: int
    read: Callable[[str, Fields], Value]
    """From the id and the fields of any version so far. Raises `Damaged`, or `NewerFormat`."""
    write: Callable[[Value], Fields]
    merge: Callable[[Value, Value], Value]
    """It gives the same in any order, and however often."""
    owner: Literal["player", "device", "cache"] = "player"
    """Only the player's values are in a backup. A cache's are never held or set aside."""
    index_of: Callable[[dict[str, Value]], Fields] | None = None
    """What start-up needs of all the values, so that it need not read them."""
    index_basis: Callable[[], str] = str
    """All else that the index depends on."""


class Parsed(NamedTuple, Generic[Value]):
    text: str | None
    value: Value | None
    """Of a damaged text, as much as is whole."""
    fault: Literal["damaged", "newer"] | None = None


class SetAside(NamedTuple):
    origin: str
    """Its key without `PREFIX`, if that is known."""
    text: str


class Collection(Generic[Value]):
    def __init__(self, database: Database, kind: ValueKind[Value]) -> None:
        self.kind = kind
        self.prefix = PREFIX + kind.prefix
        self.held: dict[str, tuple[Value, Obstacle]] = {}
        """By id: what could not be written, and is only in this tab."""
        self._database, self._store = database, database.store
        self._index_key = f"{PREFIX}lookup:{kind.prefix.rstrip(':')}"
        self._parsed: dict[str, Parsed[Value]] = {}

    # Reading

    def get(self, id: str = "") -> Value | None:
        """With whatever this tab holds for it. Never change the value in place."""
        value = self.stored(id).value
        return self._merged(value, self.held[id][0]) if id in self.held else value

    def ids(self) -> list[str]:
        return sorted({*keys_under(self._store, self.prefix), *self.held})

    def all(self) -> dict[str, Value]:
        return {id: value for id in self.ids() if (value := self.get(id)) is not None}

    def stored(self, id: str) -> Parsed[Value]:
        return self._parse_once(id, peek(self._store, self.prefix + id))

    def is_stored(self, id: str) -> bool:
        """Whether a reload would find all that `get` gives."""
        return id not in self.held and self.stored(id).value is not None

    def parse(self, id: str, text: str) -> Parsed[Value]:
        try:
            return self.read(id, fields.parse(text))._replace(text=text)
        except Damaged:
            with suppress(Damaged):
                whole = self.read(id, fields.parse(fields.closed(text)))
                return Parsed(text, whole.value, whole.fault or "damaged")
            return Parsed(text, None, "damaged")

    def read(self, id: str, stored: Fields) -> Parsed[Value]:
        try:
            fields.check_format(stored, self.kind.version)
            return Parsed(None, self.kind.read(id, stored))
        except NewerFormat:
            return Parsed(None, None, "newer")
        except Damaged as damage:
            return Parsed(None, damage.remainder, "damaged")

    def text_of(self, value: Value) -> str:
        return fields.dump({"format": self.kind.version, **self.kind.write(value)})

    def note_damage(self, id: str, remainder: Value | None) -> None:
        """For damage that shows only when the value is used."""
        if (parsed := self.stored(id)).text is not None:
            self._parsed[id] = Parsed(parsed.text, remainder, "damaged")
            self._database.damaged.add((self, id))

    # Writing

    def put(
        self, id: str, value: Value, *, hold: bool = True, reindex: Reindex | None = None
    ) -> bool:
        """Merge `value` into what any tab last stored. Returns whether that is stored now.

        If not, it is held in this tab, reported, and tried again, unless `hold` is off.
        """
        if id in self.held:
            value, reindex = self.kind.merge(self.held[id][0], value), None
        obstacle = self._write(id, value, reindex)
        if obstacle is None:
            self.held.pop(id, None)
        elif hold and self.kind.owner != "cache":
            self._database.failures += id not in self.held
            self.held[id] = value, obstacle
        self._database.on_write(self, id)
        return obstacle is None

    def remove(self, id: str, reindex: Reindex | None = None) -> None:
        """From this device alone: any merge may bring it back. Raises `StorageFailed`."""
        self._set(id, None, reindex)
        self.held.pop(id, None)
        self._database.on_write(self, id)

    def mend(self, id: str, *, discard: bool = False) -> None:
        """Set a damaged text aside, and leave what is whole of it. Raises `StorageFailed`."""
        text, remainder, fault = self.stored(id)
        if text is not None and fault == "damaged":
            if not discard and self.kind.owner != "cache":
                self._database.keep_aside(SetAside(self.kind.prefix + id, text))
            self._set(id, remainder)

    def rewrite(self, id: str) -> None:
        """Bring a value to the latest format, if there is room."""
        text, value, fault = self.stored(id)
        if value is not None and not fault and self.text_of(value) != text:
            with suppress(StorageFailed):
                self._set(id, value)

    def _write(self, id: str, value: Value, reindex: Reindex | None) -> Obstacle | None:
        try:
            # A store that cannot be read must not be taken for an empty one.
            here = self._parse_once(id, self._store.get(self.prefix + id))
            if here.fault == "newer":
                return "newer"
            if here.fault == "damaged":
                self.mend(id)
            merged = self._merged(here.value, value)
            if merged != here.value:
                self._set(id, merged, reindex)
        except StorageFailed:
            return "blocked" if self._database.is_blocked() else "full"
        return None

    def _set(self, id: str, value: Value | None, reindex: Reindex | None = None) -> None:
        """An index that is about to be wrong goes first, so that no failure can leave it."""
        old = self._stored_index() if reindex else None
        new = reindex(old) if reindex and old is not None else None
        if new is None or new != old:
            self.drop_index()
        if value is None:
            self._store.remove(self.prefix + id)
            self._parsed.pop(id, None)
        else:
            text = self.text_of(value)
            self._store.set(self.prefix + id, text)
            self._database.written += len(text)
            self._parsed[id] = Parsed(text, value)
        if new is not None and new != old:
            self._write_index(new)

    def _merged(self, here: Value | None, arriving: Value) -> Value:
        return arriving if here is None else self.kind.merge(here, arriving)

    def _parse_once(self, id: str, text: str | None) -> Parsed[Value]:
        if text is None:
            return Parsed(None, None)
        if id not in self._parsed or self._parsed[id].text != text:
            self._parsed[id] = self.parse(id, text)
            if self._parsed[id].fault == "damaged":
                self._database.damaged.add((self, id))
        return self._parsed[id]

    # The index

    @property
    def has_index(self) -> bool:
        return self._stored_index() is not None

    def index(self) -> Fields:
        index = self._stored_index()
        if index is None:
            assert self.kind.index_of
            self._database.unindexed.add(self)
            return self.kind.index_of(self.all())
        return index

    def build_index(self) -> None:
        if self.kind.index_of and not self.held and not self.has_index:
            self._write_index(self.kind.index_of(self.all()))

    def drop_index(self) -> None:
        if self.kind.index_of:
            self._store.remove(self._index_key)

    def _stored_index(self) -> Fields | None:
        text = peek(self._store, self._index_key) or ""
        body = text.partition('"index":')[2][:-1]
        return fields.parse(body) if not self.held and text == self._sealed(body) else None

    def _write_index(self, index: Fields) -> None:
        with suppress(StorageFailed):
            self._store.set(self._index_key, self._sealed(fields.dump(index)))

    def _sealed(self, body: str) -> str:
        check = fields.digest(self.kind.index_basis() + body)
        return f'{{"format":1,"check":"{check}","index":{body}}}'


class Database:
    """The collections in one store, and what they share: failed writes, and damaged values."""

    def __init__(self, store: KeyValueStore, space: str = "") -> None:
        self.store = store
        self.collections: list[Collection[Any]] = []
        self.failures = 0
        """Goes up whenever something that was safe is no longer, so that the warning returns."""
        self.written = 0
        """How many characters this tab has written."""
        self.on_write: Callable[[Collection[Any], str], None] = lambda _collection, _id: None
        """Hears of each value that this tab may have changed."""
        self.damaged: set[tuple[Collection[Any], str]] = set()
        self.unindexed: set[Collection[Any]] = set()
        self._aside = f"{PREFIX}{space}aside:"

    def collection(self, kind: ValueKind[Value]) -> Collection[Value]:
        self.collections.append(collection := Collection(self, kind))
        return collection

    @property
    def problem(self) -> Obstacle | None:
        """Why something is only in this tab's memory, for as long as anything is."""
        return next((why for each in self.collections for _, why in each.held.values()), None)

    def retry(self) -> None:
        for collection in self.collections:
            for id, (value, _why) in list(collection.held.items()):
                collection.put(id, value)

    def tidy(self) -> bool:
        """See to what reading has noted. Returns whether anything of the player's was damaged."""
        damaged, self.damaged = self.damaged, set()
        for collection, id in damaged:
            with suppress(StorageFailed):
                collection.mend(id)
        self.retry()
        unindexed, self.unindexed = self.unindexed, set()
        # A visitor who has done nothing leaves nothing behind.
        if unindexed and not self.problem and keys_under(self.store, PREFIX):
            for collection in unindexed:
                collection.build_index()
        return any(collection.kind.owner != "cache" for collection, _id in damaged)

    def would_fail(self) -> bool:
        """Whether a game of ordinary size could not be stored now."""
        try:
            self.store.set(PROBE_KEY, PROBE)
            self.store.remove(PROBE_KEY)
        except StorageFailed:
            return True
        return False

    def is_blocked(self) -> bool:
        try:
            self.store.get(PROBE_KEY)
        except StorageFailed:
            return True
        return False

    def fullness(self) -> float:
        try:
            return self.store.fullness()
        except StorageFailed:
            return 0.0

    # What could not be read

    def faulty(self, fault: str) -> list[tuple[Collection[Any], str, str]]:
        """The id and text of each value that is "damaged" or "newer", and still in its place."""
        keys, found = keys_under(self.store, PREFIX), []
        for each in self.collections:
            prefix = each.kind.prefix
            for id in (key[len(prefix) :] for key in keys if key.startswith(prefix)):
                if each.kind.owner != "cache" and (parsed := each.stored(id)).fault == fault:
                    found.append((each, id, parsed.text or ""))
        return found

    def set_aside(self) -> list[SetAside]:
        """With any that are waiting to be moved, or had no room to be."""
        found = {SetAside(each.kind.prefix + id, text) for each, id, text in self.faulty("damaged")}
        for name in keys_under(self.store, self._aside):
            found.add(SetAside(name.partition(":")[2], peek(self.store, self._aside + name) or ""))
        return sorted(found)

    def keep_aside(self, damaged: SetAside) -> None:
        """The key comes from the text, so that it is kept once. Raises `StorageFailed`."""
        name = fields.digest(ascii(damaged.text), 16) + (damaged.origin and f":{damaged.origin}")
        self.store.set(self._aside + name, damaged.text)

    def discard_set_aside(self) -> None:
        for name in keys_under(self.store, self._aside):
            self.store.remove(self._aside + name)
        for collection, id, _text in self.faulty("damaged"):
            collection.mend(id, discard=True)
            self.damaged.discard((collection, id))
