"""Merges a backup or a record into the library. It adds, and never takes away or repeats."""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import Literal, NamedTuple

from flipside.core.envelope import seal, unseal
from flipside.core.errors import BadRecord
from flipside.core.match import Match
from flipside.core.pasted import plain_text
from flipside.core.words import counted
from flipside.ui.saves import fields, preferences
from flipside.ui.saves.backup import MAX_BACKUP_LENGTH, Backup, read_backup
from flipside.ui.saves.fields import NewerFormat
from flipside.ui.saves.game import SavedGame, fresh_id
from flipside.ui.saves.library import CannotOpen, Library
from flipside.ui.saves.save import HUMAN, Save, read_save
from flipside.ui.saves.store import StorageFailed
from flipside.ui.saves.versions import kinship

Fate = Literal["added", "updated", "known", "forked", "damaged", "newer", "no room"]

FATE_WORDS: dict[Fate, str] = {
    "added": "{} added.",
    "updated": "{} brought up to date.",
    "known": "{} already here.",
    "forked": "{} had gone another way here, so both versions are kept.",
    "damaged": "{} damaged, and set aside.",
    "newer": "{} from a newer version of Flipside, kept until you update.",
    "no room": "{} not stored, because this browser's storage is full or blocked. Keep your file.",
}


class Report(NamedTuple):
    fates: Counter[Fate]
    code: str = ""
    """A link's code. A link is not merged here: its reader must first say who they are."""

    def words(self) -> str:
        said = [
            words.format(counted(self.fates[fate], "game"))
            for fate, words in FATE_WORDS.items()
            if self.fates[fate]
        ]
        return " ".join(said) or "That backup holds no games."


def import_text(library: Library, given: str | bytes) -> Report:
    """Import whatever was chosen or pasted. Raises `BadRecord`."""
    text = plain_text(given, MAX_BACKUP_LENGTH)
    unfenced = text.strip().strip("`").removeprefix("json")
    start = unfenced.lstrip()[:200].lower()
    if start.startswith("{"):
        return Report(_import_backup(library, read_backup(unfenced)))
    if "flipside record" in " ".join(start.split()):
        return Report(Counter([_import_match(library, Match.loads(text))]))
    if "record=" in text.lower() or start.startswith("http") or start[:1] == "1":
        return Report(Counter(), seal(unseal(text)))
    raise BadRecord("That is not a Flipside backup, record or link.")


def _import_match(library: Library, match: Match) -> Fate:
    """A record has no identity, so it is known by its deal and its moves."""
    seats = [HUMAN] * match.players
    arriving = SavedGame("", match, seats, 0).snapshot()
    # Many people play a daily or a challenge, so their deal and first moves identify nobody.
    kin = [
        save
        for save in library.listing().saves
        if save.contains(arriving)
        or (arriving.contains(save) and not save.summary.daily and not save.challenge)
    ]
    standing, here = kinship(arriving, kin)
    try:
        if here is None:
            library.create(match, seats, marks=["imported"])
        elif standing == "newer":
            game = library.open(here.summary.id)
            match.names = game.match.names or match.names
            game.match = match
            game.marks.add("imported")
            library.save(game)
        elif here.deleted:
            library.undelete(here.summary.id)
        else:
            return "known"
    except StorageFailed:
        return "no room"
    except CannotOpen:
        # The shorter version here turned out to be damaged, so the record stands alone.
        library.create(match, seats, marks=["imported"])
        standing = "new"
    return "no room" if library.problem else "updated" if standing == "newer" else "added"


def _import_backup(library: Library, backup: Backup) -> Counter[Fate]:
    """Games are stored as they come, and replayed only when opened, so that this is quick."""
    versions: defaultdict[str, list[Save]] = defaultdict(list)
    for save in library.listing().saves:
        versions[save.identity].append(save)
    fates: Counter[Fate] = Counter()
    for entry in backup.games:
        try:
            fates[_import_entry(library, entry, versions)] += 1
        except StorageFailed:
            fates["no room"] += 1
    for text in backup.set_aside:
        try:
            library.shelf.keep_aside(text)
            fates["damaged"] += 1
        except StorageFailed:
            fates["no room"] += 1
    _import_preferences(library, backup)
    library.shelf.listing()
    return fates


def _import_entry(library: Library, entry: object, versions: defaultdict[str, list[Save]]) -> Fate:
    try:
        if not isinstance(entry, dict):
            raise ValueError("It is not a JSON object.")
        save = read_save(entry)
    except NewerFormat:
        _keep_newer(library, entry)
        return "newer"
    except ValueError:
        library.shelf.keep_aside(fields.dump(entry))
        return "damaged"
    if library.shelf.find(save.summary.id) == save:
        return "known"
    return _merge(library, save, versions[save.identity])


def _merge(library: Library, arriving: Save, versions: list[Save]) -> Fate:
    """`versions` are the saves of this game that were here before the import."""
    standing, here = kinship(arriving, versions)
    fate: Fate
    if here is None or standing == "rewritten":
        merged = arriving.under(fresh_id()) if library.has(arriving.summary.id) else arriving
        fate = "forked" if here else "added"
    else:
        ahead = arriving if standing == "newer" else here
        marks = here.summary.marks | arriving.summary.marks
        # Who sits at this device, and under what id, is this library's own affair.
        summary = ahead.summary._replace(id=here.summary.id, seats=here.summary.seats, marks=marks)
        deleted = here.deleted and arriving.deleted
        merged = ahead._replace(summary=summary, deleted=deleted, undos=here.undos)
        if merged == here:
            return "known"
        versions[versions.index(here)] = merged
        fate = "added" if here.deleted and not deleted else "updated"
    library.shelf.write(merged)
    return fate


def _keep_newer(library: Library, entry: object) -> None:
    """Put it where the release that wrote it will look, beside any other version."""
    shelf, text = library.shelf, fields.dump(entry)
    id = entry.get("id") if isinstance(entry, dict) else None
    if isinstance(id, str) and not library.has(id):
        shelf.store.set(shelf.key(id), text)
    elif not isinstance(id, str) or not _holds(library, id, text):
        shelf.keep_aside(text)


def _holds(library: Library, id: str, text: str) -> bool:
    stored = preferences.stored_fields(library.shelf.store, library.shelf.key(id))
    return fields.dump(stored) == text


def _import_preferences(library: Library, backup: Backup) -> None:
    store = library.shelf.store
    if backup.settings:
        # The backup fills in only what the player has not chosen here.
        here, theirs = preferences.load_settings(store), preferences.read_settings(backup.settings)
        values = zip(here, theirs, preferences.Settings(), strict=True)
        chosen = [mine if mine != default else other for mine, other, default in values]
        preferences.save_settings(store, preferences.Settings._make(chosen))
    if backup.progress:
        preferences.save_progress(store, preferences.read_progress(backup.progress))
