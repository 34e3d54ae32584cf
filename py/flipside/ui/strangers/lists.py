"""The lists of open tables that this page reads, and its own notices in them."""

from collections.abc import Iterable

from flipside.online.open_tables import OpenTable, TableList, TableQueue
from flipside.relays.pool import RelayPool
from flipside.relays.reading import is_secret
from flipside.ui.online.device import OnlineDevice
from flipside.ui.shell.app import App

STRANGER_KEY = "stranger-key"


class TableLists:
    """They have connections of their own, so that a flood costs no game its relay."""

    def __init__(self, app: App, device: OnlineDevice) -> None:
        self.pool = RelayPool(app.host.relays, device)
        self._app, self._device = app, device
        self._lists: dict[TableQueue, TableList] = {}
        self.unsent: dict[TableQueue, str] = {}

    def own_secret(self) -> str:
        """It lasts, so that whoever hides this player is rid of them."""
        if not is_secret(secret := self._app.storage.note(STRANGER_KEY)):
            self._app.storage.set_note(STRANGER_KEY, secret := self._device.crypto.new_secret())
        return secret

    def keep_up(self, queues: Iterable[TableQueue]) -> None:
        """Read these, and any other that has yet to be sent this device's notice."""
        old, site = self._lists, self._app.host.address
        self._lists = {
            queue: old.get(queue) or TableList(site, queue, self._device)
            for queue in sorted({*queues, *self.unsent})
        }
        for queue, each in self._lists.items():
            if not each.room.key and self._app.storage.note(STRANGER_KEY):
                each.room.sign_as(self.own_secret())
            if queue in self.unsent and self.pool.has_caught_up(each.room):
                each.announce(self.unsent[queue])
                if each.room.is_sent:
                    del self.unsent[queue]
        self.pool.follow(each.room for each in self._lists.values())

    def has_read(self, queue: TableQueue) -> bool:
        return queue in self._lists and self.pool.has_caught_up(self._lists[queue].room)

    @property
    def has_heard_from_all(self) -> bool:
        return all(self.pool.has_heard_from_all(each.room) for each in self._lists.values())

    def waiting(self, queue: TableQueue) -> list[OpenTable]:
        """Never one that this player has sat at before: its deal may have been opened."""
        storage = self._app.storage
        tables = (
            self._lists[queue].waiting(storage.hidden.get() or ()) if self.has_read(queue) else []
        )
        return [each for each in tables if not storage.online.collection.get(each.id)]
