"""What a device keeps of a club between visits: its room, and the results that it has checked."""

import json
from contextlib import suppress

from flipside.clubs.membership import ClubStore
from flipside.clubs.tables import TableResult, read_report
from flipside.clubs.view import ClubView
from flipside.relays.reading import Unreadable, read_json
from flipside.relays.room import Room

MAX_CACHE_LENGTH = 250_000


class ClubCache:
    def __init__(self, store: ClubStore, room: Room) -> None:
        """Fills `room` with what was kept."""
        self.checked: dict[str, tuple[str, TableResult]] = {}
        """By game: the claims that were checked, and its result."""
        self._store = store
        self._kept: ClubView | None = None
        with suppress(Unreadable):
            match read_json(store.cache):
                case {"room": dict(posts), "checked": dict(checked)}:
                    room.load(posts)
                    for id, each in checked.items():
                        match each:
                            case [str(claims), str(text)] if report := read_report(text):
                                self.checked[id] = claims, report.result

    def claims(self, id: str) -> str:
        return self.checked.get(id, ("",))[0]

    def keep(self, room: Room, view: ClubView) -> None:
        if view is self._kept or not view.charter:
            return
        self._kept = view
        # A result stays known while its players' word is missing, after a change of the secret.
        self.checked = {id: (self.claims(id), each) for id, each in view.played.items()}
        checked = {id: [claims, f"{result} -,-"] for id, (claims, result) in self.checked.items()}
        text = json.dumps({"room": room.dump(), "checked": checked})
        if len(text) <= MAX_CACHE_LENGTH:
            self._store.cache = text
