"""Merges a backup or a record into the library. It adds, and never takes away or repeats."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Literal, NamedTuple

from flipside.core.envelope import clean_code
from flipside.core.errors import BadRecord
from flipside.core.language import _, ngettext
from flipside.core.match import Match
from flipside.core.pasted import plain_text
from flipside.core.words import sentences
from flipside.ui.saves import fields, preferences
from flipside.ui.saves.backup import MAX_BACKUP_LENGTH, Backup, read_backup
from flipside.ui.saves.dailies import record_deal
from flipside.ui.saves.documents import STUDIES, import_document
from flipside.ui.saves.fields import Damaged, NewerFormat
from flipside.ui.saves.game import SavedGame, fresh_id
from flipside.ui.saves.library import CannotOpen, Library
from flipside.ui.saves.marks import IMPORTED, Mark
from flipside.ui.saves.people import HUMAN
from flipside.ui.saves.save import Save, read_save
from flipside.ui.saves.store import StorageFailed
from flipside.ui.saves.studies import StoredStudy, list_studies, store_study
from flipside.ui.saves.versions import kinship

Fate = Literal[
    "added",
    "updated",
    "known",
    "binned",
    "forked",
    "damaged",
    "newer",
    "no room",
    "study added",
    "study known",
]

FATE_WORDS: dict[Fate, Callable[[int], str]] = {
    "added": lambda n: ngettext("{n} game added.", "{n} games added.", n),
    "updated": lambda n: ngettext("{n} game updated.", "{n} games updated.", n),
    "known": lambda n: ngettext("{n} game was already here.", "{n} games were already here.", n),
    "binned": lambda n: ngettext("{n} deleted game kept.", "{n} deleted games kept.", n),
    "forked": lambda n: ngettext(
        "{n} game had gone another way here, so both versions are kept.",
        "{n} games had gone another way here, so both versions are kept.",
        n,
    ),
    "study added": lambda n: ngettext("{n} study added.", "{n} studies added.", n),
    "study known": lambda n: ngettext(
        "{n} study was already here.", "{n} studies were already here.", n
    ),
    "damaged": lambda n: ngettext("{n} damaged save set aside.", "{n} damaged saves set aside.", n),
    "newer": lambda n: ngettext(
        "{n} game from a newer version of Flipside is kept until you update.",
        "{n} games from a newer version of Flipside are kept until you update.",
        n,
    ),
    "no room": lambda n: ngettext(
        "{n} game was not stored, as this browser’s storage is full or blocked. Keep your file.",
        "{n} games were not stored, as this browser’s storage is full or blocked. Keep your file.",
        n,
    ),
}


class Report(NamedTuple):
    fates: Counter[Fate]
    code: str = ""
    """A link's code. A link is not merged here: its reader must first say who they are."""

    @property
    def is_good(self) -> bool:
        return not self.fates["no room"] and not self.fates["damaged"]

    def words(self) -> str:
        said = (words(self.fates[fate]) for fate, words in FATE_WORDS.items() if self.fates[fate])
        return sentences(said) or _("That backup holds no games.")


def import_text(library: Library, given: str | bytes) -> Report:
    """Import whatever was chosen or pasted. Raises `BadRecord`."""
    text = plain_text(given, MAX_BACKUP_LENGTH)
    unfenced = text.strip().strip("`").removeprefix("json")
    start = unfenced.lstrip()[:200].lower()
    if start.startswith("{"):
        return Report(_import_backup(library, read_backup(unfenced)))
    said = " ".join(text.lower().split())
    if re.search(r"flipside study \d", said):
        return Report(Counter([_import_study(library, text, is_link=False)]))
    if "flipside record" in said:
        return Report(Counter([_import_match(library, Match.loads(text))]))
    if re.search("study(=|%(25)?3d)", said):
        return Report(Counter([_import_study(library, text, is_link=True)]))
    if "record=" in text.lower() or start.startswith("http") or start[:1] == "1":
        return Report(Counter(), clean_code(text))
    raise BadRecord(_("That is not a Flipside backup, record, study or link."))


def _import_study(library: Library, text: str, *, is_link: bool) -> Fate:
    from flipside.studies.study import Study  # The page fetches it only when it is needed.

    study, storage = Study.from_link(text) if is_link else Study.loads(text), library.storage
    written = study.dumps()
    if twin := next((each for each in list_studies(storage) if each.text == written), None):
        store_study(storage, twin._replace(deleted=False))
        return "study added" if twin.deleted else "study known"
    facts = study.game.id, study.title, written, study.end.number, int(library.now())
    store_study(storage, StoredStudy(fresh_id(), *facts))
    return "no room" if storage.problem else "study added"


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
    relation, here = kinship(arriving, kin)
    try:
        if here is None:
            library.create(match, seats, marks=[Mark(IMPORTED)])
        elif relation == "newer":
            game = library.open(here.summary.id)
            match.names = game.match.names or match.names
            game.mark(Mark(IMPORTED))
            game.match = match
            library.save(game)
        elif here.deleted:
            library.undelete(here.summary.id)
        else:
            return "known"
    except StorageFailed:
        return "no room"
    except CannotOpen:
        # The shorter version here turned out to be damaged, so the record stands alone.
        library.create(match, seats, marks=[Mark(IMPORTED)])
        relation = "new"
    return "no room" if library.storage.problem else "updated" if relation == "newer" else "added"


def _import_backup(library: Library, backup: Backup) -> Counter[Fate]:
    """Games are stored as they come, and replayed only when opened, so that this is quick."""
    versions: defaultdict[str, list[Save]] = defaultdict(list)
    for save in library.listing().saves:
        versions[save.identity].append(save)
    # Before the games, since it knows which of a day's tries came first.
    if backup.progress:
        preferences.save_progress(library.storage, preferences.read_progress(backup.progress))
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
    studies_before = len(library.storage.keys(STUDIES))
    _import_preferences(library, backup)
    added = len(library.storage.keys(STUDIES)) - studies_before
    fates["study added"] += added
    fates["study known"] += sum(key.startswith(STUDIES) for key in backup.documents) - added
    library.shelf.listing()
    return +fates


def _import_entry(library: Library, entry: object, versions: defaultdict[str, list[Save]]) -> Fate:
    try:
        if not isinstance(entry, dict):
            raise Damaged("It is not a JSON object.")
        save = read_save(entry)
    except NewerFormat:
        _keep_newer(library, entry)
        return "newer"
    except Damaged:
        library.shelf.keep_aside(fields.dump(entry))
        return "damaged"
    if library.shelf.find(save.summary.id) == save:
        fate: Fate = "known"
    else:
        fate = _merge(library, save, versions[save.identity])
    if save.summary.mover is None and fate in ("added", "updated"):
        record_deal(library.storage, save.summary)
    return "binned" if save.deleted and fate in ("added", "known") else fate


def _merge(library: Library, arriving: Save, versions: list[Save]) -> Fate:
    """`versions` are the saves of this game that were here before the import."""
    relation, here = kinship(arriving, versions)
    fate: Fate
    if here is None or relation == "rewritten":
        merged = arriving.under(fresh_id()) if library.has(arriving.summary.id) else arriving
        fate = "forked" if here else "added"
    else:
        ahead = arriving if relation == "newer" else here
        is_final = here.summary.mover is None
        marks = here.summary.marks if is_final else here.summary.marks | arriving.summary.marks
        # Who sits at this device, and under what id, is this library's own affair.
        summary = ahead.summary._replace(id=here.summary.id, seats=here.summary.seats, marks=marks)
        deleted = here.deleted and arriving.deleted
        merged = ahead._replace(
            summary=summary, deleted=deleted, undos=max(here.undos, arriving.undos)
        )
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
    elif not isinstance(id, str) or fields.dump(library.storage.read(shelf.key(id))) != text:
        shelf.keep_aside(text)


def _import_preferences(library: Library, backup: Backup) -> None:
    storage = library.storage
    if backup.settings:
        # The backup fills in only what the player has not chosen here.
        here = preferences.load_settings(storage)
        theirs = preferences.read_settings(backup.settings)
        values = zip(here, theirs, preferences.Settings(), strict=True)
        chosen = [mine if mine != default else other for mine, other, default in values]
        preferences.save_settings(storage, preferences.Settings._make(chosen))
    for key, document in backup.documents.items():
        import_document(storage, key, document)
