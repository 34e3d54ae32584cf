"""The writes that nobody asks for: bringing stored data up to date, and mending it."""

from contextlib import suppress

from flipside.manifests import MANIFESTS
from flipside.ui.library.crediting import credit_all
from flipside.ui.library.games import GameLibrary
from flipside.ui.storage import fields
from flipside.ui.storage.backend import PREFIX, StorageFailed, peek
from flipside.ui.storage.collection import SetAside
from flipside.ui.storage.entries import put_rows
from flipside.ui.storage.fields import Damaged, NewerFormat

RELEASED_INDEX = f"{PREFIX}index"
"""An earlier release rewrites this whenever it starts or finishes a game."""
RECENT_SECONDS = 24 * 3600
MOST_SPARED = 3


def released_keys() -> list[str]:
    """Without the prefix: all that `storage/released.py` reads."""
    ledgers = ("seen", "setups", "practice", *(f"results-{game}" for game in MANIFESTS))
    return ["progress", "installation", "unsent", "notices", *(f"ledger:{n}" for n in ledgers)]


class Upkeep:
    def __init__(self, library: GameLibrary) -> None:
        self._library, self._storage = library, library.storage
        self._released_index: str | None = None
        self._has_found_damage = False

    def upgrade(self, *, is_starting: bool) -> None:
        """Take in what an earlier release has written, before now or from another tab.

        Only a page that is starting takes anything from under that release. Its tab would write
        it again, and the two would never rest.
        """
        storage = self._storage
        index = peek(storage.store, RELEASED_INDEX)
        has_old_games = index not in (None, self._released_index)
        must_read_all = has_old_games or (is_starting and not storage.games.has_index)
        self._released_index = index
        if must_read_all and is_starting:
            self._compact_games()
        for key in released_keys():
            if (text := peek(storage.store, PREFIX + key)) is not None:
                with suppress(NewerFormat, StorageFailed):
                    if self._take_in(key, text) and is_starting:
                        storage.store.remove(PREFIX + key)
        if must_read_all:
            with suppress(StorageFailed):
                storage.games.drop_index()
                storage.online.collection.drop_index()
                if credit_all(storage, self._library.saves()) and is_starting:
                    storage.store.remove(RELEASED_INDEX)
                    self._released_index = None
            storage.unindexed.add(storage.games)
            self._has_found_damage |= self.tidy()

    def tidy(self) -> bool:
        """Call after reading. Returns whether anything damaged has been set aside."""
        storage, has_found = self._storage, self._has_found_damage
        if storage.is_embed:
            storage.unindexed &= {storage.games}
        elif storage.unindexed:
            storage.unindexed.update(storage.collections)
        if storage.damaged or storage.unindexed:
            has_found |= storage.tidy()
        self._has_found_damage = False
        if has_found and not storage.is_embed:
            credit_all(storage, self._library.saves())
        return has_found

    def _compact_games(self) -> None:
        """Each gets shorter, so this works in a full store, and makes room for all that follows."""
        games, recently = self._storage.games, self._library.now() - RECENT_SECONDS
        everything = games.all()
        # The other tab may have one of these on its table.
        recent = sorted(
            (save.summary.updated, key)
            for key, versions in everything.items()
            for save in versions.kept
            if save.summary.updated > recently
        )
        is_full = bool(recent) and self._storage.would_fail()
        spared = set() if is_full else {key for _updated, key in recent[-MOST_SPARED:]}
        for key in everything.keys() - spared:
            games.rewrite(key)

    def _take_in(self, key: str, text: str) -> bool:
        """Returns whether all of it is now stored elsewhere."""
        from flipside.ui.storage.released import rows_in

        try:
            stored = fields.parse(text)
            fields.check_format(stored, 1)
        except Damaged:
            self._storage.keep_aside(SetAside(key, text))
            self._has_found_damage = True
            stored = {}
            with suppress(Damaged):
                stored = fields.parse(fields.closed(text)) | {"format": 1}
        return put_rows(rows_in(self._storage, key, stored))
