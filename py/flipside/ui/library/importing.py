"""Takes in whatever was pasted or chosen: any number of backups, records, studies and links."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from flipside.core.bits import BitReader
from flipside.core.envelope import contents, seal
from flipside.core.errors import BadRecord, Refusal
from flipside.core.language import _
from flipside.core.match import Match
from flipside.core.pasted import plain_text
from flipside.ui.library.arrival import kinship
from flipside.ui.library.backup import MAX_BACKUP_LENGTH, read_backup
from flipside.ui.library.game import GameDetails, SavedGame
from flipside.ui.library.games import CannotOpen, GameLibrary
from flipside.ui.library.report import ImportReport
from flipside.ui.library.restoring import Restoring
from flipside.ui.players.marks import IMPORTED, Mark
from flipside.ui.players.people import HUMAN
from flipside.ui.storage.fields import fresh_id
from flipside.ui.storage.studies import StoredStudy
from flipside.ui.storage.versions import key_of

MOST_PARTS = 200
SHORTEST_ID = 3
MAX_CODE_LENGTH = 200_000
BACKUP = r'\{\s*["“”]kind["“”]\s*:\s*["“”]flipside-backup|\A[\s`]*+(?:json)?\s*+\{'
# Chat may mention a title too, but only a real one has a field below it.
TITLE = r"flipside[ \t]+(?:record|study)[ \t]+\d+[^\w\n]*+\n\s*+\w+[ \t]*[:：](?!//)"
END = r"^[ \t]*end\s+of\s+(?:record|study)"
LINK = r"(?:record|study|join|seat|devices)(?:=|%(?:25){0,2}3d)"
CODE = r"^[ \t]*[1-9]0[0-9a-z]{20}"
FLAGS = re.IGNORECASE | re.MULTILINE
STARTS = re.compile(
    f"(?P<backup>{BACKUP})|(?P<title>{TITLE})|(?P<end>{END})|(?P<link>{LINK})|(?P<code>{CODE})",
    FLAGS,
)
TEXT_ENDS = re.compile(f"(?P<end>{END})|{TITLE}|{BACKUP}", FLAGS)


class PastedPart(NamedTuple):
    kind: str
    """`backup`, `record`, `study`, `link`, or `code` for a link's code alone."""
    start: int


def import_text(
    library: GameLibrary, given: str | bytes, *, undelete: bool = False
) -> ImportReport:
    """As `importing`, with no pause."""
    report = ImportReport()
    for _share in importing(library, given, report, undelete=undelete):
        pass
    return report


def importing(
    library: GameLibrary, given: str | bytes, report: ImportReport, *, undelete: bool = False
) -> Iterator[float]:
    """Fills in the report. It pauses in a large backup, with the share of that which is done.

    `undelete` brings back what a backup has and the player has since deleted.
    Raises `Refusal` if nothing in the text could be read.
    """
    text = re.sub(r"(?m)^>[> ]*", "", plain_text(given, MAX_BACKUP_LENGTH))
    parts = _parts(text)
    ends = [*(part.start for part in parts[1:]), len(text)]
    for (kind, start), end in zip(parts[:MOST_PARTS], ends, strict=False):
        try:
            if kind == "backup":
                backup, _length = read_backup(text[start:])
                yield from Restoring(library.storage, backup, report.fates, undelete).work()
            elif kind in ("link", "code"):
                _import_link(library, text[start:end], report)
            else:
                # Blank lines stand for all above, so that a fault is at its line of the whole.
                placed = "\n" * text.count("\n", 0, start) + text[start:end]
                report.fates += _import_written(library, kind, placed)
        except Refusal as refusal:
            if len(parts) == 1:
                raise
            report.refusals.append(str(refusal))
    if len(parts) > MOST_PARTS:
        line = text.count("\n", 0, parts[MOST_PARTS].start) + 1
        report.refusals.append(
            _("That is too much at once. Import from line {n} on again.", n=line)
        )


def _parts(text: str) -> list[PastedPart]:
    """What is within a backup, a record or a study, such as a link in a comment, is no part."""
    parts: list[PastedPart] = []
    at = 0
    while len(parts) <= MOST_PARTS and (found := STARTS.search(text, at)):
        kind, start, before, at = found.lastgroup or "", found.start(), at, found.end()
        if kind == "backup":
            start = text.index("{", start)
            with suppress(BadRecord):
                at = start + read_backup(text[start:])[1]
        elif kind in ("title", "end"):
            if kind == "end":
                start = before  # Its title is missing or damaged, which its reader will say.
            elif (end := TEXT_ENDS.search(text, at)) and end["end"]:
                at = end.end()
            kind = "study" if "study" in found[0].lower().partition("\n")[0] else "record"
        elif kind == "code" and not _is_code(text[start : start + MAX_CODE_LENGTH]):
            continue
        parts.append(PastedPart(kind, start))
    return parts or [PastedPart(_likeliest_kind(text), 0)]


def _likeliest_kind(text: str) -> str:
    """Of a text that is damaged, so that its reader can say how."""
    said = " ".join(text.lower().split())
    if title := re.search(r"flipside (record|study(?= \d))", said):
        return title[1]
    if said.startswith(("http", "1", "2")) or re.search(LINK, said.replace(" ", "")):
        return "link"
    raise BadRecord(_("That is not a Flipside backup, record, study or link."))


def _is_code(text: str) -> bool:
    try:
        return bool(contents(re.split("[#/=]", text, maxsplit=1)[0]))
    except BadRecord:
        return False


def _import_link(library: GameLibrary, text: str, report: ImportReport) -> None:
    if named := re.match(LINK, text, re.IGNORECASE):
        parameter = re.split("[=%]", named[0])[0].lower()
        code = seal(*contents("#" + text, parameter))
    else:
        found = contents(re.split("[#/=]", text)[0] if _is_code(text) else text)
        parameter, code = _parameter_for(found.bits), seal(*found)
    if parameter == "study":
        report.fates += _import_written(library, "study link", code)
    elif {parameter: code} not in report.links:
        report.links.append({parameter: code})


def _parameter_for(bits: str) -> str:
    """A study's code begins with its version, a game's with its id, any other with its name."""
    if BitReader(bits).number() < SHORTEST_ID:
        return "study"
    name = BitReader(bits).text()
    return name if name in ("join", "seat") else "record"


def _import_written(library: GameLibrary, kind: str, text: str) -> Counter[str]:
    if kind == "record":
        return Counter([f"game {_import_match(library, Match.loads(text))}"])
    from flipside.studies.study import Study  # The page fetches it only when it is needed.

    study = Study.loads(text) if kind == "study" else Study.from_link(text)
    studies, written = library.storage.studies, study.dumps()
    twins = [each for each in studies.all() if each.text == written]
    if any(not twin.deleted for twin in twins):
        return Counter(["study known"])
    id = twins[0].id if twins else fresh_id()
    stored = StoredStudy(
        id, study.game.id, study.title, written, study.end.number, int(library.now())
    )
    return Counter(["study added" if studies.store(stored, hold=False) else "study no room"])


def _import_match(library: GameLibrary, match: Match) -> str:
    """A record has no identity, so it is known by its deal and its moves."""
    seats = [HUMAN] * match.players
    arriving = SavedGame("", match, seats, 0).snapshot()
    # Many people play a daily or a challenge, so their deal and first moves identify nobody.
    kin = [
        save
        for save in library.saves()
        if save.contains(arriving)
        or (arriving.contains(save) and not save.summary.daily and not save.challenge)
    ]
    relation, here = kinship(arriving, kin)
    id, fate = here.summary.id if here else "", "added"
    if here and relation != "newer":
        fate = "added" if here.deleted else "known"
        if here.deleted:
            library.undelete(id)
    elif game := _opened(library, id):
        match.names = game.match.names or match.names
        game.mark(Mark(IMPORTED))
        game.match, fate = match, "updated"
        library.save(game)
    else:
        id = library.create(match, seats, GameDetails([Mark(IMPORTED)])).id
    return fate if library.storage.games.is_stored(key_of(id)) else "no room"


def _opened(library: GameLibrary, id: str) -> SavedGame | None:
    """If the shorter version here turns out to be damaged, the record stands alone."""
    try:
        return library.open(id) if id else None
    except CannotOpen:
        return None
