"""What the page can tell about online games without fetching online play's code."""

from flipside.ui.saves.documents import ONLINE_GAMES
from flipside.ui.saves.library import Library
from flipside.ui.saves.people import ONLINE
from flipside.ui.saves.storage import Storage
from flipside.ui.saves.store import PREFIX

UNSENT = f"{PREFIX}unsent"
"""Lists the finished games whose last word has not left this device."""


def stored_ids(storage: Storage) -> list[str]:
    """The games that have a signing key here."""
    return [key.removeprefix(ONLINE_GAMES) for key in storage.keys(ONLINE_GAMES)]


def is_online(library: Library, id: str) -> bool:
    save = library.shelf.find(id)
    is_in_play = save and save.summary.mover is not None and ONLINE in save.summary.seats
    return bool(is_in_play or library.storage.read(ONLINE_GAMES + id))


def needs_relays(library: Library) -> bool:
    saves = filter(None, map(library.shelf.find, stored_ids(library.storage)))
    is_in_play = any(save.summary.mover is not None and not save.deleted for save in saves)
    return is_in_play or bool(library.storage.read(UNSENT))
