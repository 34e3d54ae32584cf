"""A file that holds one game, or everything that the page has stored."""

from collections.abc import Iterable
from json import JSONDecodeError
from typing import NamedTuple

from flipside.core.errors import BadRecord
from flipside.core.language import _
from flipside.core.typed import DOUBLE_QUOTES
from flipside.ui.saves import fields
from flipside.ui.saves.documents import export_documents
from flipside.ui.saves.fields import Damaged, Fields, NewerFormat, TooDeep
from flipside.ui.saves.game import SavedGame
from flipside.ui.saves.library import Library
from flipside.ui.saves.people import FRIEND, ONLINE
from flipside.ui.saves.preferences import PROGRESS_KEY, SETTINGS_KEY

VERSION = 2
KIND = "flipside-backup"
MAX_BACKUP_LENGTH = 20_000_000
"""Several times what any browser lets a site store."""
MAX_ENTRIES = 20_000


class Backup(NamedTuple):
    games: list[object]
    set_aside: tuple[str, ...]
    settings: Fields
    progress: Fields
    documents: dict[str, Fields]


def backup_name(today: str) -> str:
    return f"flipside-backup-{today}.json"


def export_game(game: SavedGame) -> str:
    """Without its signing key, an online game can go on only by link."""
    seats = [FRIEND if who == ONLINE else who for who in game.seats]
    return _write(Backup([game.snapshot().fields() | {"seats": seats}], (), {}, {}, {}))


def export_all(library: Library) -> str:
    """Whatever could not be stored, and is only in this tab's memory, is included."""
    storage, listing = library.storage, library.listing()
    backup = Backup(
        [*(save.fields() for save in listing.saves), *map(fields.parse, listing.newer)],
        tuple(listing.set_aside),
        storage.read(SETTINGS_KEY),
        storage.read(PROGRESS_KEY),
        export_documents(storage),
    )
    return _write(backup)


def read_backup(text: str) -> Backup:
    """Raises `BadRecord`. A damaged game within is no fault of the whole."""
    if '"kind"' not in text:
        # A word processor has curled every quote. Those within names are safe, as escapes.
        for curly in DOUBLE_QUOTES:
            text = text.replace(curly, '"')
    try:
        stored = fields.parse(text)
        if stored.get("kind") != KIND:
            raise BadRecord(_("This file was not made by Flipside."))
        fields.check_format(stored, VERSION)
        documents = fields.optional(stored, "documents", dict) or {}
        backup = Backup(
            fields.one(stored, "games", list),
            fields.many(stored, "set_aside", str),
            fields.one(stored, "settings", dict),
            fields.one(stored, "progress", dict),
            {key: fields.one(documents, key, dict) for key in documents},
        )
    except NewerFormat:
        raise BadRecord(
            _("This backup is from a newer Flipside. Reload the page to update.")
        ) from None
    except Damaged as damage:
        raise BadRecord(_damage_words(damage, text)) from None
    if len(backup.games) + len(backup.set_aside) + len(backup.documents) > MAX_ENTRIES:
        raise BadRecord(_("A backup can hold at most {limit} games.", limit=MAX_ENTRIES))
    return backup


def _damage_words(damage: Damaged, text: str) -> str:
    error = damage.__cause__
    if isinstance(damage, TooDeep):
        return _("This backup is nested more than {limit} deep.", limit=fields.MAX_DEPTH)
    if not isinstance(error, JSONDecodeError):
        return _("This backup is damaged: a part of it is missing or has been changed.")
    if error.pos >= len(text.rstrip()) or not text.rstrip().endswith("}"):
        return _("This backup seems cut off.")
    return _("This backup is damaged at line {line}.", line=error.lineno)


def _write(backup: Backup) -> str:
    """A game a line, so that a person can still find their way in it."""
    return (
        f'{{"kind":"{KIND}","format":{VERSION},\n'
        f'"settings":{fields.dump(backup.settings)},\n'
        f'"progress":{fields.dump(backup.progress)},\n'
        f'"documents":{fields.dump(backup.documents)},\n'
        f'"set_aside":{_lines(backup.set_aside)},\n'
        f'"games":{_lines(backup.games)}}}\n'
    )


def _lines(values: Iterable[object]) -> str:
    return "[" + ",".join(f"\n{fields.dump(value)}" for value in values) + "\n]"
