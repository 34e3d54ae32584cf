"""What travels of an online game: its seat while it is in play, and its save once it is over.

In between, each device makes its own save from the game's own room, as it does for a seat that was
moved by link. Sharing those would let a device that is behind overwrite one that is ahead.
"""

from contextlib import suppress
from enum import IntEnum, auto

from flipside.ui.players.people import ONLINE
from flipside.ui.storage.backend import StorageFailed
from flipside.ui.storage.online import ENDED, OnlineRecord, Records
from flipside.ui.storage.player_data import PlayerData
from flipside.ui.storage.save import Save
from flipside.ui.storage.versions import Versions

FIRST_FORMAT_COUNTER = "delivered"
"""Such a seat cannot go on online."""


class Finality(IntEnum):
    IN_PLAY = auto()
    UNOPENED = auto()
    """It is over, but its unseen cards are still made up."""
    FINAL = auto()


def is_online(saves: Versions[Save]) -> bool:
    return any(ONLINE in save.summary.seats for save in saves.kept)


def finality(saves: Versions[Save]) -> Finality:
    games = [save.summary for save in saves.kept if ONLINE in save.summary.seats]
    if any(game.mover is not None for game in games):
        return Finality.IN_PLAY
    return Finality.UNOPENED if any(game.has_stand_ins for game in games) else Finality.FINAL


def online_save_to_share(saves: Versions[Save]) -> Versions[Save] | None:
    """Each move erased the version before. Two devices' traces together might erase the game."""
    return None if finality(saves) is Finality.IN_PLAY else Versions(saves.kept)


def take_online_save(storage: PlayerData, id: str, arriving: Versions[Save]) -> bool:
    """For a game that is online here. Returns whether it is stored."""
    here = storage.games.get(id) or Versions()
    if not arriving.kept:
        return storage.games.put(id, arriving, hold=False)
    if finality(arriving) < finality(here):
        return True
    is_behind = finality(here) < finality(arriving)
    try:
        if is_behind:
            # Its events would write the earlier position back.
            storage.online.collection.remove(id)
        if is_behind or here.erased:
            storage.games.remove(id)
    except StorageFailed:
        return False
    return storage.games.put(id, arriving if is_behind else arriving.merged(Versions(here.kept)))


def drop_unused_seat(storage: PlayerData, id: str) -> None:
    """Call when a game's end arrives, and there was no save of it. Its seat came too late."""
    if not any(ENDED in record.counters for record in storage.online.records(id)):
        with suppress(StorageFailed):
            storage.online.collection.remove(id)


def seats_to_share(storage: PlayerData, id: str, records: Records) -> Records:
    """Keys alone, and those that are closed."""
    saves = storage.games.get(id)

    def is_in_play(record: OnlineRecord) -> bool:
        if FIRST_FORMAT_COUNTER in record.counters:
            return False
        return finality(saves) is Finality.IN_PLAY if saves else ENDED not in record.counters

    return {
        name: OnlineRecord(record.invitation, record.key)
        for name, record in records.items()
        if not record.key or is_in_play(record)
    }


def seats_to_take(storage: PlayerData, id: str, arriving: Records) -> Records:
    """A device that joined apart keeps to its own seat, and a game that is over needs none.

    A key that is in use here is never closed from elsewhere: its player may have brought it back.
    """
    saves, here = storage.games.get(id), storage.online.collection.get(id) or {}
    is_over = saves is not None and finality(saves) is not Finality.IN_PLAY
    needs_one = not (is_over or storage.online.records(id))
    return {
        name: record
        for name, record in arriving.items()
        if (needs_one if record.key else not here.get(name, OnlineRecord()).events)
    }
