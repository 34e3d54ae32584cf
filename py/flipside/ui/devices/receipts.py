"""Which parcels this device has sent or taken in, and so which of its lines are on the relays."""

from __future__ import annotations

from collections.abc import Container, Mapping
from contextlib import suppress
from typing import NamedTuple

from flipside.ui.devices.lines import ValueLine
from flipside.ui.storage.backend import StorageFailed
from flipside.ui.storage.collection import Collection
from flipside.ui.storage.entries import entries
from flipside.ui.storage.player_data import PlayerData

OWN_REPORT = "report"


class Receipt(NamedTuple):
    revision: int = 0
    made: int = 0
    checked: int = 0
    """When a relay last gave the parcel."""
    hitch: str = ""
    """Why some of it could not be stored."""
    text: str = ""
    """The digests of its lines, until they are of no more use."""


RECEIPTS = entries("parcel:", Receipt, max)._replace(owner="cache")


def number_of(parcel: str) -> int:
    """A parcel's is higher than that of any which its maker knew."""
    return int(parcel.partition("-")[0])


class Receipts:
    """Losing them costs only a second sending, so in a full store they stay in memory."""

    def __init__(self, storage: PlayerData, room: str) -> None:
        known = [each for each in storage.collections if each.kind is RECEIPTS]
        self._stored: Collection[dict[str, Receipt]] = (
            known[0] if known else storage.collection(RECEIPTS)
        )
        self._room = f"{room[:8]}:"
        self.of: dict[str, Receipt] = {}
        self._report = Receipt()
        self.load()

    def load(self) -> None:
        for id, rows in self._stored.all().items():
            name, receipt = id.removeprefix(self._room), rows.get("", Receipt())
            if name == OWN_REPORT:
                self._report = max(self._report, receipt)
            elif name != id and name.partition("-")[0].isdecimal():
                self.of[name] = max(self.of.get(name, receipt), receipt)
            else:
                self._remove(id)

    def note(self, parcel: str, receipt: Receipt) -> None:
        revision = self.of.get(parcel, Receipt()).revision + 1
        self.of[parcel] = receipt._replace(revision=revision)
        self._stored.put(self._room + parcel, {"": self.of[parcel]})

    def give_up(self, parcel: str) -> None:
        """Its lines no longer count as sent."""
        if self.of[parcel].text:
            self.note(parcel, self.of[parcel]._replace(text=""))

    def useful(self, lines: Mapping[str, ValueLine]) -> dict[str, set[str]]:
        """The latest parcels that between them hold these lines, each with its share of them."""
        left, shares = set(lines), {}
        for parcel in sorted(self.of, key=lambda id: (number_of(id), id), reverse=True):
            if share := left.intersection(self.of[parcel].text.split()):
                shares[parcel] = share
                left -= share
        return shares

    def keep_only(self, useful: Container[str], listed: Container[str]) -> None:
        """While any device lists a parcel, its receipt saves fetching it again."""
        for parcel in [each for each in self.of if each not in useful]:
            if parcel in listed:
                self.give_up(parcel)
            else:
                del self.of[parcel]
                self._remove(self._room + parcel)

    @property
    def own_report(self) -> str:
        """Kept so that its revisions go on rising, whatever a relay forgets."""
        return self._report.text

    def keep_own_report(self, text: str) -> None:
        if text != self._report.text:
            self._report = Receipt(self._report.revision + 1, text=text)
            self._stored.put(self._room + OWN_REPORT, {"": self._report})

    def clear(self) -> None:
        for id in self._stored.ids():
            if id.startswith(self._room):
                self._remove(id)

    def _remove(self, id: str) -> None:
        with suppress(StorageFailed):
            self._stored.remove(id)
