"""The library as lines of text, one for each stored value, and the way back in."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple

from flipside.ui.devices import seats
from flipside.ui.library.archive import MovedGames
from flipside.ui.storage import fields
from flipside.ui.storage.collection import Collection
from flipside.ui.storage.fields import Damaged
from flipside.ui.storage.player_data import PlayerData
from flipside.ui.storage.save import Save
from flipside.ui.storage.versions import Versions

VALUES_AT_A_TIME = 150
"""So that reading a large library holds up no tap."""
FULLEST = 0.95
"""Beyond this, finished games are left on the relays, so that there is room to play."""

Place = tuple[Collection[Any], str]
Hitch = Literal["full", "newer"]


class ValueLine(NamedTuple):
    text: str
    digest: str
    urgency: tuple[int, int]
    """The least is sent first: what cannot be made again, games in progress, the latest games."""


def digest_of(line: str) -> str:
    return fields.digest(line, 10)


class LibraryLines:
    def __init__(self, storage: PlayerData, changed: Callable[[], None]) -> None:
        """`changed` hears of this tab's writes, but for those made by `take`."""
        self.by_digest: dict[str, ValueLine] = {}
        self.has_news = False
        """Whether `take` has changed anything, since this was last cleared."""
        self._storage, self._changed = storage, changed
        self._collections = [each for each in storage.collections if each.kind.owner == "player"]
        self._lines: dict[Place, ValueLine] = {}
        self._values: dict[Place, object] = {}
        self._unread: set[Place] = set()
        self._recent: dict[Place, None] = {}
        self._is_taking = False
        storage.on_write = self._written
        self.read_again()

    def close(self) -> None:
        self._storage.on_write = lambda _collection, _id: None

    def _written(self, collection: Collection[Any], id: str) -> None:
        if collection.kind.owner != "player":
            return
        places = [(collection, id)]
        if collection is self._storage.games:
            places.append((self._storage.online.collection, id))
        self._unread.update(places)
        if not self._is_taking:
            for place in places:
                self._recent.pop(place, None)
                self._recent[place] = None
            self._changed()

    # Going out

    def read_again(self) -> None:
        """Another tab may have changed anything."""
        self._unread.update(self._values)
        self._unread.update((each, id) for each in self._collections for id in each.ids())

    def read_some(self) -> bool:
        """Returns whether there is more to read."""
        for _count in range(min(len(self._unread), VALUES_AT_A_TIME)):
            collection, id = place = self._unread.pop()
            value = collection.get(id)
            if value is self._values.get(place) and collection.kind.prefix != "online:":
                continue
            self._values[place] = value
            if old := self._lines.pop(place, None):
                self.by_digest.pop(old.digest, None)
            if value is not None and (line := self._line(collection, id, value)):
                self._lines[place] = self.by_digest[line.digest] = line
        return bool(self._unread)

    @property
    def recent(self) -> list[ValueLine]:
        """What this tab has changed, latest first."""
        return [self._lines[place] for place in reversed(self._recent) if place in self._lines]

    def _line(self, collection: Collection[Any], id: str, value: Any) -> ValueLine | None:
        storage, urgency = self._storage, (self._collections.index(collection), 0)
        if collection is storage.online.collection:
            value = seats.seats_to_share(storage, id, value) or None
        elif collection is storage.games:
            if seats.is_online(value):
                value = seats.online_save_to_share(value)
            elif value.kept and all(save.untouched for save in value.kept):
                value = None
            if value and value.kept:
                games = [save.summary for save in value.kept]
                is_over = all(game.mover is None for game in games)
                urgency = urgency[0] + 1 if is_over else 0, -max(game.updated for game in games)
        if value is None:
            return None
        text = f"{{{fields.dump(collection.kind.prefix + id)}:{collection.text_of(value)}}}"
        return ValueLine(text, digest_of(text), urgency)

    # Coming in

    def take(self, lines: Iterable[str]) -> Hitch | None:
        """Merge them in. Returns why some were left, if any were. Damaged ones are passed over."""
        lines = [line for line in lines if digest_of(line) not in self.by_digest]
        if not lines:
            return None
        moved, has_room = MovedGames(self._storage), self._storage.fullness() < FULLEST
        written, self._is_taking = self._storage.written, True
        try:
            hitches = {self._take(line, moved, has_room) for line in lines}
        finally:
            self._is_taking = False
        self.has_news |= self._storage.written != written
        return "full" if "full" in hitches else "newer" if "newer" in hitches else None

    def _take(self, line: str, moved: MovedGames, has_room: bool) -> Hitch | None:
        try:
            stored = fields.parse(line)
            key = next(iter(stored), "")
            stored = fields.one(stored, key, dict)
        except Damaged:
            return None
        homes = [each for each in self._collections if key.startswith(each.kind.prefix)]
        if not homes:
            return "newer"
        collection, id = homes[0], key.removeprefix(homes[0].kind.prefix)
        _text, value, fault = collection.read(id, stored)
        if "newer" in (fault, collection.stored(id).fault):
            return "newer"
        if value is None or fault or not id.isprintable():
            return None
        if collection is self._storage.games:
            return None if self._take_game(id, value, moved, has_room) else "full"
        if collection is self._storage.online.collection and not (
            value := seats.seats_to_take(self._storage, id, value)
        ):
            return None
        return None if collection.put(id, value, hold=False) else "full"

    def _take_game(self, id: str, saves: Versions[Save], moved: MovedGames, has_room: bool) -> bool:
        storage, here = self._storage, self._storage.games.get(id)
        if here is not None and seats.is_online(here):
            return seats.take_online_save(storage, id, saves)
        if here is None:
            if moved.has(id, saves):
                return True
            if not has_room and all(save.summary.mover is None for save in saves.kept):
                return False
            if storage.online.records(id):
                seats.drop_unused_seat(storage, id)
        return storage.games.put(id, saves, hold=False)
