"""Merges a backup into the library: first what cannot be made again. Nothing is held."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from flipside.ui.library.backup import Backup
from flipside.ui.library.crediting import credit_all
from flipside.ui.players.people import seats_here
from flipside.ui.storage import fields
from flipside.ui.storage.backend import StorageFailed
from flipside.ui.storage.collection import Collection, SetAside
from flipside.ui.storage.entries import grouped
from flipside.ui.storage.fields import Damaged, NewerFormat
from flipside.ui.storage.games import shown_among
from flipside.ui.storage.online import open_ones
from flipside.ui.storage.player_data import PlayerData
from flipside.ui.storage.released import rows_in
from flipside.ui.storage.save import Save
from flipside.ui.storage.versions import Versions, set_deleted

VALUES_PER_PAUSE = 200

Contents = Callable[[], list[object]]
"""What a player would find of one game or study: something for each version that is not deleted."""


class Restoring:
    """It counts in `fates` how many things met each: see `FATE_WORDS`. Nothing is replayed."""

    def __init__(
        self, storage: PlayerData, backup: Backup, fates: Counter[str], undelete: bool
    ) -> None:
        self._storage, self._backup, self.fates = storage, backup, fates
        self._undelete = undelete or backup.is_chosen
        self._arriving: dict[Collection[Any], dict[str, Any]] = {
            each: {} for each in storage.collections if each.kind.owner == "player"
        }
        self._damaged = list(backup.set_aside)

    def work(self) -> Iterator[float]:
        """Pauses now and then in a large backup, with the share that is done."""
        # Each value is read, and then written.
        total = 2 * len(self._backup.values)
        for done, _value in enumerate(self._steps(), 1):
            if done % VALUES_PER_PAUSE == 0:
                yield min(done / total, 1)

    def _steps(self) -> Iterator[None]:
        storage = self._storage
        for key, stored in self._backup.values:
            self._read(key, stored)
            yield
        for collection, values in self._arriving.items():
            if collection is storage.games:
                yield from self._merge_games(values)
                continue
            for id, value in values.items():
                if collection is storage.studies.collection:
                    self._merge_study(id, value)
                else:
                    self._merge_other(collection, id, value)
                yield
        for damaged in self._damaged:
            try:
                storage.keep_aside(damaged)
                self.fates["damaged"] += 1
            except StorageFailed:
                self.fates["damaged no room"] += 1

    def _read(self, key: str, stored: object) -> None:
        try:
            if not isinstance(stored, dict):
                raise Damaged("It is not a JSON object.")
            if key == "progress" or key.startswith("ledger:"):
                for (collection, id), rows in grouped(rows_in(self._storage, key, stored)).items():
                    self._add(collection, id, rows)
                return
            homes = [each for each in self._arriving if key.startswith(each.kind.prefix)]
            if not homes:
                raise NewerFormat("This release has no such collection.")
            id = key.removeprefix(homes[0].kind.prefix)
            _text, value, fault = homes[0].read(id, stored)
            if value is not None:
                self._add(homes[0], id, value)
            if fault:
                raise NewerFormat(key) if fault == "newer" else Damaged(key)
        except NewerFormat:
            self.fates["newer"] += 1
        except Damaged:
            self._damaged.append(SetAside(key if key.isprintable() else "", fields.dump(stored)))

    def _add(self, collection: Collection[Any], id: str, value: Any) -> None:
        values = self._arriving[collection]
        values[id] = collection.kind.merge(values[id], value) if id in values else value

    def _merge_other(self, collection: Collection[Any], id: str, value: Any) -> None:
        storage, before = self._storage, collection.get(id)
        is_stored = self._put(collection, id, value)
        if collection is not storage.online.collection:
            noun = "settings" if collection is storage.settings else "progress"
            has_changed = collection.get(id) != before
        else:
            noun = "seat" if open_ones(value) else ""
            has_changed = len(storage.online.records(id)) > len(open_ones(before))
        if noun and is_stored is not None:
            fate = "no room" if not is_stored else "added" if has_changed else "known"
            self.fates[f"{noun} {fate}"] += 1

    def _merge_study(self, id: str, value: Versions[Any]) -> None:
        studies = self._storage.studies.collection

        def contents() -> list[object]:
            return [each.text for each in (studies.get(id) or Versions()).kept if not each.deleted]

        self._merge_versions("study", studies, id, value, contents)

    def _merge_games(self, values: dict[str, Versions[Save]]) -> Iterator[None]:
        games = self._storage.games
        keys_of: defaultdict[str, set[str]] = defaultdict(set)
        merged = games.all()
        for key, versions in merged.items():
            for save in versions.kept:
                keys_of[save.family].add(key)

        def kin(keys: set[str]) -> list[Save]:
            return [each.save for each in shown_among(filter(None, map(games.get, sorted(keys))))]

        plans = []
        for key, value in sorted(values.items(), key=lambda item: _urgency(item[1])):
            keys = {key}.union(*(keys_of[save.family] for save in value.kept))
            seated = tuple(_seated_as_here(save, kin(keys)) for save in value.kept)
            plans.append((key, value._replace(kept=seated), keys))
        for key, value, _keys in plans:
            merged[key] = merged.get(key, value).merged(value)
        saves = (each.save for each in shown_among(merged.values()))
        if not credit_all(self._storage, saves, hold=False):
            self.fates["progress no room"] += 1
        for key, value, keys in plans:

            def contents(keys: set[str] = keys) -> list[object]:
                return [save.log for save in kin(keys) if not save.deleted]

            self._merge_versions("game", games, key, value, contents)
            yield

    def _merge_versions(
        self,
        noun: str,
        collection: Collection[Any],
        id: str,
        value: Versions[Any],
        contents: Contents,
    ) -> None:
        live, before = [each for each in value.kept if not each.deleted], contents()
        is_stored = self._put(collection, id, value)
        if is_stored and live and self._undelete and not contents():
            here = collection.get(id) or Versions()
            wanted = (set_deleted(each, False) for each in here.kept or live)
            is_stored = self._put(collection, id, here.adding(*wanted))
        if is_stored is None:
            return
        after, count = contents(), 1
        if not is_stored:
            fate, count = "no room", len(value.kept)
        elif len(after) < len(before):
            fate, count = "deleted", len(before) - len(after)
        elif not live:
            fate, count = "binned", len(value.kept)
        elif not (before and after):
            fate, count = ("added", len(after)) if after else ("left", len(live))
        elif len(after) > len(before):
            fate = "forked"
        else:
            fate, count = ("known", len(live)) if after == before else ("updated", 1)
        self.fates[f"{noun} {fate}"] += count

    def _put(self, collection: Collection[Any], id: str, value: Any) -> bool | None:
        """Whether it is stored. None if a newer release's value is in the way, which is told."""
        if collection.stored(id).fault == "newer":
            self.fates["newer"] += 1
            return None
        return collection.put(id, value, hold=False)


def _urgency(versions: Versions[Save]) -> tuple[object, ...]:
    """Erasures make room. Then games in progress, finished ones and deleted ones, latest first."""
    return min(
        (
            (save.deleted, save.summary.mover is None, -save.summary.updated)
            for save in versions.kept
        ),
        default=(),
    )


def _seated_as_here(save: Save, kin: Sequence[Save]) -> Save:
    """A friend's copy of a game must not move this device to their seat."""
    theirs = seats_here(save.summary.seats)
    own = [
        each.summary.seats
        for each in kin
        if each.deal == save.deal and seats_here(each.summary.seats)
    ]
    if not own or theirs in map(seats_here, own):
        return save
    return save._replace(summary=save.summary._replace(seats=own[0]))
