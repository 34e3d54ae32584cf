"""What the page can tell about online games without fetching online play's code."""

from flipside.ui.library.games import GameLibrary
from flipside.ui.players.people import ONLINE
from flipside.ui.storage.online import ENDED, SETTLED

DAY = 24 * 3600
REMATCH_SECONDS = DAY
"""How long a settled game is followed unasked, so that the home screen can tell of a rematch."""
KEPT_SECONDS = 7 * DAY
"""How long it keeps its key, with which a rematch is joined."""
ANSWERING_SECONDS = 90 * DAY
"""How long a device answers for an end that someone has not seen."""


def is_online(library: GameLibrary, id: str) -> bool:
    return is_in_play(library, id) or id in library.storage.online.ids()


def is_in_play(library: GameLibrary, id: str) -> bool:
    save = library.find(id)
    return save is not None and save.summary.mover is not None and ONLINE in save.summary.seats


def needs_relays(library: GameLibrary, id: str) -> bool:
    save = library.find(id)
    is_kept = save is not None and not save.deleted
    if save and is_kept and save.summary.mover is not None:
        return True
    if _seconds_since(library, id, ENDED) is None:
        # With no save at all, it is made again from the signed events.
        return save is None
    return _is_within(library, id, REMATCH_SECONDS if is_kept else 0)


def forget_old_keys(library: GameLibrary) -> None:
    """A deal that has not been opened keeps its events, since it may be yet."""
    for id in library.storage.online.ids():
        save = library.find(id)
        is_wanted = save and (save.summary.mover is not None or save.summary.has_stand_ins)
        if _seconds_since(library, id, ENDED) is None:
            # The first format noted no end.
            is_old = save is not None and library.now() - save.summary.updated > KEPT_SECONDS
        else:
            is_old = not _is_within(library, id, KEPT_SECONDS if save else 0)
        if is_old and not is_wanted:
            library.storage.online.close(id)


def _is_within(library: GameLibrary, id: str, seconds_after_settling: float) -> bool:
    if (settled := _seconds_since(library, id, SETTLED)) is not None:
        return max(settled, 0) < seconds_after_settling
    return (_seconds_since(library, id, ENDED) or 0) < ANSWERING_SECONDS


def _seconds_since(library: GameLibrary, id: str, what: str) -> float | None:
    dates = [record.counters.get(what, 0) for record in library.storage.online.records(id)]
    return library.now() - max(dates) if dates and all(dates) else None
