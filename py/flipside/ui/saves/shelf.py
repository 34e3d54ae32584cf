"""The keys of one library: a key for each save, the saves set aside, and an index.

The index is only a shortcut for the home screen. It is made again from the saves when in doubt.
"""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

from flipside.ui.saves import fields
from flipside.ui.saves.credit import solo_record
from flipside.ui.saves.fields import Damaged, NewerFormat, Unreadable
from flipside.ui.saves.save import MAX_SCORE, Save, read_save
from flipside.ui.saves.store import PREFIX, KeyValueStore, StorageFailed, peek

INDEX_VERSION = 2
"""The first release noted no results, so its index is made again, which notes them."""
MOST_UNTOUCHED = 3


class Index(NamedTuple):
    playing: tuple[str, ...]
    """The ids of games in progress, latest first."""
    best: dict[str, int]
    """The best solo score in each game."""
    untouched: tuple[str, ...]
    """The ids of games that are kept for a reload alone, latest first."""


class Listing(NamedTuple):
    saves: list[Save]
    """Latest first, deleted ones included."""
    newer: list[str]
    """The text of each save from a later release."""
    set_aside: list[str]
    """The text of each damaged save."""


class Shelf:
    def __init__(
        self, store: KeyValueStore, embed: str | None, on_listing: Callable[[list[Save]], None]
    ) -> None:
        self.store = store
        self._on_listing = on_listing
        space = PREFIX
        if embed is not None:
            space += f"embed:{embed.replace('%', '%25').replace(':', '%3A')}:"
        self._games, self._aside, self._index = f"{space}game:", f"{space}aside:", f"{space}index"

    def key(self, id: str) -> str:
        return self._games + id

    def read(self, id: str, text: str) -> Save:
        """Raises `NewerFormat`, or `Damaged`."""
        save = read_save(fields.parse(text))
        return save if save.summary.id == id else save.under(id)

    def find(self, id: str) -> Save | None:
        """The save, if it is there and can be read."""
        try:
            return self.read(id, peek(self.store, self.key(id)) or "")
        except Unreadable:
            return None

    def write(self, save: Save) -> str:
        """Returns the text as stored. Follow it with `note` or `listing`, to update the index."""
        text = fields.dump(save.fields())
        self.store.set(self.key(save.summary.id), text)
        return text

    def set_deleted(self, id: str, deleted: bool) -> None:
        """It keeps its format, since a later one is longer and the store may be full."""
        if self.find(id):
            stored = fields.parse(self.store.get(self.key(id)) or "")
            self.store.set(self.key(id), fields.dump(stored | {"deleted": deleted}))

    def keep_aside(self, text: str) -> None:
        """The key comes from the text, so that importing it twice keeps it once."""
        self.store.set(self._aside + sha256(ascii(text).encode()).hexdigest()[:16], text)

    def set_aside(self, id: str, text: str) -> None:
        self.keep_aside(text)
        self.store.remove(self.key(id))

    def discard_set_aside(self) -> None:
        """Those that had no room to be moved are still among the games."""
        damaged = set(self.listing().set_aside)
        for prefix in (self._aside, self._games):
            for name, text in self._texts(prefix).items():
                if text in damaged:
                    self.store.remove(prefix + name)

    def listing(self) -> Listing:
        """Reads every save, sets the damaged ones aside, and brings the index up to date."""
        listing = Listing([], [], list(self._texts(self._aside).values()))
        for id, text in self._texts(self._games).items():
            try:
                listing.saves.append(self.read(id, text))
            except NewerFormat:
                listing.newer.append(text)
            except Damaged:
                if text not in listing.set_aside:
                    listing.set_aside.append(text)
                with suppress(StorageFailed):
                    self.set_aside(id, text)
        listing.saves.sort(key=lambda save: save.summary.updated, reverse=True)
        self._write_index(_index_of(listing.saves))
        self._on_listing(listing.saves)
        return listing

    def index(self) -> Index:
        try:
            stored = fields.parse(peek(self.store, self._index) or "")
            if stored.get("format") != INDEX_VERSION:
                raise Damaged("It is another release's.")
            best = fields.one(stored, "best", dict)
            scores = {game: fields.one(best, game, int) for game in best}
            if any(abs(score) > MAX_SCORE for score in scores.values()):
                raise Damaged("A best score is impossible.")
            return Index(
                fields.many(stored, "playing", str), scores, fields.many(stored, "untouched", str)
            )
        except Unreadable:
            return _index_of(self.listing().saves)

    def note(self, save: Save) -> None:
        """Update the index for a game that was just played."""
        summary, index = save.summary, self.index()
        if summary.mover is not None and index.playing[:1] == (summary.id,):
            return
        others = tuple(id for id in index.playing if id != summary.id)
        untouched = tuple(id for id in index.untouched if id != summary.id)
        if save.untouched:
            self._write_index(Index(others, index.best, self._trimmed((summary.id, *untouched))))
            return
        if (score := solo_record(summary)) is not None:
            index.best[summary.game] = max(score, index.best.get(summary.game, score))
        playing = others if summary.mover is None else (summary.id, *others)
        self._write_index(Index(playing, index.best, untouched))

    def _trimmed(self, untouched: tuple[str, ...]) -> tuple[str, ...]:
        """Erases all but the latest few, which other tabs may have on show."""
        for id in untouched[MOST_UNTOUCHED:]:
            if (save := self.find(id)) and save.untouched:
                self.store.remove(self.key(id))
        return untouched[:MOST_UNTOUCHED]

    def _write_index(self, index: Index) -> None:
        text = fields.dump({"format": INDEX_VERSION, **index._asdict()})
        try:
            if self.store.get(self._index) != text:
                self.store.set(self._index, text)
        except StorageFailed:
            # No index is better than one that hides a game.
            with suppress(StorageFailed):
                self.store.remove(self._index)

    def _texts(self, prefix: str) -> dict[str, str]:
        try:
            keys = self.store.keys()
        except StorageFailed:
            return {}
        found = ((key, peek(self.store, key)) for key in keys if key.startswith(prefix))
        return {key.removeprefix(prefix): text for key, text in found if text is not None}


def _index_of(saves: list[Save]) -> Index:
    kept = [save.summary for save in saves if not save.deleted and not save.untouched]
    best: dict[str, int] = {}
    for summary in kept:
        if (score := solo_record(summary)) is not None:
            best[summary.game] = max(score, best.get(summary.game, score))
    playing = tuple(summary.id for summary in kept if summary.mover is not None)
    return Index(playing, best, tuple(save.summary.id for save in saves if save.untouched))
