"""Named entries that tabs and backups can always merge: for each name, the later one stands."""

from flipside.ui.saves import fields
from flipside.ui.saves.fields import Fields
from flipside.ui.saves.storage import Storage
from flipside.ui.saves.store import PREFIX

VERSION = 1
LEDGERS = f"{PREFIX}ledger:"


class Ledger:
    def __init__(self, storage: Storage, name: str) -> None:
        self._storage, self._key = storage, LEDGERS + name

    def entries(self) -> dict[str, Fields]:
        """Each has its time in `updated`. Its other fields may have been damaged."""
        return _entries(self._storage.read(self._key))

    def put(self, name: str, entry: Fields, updated: float) -> None:
        arriving = {"entries": {name: entry | {"updated": updated}}}
        self._storage.change(self._key, VERSION, lambda here: merged(here, arriving))


def merged(here: Fields, arriving: Fields) -> Fields:
    entries = _entries(here)
    for name, entry in _entries(arriving).items():
        if name not in entries or entry["updated"] > entries[name]["updated"]:
            entries[name] = entry
    return here | {"entries": entries}


def _entries(ledger: Fields) -> dict[str, Fields]:
    return {
        name: entry
        for name, entry in fields.part(ledger, "entries", dict).items()
        if isinstance(entry, dict) and fields.is_time(entry.get("updated"))
    }
