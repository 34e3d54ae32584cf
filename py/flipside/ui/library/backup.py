"""A file that holds some games, or everything that the page has stored."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from flipside.core.errors import BadRecord
from flipside.core.language import _
from flipside.core.typed import DOUBLE_QUOTES
from flipside.ui.library.game import SavedGame
from flipside.ui.library.games import GameLibrary
from flipside.ui.library.upkeep import released_keys
from flipside.ui.players.people import FRIEND, ONLINE
from flipside.ui.storage import fields
from flipside.ui.storage.backend import PREFIX, peek
from flipside.ui.storage.collection import SetAside
from flipside.ui.storage.fields import Damaged, Fields, NewerFormat, TooDeep
from flipside.ui.storage.games import GAMES
from flipside.ui.storage.save import write_saves
from flipside.ui.storage.versions import Versions, key_of

VERSION = 3
KIND = "flipside-backup"
MAX_BACKUP_LENGTH = 20_000_000
"""Several times what any browser lets a site store."""
MAX_VALUES = 100_000
MAX_RELEASED_GAMES = 20_000


class Backup(NamedTuple):
    values: list[tuple[str, object]]
    """Each as it is stored, after its key without the prefix."""
    set_aside: list[SetAside]
    is_chosen: bool = False
    """Whether this is one game, which whoever imports it wants back if they deleted it."""


def backup_name(today: str) -> str:
    return f"flipside-backup-{today}.json"


def export_game(game: SavedGame) -> str:
    """Without its signing key, an online game can go on only by link."""
    save, key = game.snapshot(), key_of(game.id)
    seats = tuple(FRIEND if who == ONLINE else who for who in game.seats)
    save = save._replace(summary=save.summary._replace(id=key, seats=seats))
    value = {"format": GAMES.version, **write_saves(Versions((save,)))}
    return _write([(GAMES.prefix + key, fields.dump(value))], is_chosen=True)


def export_games(library: GameLibrary, keys: Iterable[str]) -> str:
    games = library.storage.games
    found = ((key, games.get(key)) for key in keys)
    return _write((GAMES.prefix + key, games.text_of(value)) for key, value in found if value)


def export_all(library: GameLibrary) -> str:
    """With what is only in this tab's memory, and what this release cannot read."""
    storage, values = library.storage, []
    for collection in storage.collections:
        for id, value in collection.all().items() if collection.kind.owner == "player" else ():
            if collection is not storage.games:
                values.append((collection.kind.prefix + id, collection.text_of(value)))
            elif not (value.kept and all(save.untouched for save in value.kept)):
                values.append((GAMES.prefix + id, collection.text_of(value)))
    unread = [(each.kind.prefix + id, text) for each, id, text in storage.faulty("newer")]
    unread += [(k, text) for k in released_keys() if (text := peek(storage.store, PREFIX + k))]
    set_aside = storage.set_aside()
    for key, text in unread:
        try:
            stored = fields.parse(text)
        except Damaged:
            set_aside.append(SetAside(key, text))
        else:
            if fields.part(stored, "format", int) > 1:
                values.append((key, fields.dump(stored)))
    return _write(values, set_aside)


def read_backup(text: str) -> tuple[Backup, int]:
    """The backup that `text` begins with, and its length. Raises `BadRecord`.

    A damaged value within is no fault of the whole.
    """
    if '"kind"' not in text:
        # A word processor has curled every quote. Those within names are safe, as escapes.
        for curly in DOUBLE_QUOTES:
            text = text.replace(curly, '"')
    try:
        fields.check_depth(text)
        stored, length = json.JSONDecoder().raw_decode(text)
        if stored.get("kind") != KIND:
            raise BadRecord(_("This file was not made by Flipside."))
        fields.check_format(stored, VERSION)
        return _read(stored) if stored.get("format") == VERSION else _read_released(stored), length
    except NewerFormat:
        why = _("This backup is from a newer Flipside. Reload the page to update.")
    except TooDeep:
        why = _("This backup is nested more than {limit} deep.", limit=fields.MAX_DEPTH)
    except json.JSONDecodeError as error:
        why = _("This backup is damaged at line {line}.", line=error.lineno)
        if error.pos >= len(text.rstrip()) or not text.rstrip(" \n`").endswith("}"):
            why = _("This backup seems cut off.")
    except BadRecord:
        raise
    except (Damaged, ValueError):
        why = _("This backup is damaged: a part of it is missing or has been changed.")
    raise BadRecord(why)


def _read(stored: Fields) -> Backup:
    values, set_aside = fields.many(stored, "values", list), fields.many(stored, "set_aside", list)
    _check_count(len(values) + len(set_aside), MAX_VALUES)
    if not all(list(map(type, pair)) == [str, str] for pair in set_aside):
        raise Damaged("What was set aside is no text.")
    pairs = [(str(key), value) for key, value in values]
    return Backup(pairs, list(map(SetAside._make, set_aside)), stored.get("chosen") is True)


def _read_released(stored: Fields) -> Backup:
    games, texts = fields.one(stored, "games", list), fields.many(stored, "set_aside", str)
    documents = fields.optional(stored, "documents", dict) or {}
    _check_count(len(games) + len(texts) + len(documents), MAX_RELEASED_GAMES)
    values: list[tuple[str, object]] = [
        (name, value)
        for name in ("settings", "progress")
        if (value := fields.one(stored, name, dict))
    ]
    values += [(key.removeprefix(PREFIX), value) for key, value in documents.items()]
    for game in games:
        values.append(
            (GAMES.prefix + fields.part(game, "id", str) if isinstance(game, dict) else "", game)
        )
    return Backup(values, [SetAside("", text) for text in texts])


def _check_count(count: int, limit: int) -> None:
    if count > limit:
        raise BadRecord(_("A backup can hold at most {limit} games.", limit=limit))


def _write(
    values: Iterable[tuple[str, str]],
    set_aside: Iterable[SetAside] = (),
    *,
    is_chosen: bool = False,
) -> str:
    """A value a line, so that a person can still find their way in it."""
    pairs = (f"[{fields.dump(key)},{text}]" for key, text in values)
    return (
        f'{{"kind":"{KIND}","format":{VERSION},"chosen":{fields.dump(is_chosen)},\n'
        f'"set_aside":{_lines(map(fields.dump, set_aside))},\n'
        f'"values":{_lines(pairs)}}}\n'
    )


def _lines(texts: Iterable[str]) -> str:
    return "[" + ",".join(f"\n{text}" for text in texts) + "\n]"
