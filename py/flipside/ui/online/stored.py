"""What online play keeps in the browser's storage, beside each game's ordinary save."""

import json
from typing import Any

from flipside.online.event import read_event
from flipside.online.message import Unreadable
from flipside.online.room import SETBACKS
from flipside.ui.library.games import GameLibrary
from flipside.ui.storage.fields import fresh_id
from flipside.ui.storage.online import OnlineRecord, event_text
from flipside.ui.storage.player_data import PlayerData

KEPT_SECONDS = 7 * 24 * 3600
"""How long a finished game keeps its key, for a rematch, and for a friend who missed the end."""


class StoredDrawer:
    def __init__(self, storage: PlayerData, id: str) -> None:
        self._storage, self._id = storage, id
        self._known: frozenset[str] = frozenset()
        """The events that the room has been given or has written. It may drop only these."""

    def read(self) -> dict[str, Any]:
        """Without any event that is damaged."""
        if not (records := self._storage.online.records(self._id)):
            return {}
        record, here = records[0], self._storage.note("installation")
        self._known |= record.events
        dates = ((n, record.counters.get(f"last_date {here} {n}")) for n in range(len(SETBACKS)))
        setback, date = max(((n, date) for n, date in dates if date is not None), default=(0, 0))
        return {
            "invitation": record.invitation,
            "secret": record.key,
            "installation": here,
            "setback": setback,
            "last_date": date,
            "delivered": record.counters.get("delivered", 0),
            "events": list(filter(_is_event, map(json.loads, sorted(record.events)))),
        }

    def write(self, fields: dict[str, Any]) -> None:
        events = frozenset(map(event_text, fields["events"]))
        dating = f"last_date {fields['installation']} {fields['setback']}"
        counters = {"delivered": fields["delivered"], dating: fields["last_date"]}
        record = OnlineRecord(fields["invitation"], fields["secret"], events, counters=counters)
        self._storage.online.add(self._id, record.without(self._known - events))
        self._known = events

    def erase(self) -> None:
        self._storage.online.close(self._id)


def _is_event(fields: object) -> bool:
    try:
        return bool(read_event(fields))
    except Unreadable:
        return False


def installation(storage: PlayerData) -> str:
    """No backup has it, so that a restored game writes beside this browser's events."""
    if not storage.note("installation"):
        storage.set_note("installation", fresh_id())
    return storage.note("installation")


def unsent_ids(storage: PlayerData) -> set[str]:
    """The finished games whose last word has not left this device."""
    return set(storage.note("unsent").split())


def note_unsent(storage: PlayerData, id: str, is_unsent: bool) -> None:
    ids = unsent_ids(storage)
    storage.set_note("unsent", " ".join(sorted(ids | {id} if is_unsent else ids - {id})))


def forget_old_games(library: GameLibrary) -> None:
    storage = library.storage
    for id in set(storage.online.ids()) - unsent_ids(storage):
        save = library.find(id)
        is_over = save is not None and save.summary.mover is None
        if save and is_over and library.now() - save.summary.updated > KEPT_SECONDS:
            storage.online.close(id)
