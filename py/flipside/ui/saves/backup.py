"""A file that holds one game, or everything that the page has stored."""

from __future__ import annotations

from collections.abc import Iterable
from json import JSONDecodeError
from typing import NamedTuple

from flipside.core.errors import BadRecord
from flipside.core.pasted import DOUBLE_QUOTES
from flipside.ui.saves import fields, preferences
from flipside.ui.saves.fields import Fields, NewerFormat
from flipside.ui.saves.game import SavedGame
from flipside.ui.saves.library import Library
from flipside.ui.saves.preferences import Progress, Settings

VERSION = 1
KIND = "flipside-backup"
MAX_BACKUP_LENGTH = 20_000_000
"""Several times what any browser lets a site store."""
MAX_ENTRIES = 20_000


class Backup(NamedTuple):
    games: list[object]
    set_aside: tuple[str, ...]
    settings: Fields
    progress: Fields


def backup_name(today: str) -> str:
    return f"flipside-backup-{today}.json"


def export_game(game: SavedGame) -> str:
    return _write([game.snapshot().fields()], [], {}, {})


def export_all(
    library: Library, settings: Settings | None = None, progress: Progress | None = None
) -> str:
    """Pass the tab's own settings and progress, in case they could not be stored."""
    store = library.shelf.store
    listing = library.listing()
    games = [*(save.fields() for save in listing.saves), *map(fields.parse, listing.newer)]
    return _write(
        games,
        listing.set_aside,
        _latest(
            preferences.stored_fields(store, preferences.SETTINGS_KEY),
            settings._asdict() if settings else {},
        ),
        _latest(
            preferences.stored_fields(store, preferences.PROGRESS_KEY),
            preferences.merged_progress(store, progress or Progress()).fields(),
        ),
    )


def read_backup(text: str) -> Backup:
    """Raises `BadRecord`. A damaged game within is no fault of the whole."""
    if '"kind"' not in text:
        # A word processor has curled every quote. Those within names are safe, as escapes.
        for curly in DOUBLE_QUOTES:
            text = text.replace(curly, '"')
    try:
        stored = fields.parse(text)
        if stored.get("kind") != KIND:
            raise ValueError("It was not made by Flipside.")
        fields.check_format(stored, VERSION)
        backup = Backup(
            fields.one(stored, "games", list),
            fields.many(stored, "set_aside", str),
            fields.one(stored, "settings", dict),
            fields.one(stored, "progress", dict),
        )
    except NewerFormat:
        raise BadRecord(
            "This backup is from a newer Flipside. Reload the page to update."
        ) from None
    except ValueError as error:
        raise BadRecord(f"This backup cannot be read. {_cause(error, text)}") from None
    if len(backup.games) + len(backup.set_aside) > MAX_ENTRIES:
        raise BadRecord(f"A backup can hold at most {MAX_ENTRIES:,} games.")
    return backup


def _cause(error: ValueError, text: str) -> str:
    if not isinstance(error, JSONDecodeError):
        return str(error)
    is_cut = error.pos >= len(text.rstrip()) or not text.rstrip().endswith("}")
    return "It seems cut off." if is_cut else f"It is damaged at line {error.lineno}."


def _latest(stored: Fields, held: Fields) -> Fields:
    """What is stored, brought up to date from memory unless a newer release wrote it."""
    if preferences.is_newer(stored) or not held:
        return stored
    return stored | {"format": preferences.VERSION} | held


def _write(games: list[Fields], set_aside: list[str], settings: Fields, progress: Fields) -> str:
    """A game a line, so that a person can still find their way in it."""
    return (
        f'{{"kind":"{KIND}","format":{VERSION},\n'
        f'"settings":{fields.dump(settings)},\n'
        f'"progress":{fields.dump(progress)},\n'
        f'"set_aside":{_lines(set_aside)},\n'
        f'"games":{_lines(games)}}}\n'
    )


def _lines(values: Iterable[object]) -> str:
    return "[" + ",".join(f"\n{fields.dump(value)}" for value in values) + "\n]"
