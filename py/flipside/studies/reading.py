"""Reads a study's text, or any record. What pasting did to it is undone by `core/repair.py`."""

import re
from collections.abc import Callable
from typing import TypeVar

from flipside.core import transcript
from flipside.core.errors import BadRecord
from flipside.core.language import _
from flipside.core.limits import MAX_TEXT_LENGTH
from flipside.core.match import Match
from flipside.core.quoting import unquote
from flipside.core.repair import Line, blaming, said_lines, without_chat
from flipside.core.words import quoted
from flipside.studies.movetext import read_moves
from flipside.studies.tree import Tree
from flipside.studies.writing import END, TITLE, VERSION

TreeT = TypeVar("TreeT", bound=Tree)

EXTRA_FIELDS = ("title",)
FIELD = transcript.field_pattern(EXTRA_FIELDS)
ANY_TITLE = re.compile(r"\bflipside (study|record) [0-9]+$")
ANNOTATED = re.compile(r"[{(\[]|[!?]$|^\d+\.")


def read_study(text: str | bytes, new: Callable[[Match], TreeT]) -> TreeT:
    """Raises `BadRecord`, naming the line and the cause."""
    said = said_lines(text, longest=MAX_TEXT_LENGTH)
    if not _is_record(said):
        return _read(said, TITLE, VERSION, END, new)
    try:
        return new(Match.loads(text))
    except BadRecord:
        # An author may have typed notes straight into a record.
        steps = next((at for at, line in enumerate(said) if line.bare == transcript.STEPS), -1)
        if not any(ANNOTATED.search(line.text) for line in said[steps:-1]):
            raise
    return _read(said, transcript.TITLE, transcript.VERSION, transcript.END, new)


def _is_record(said: list[Line]) -> bool:
    """Chat may mention either title, so the one with a field below it decides."""
    titles = [
        (at, found[1])
        for at, line in enumerate(said[:-1])
        if (found := ANY_TITLE.search(line.bare))
    ]
    real = [title for title in titles if FIELD.match(said[title[0] + 1].tidy)] or titles
    return bool(real) and real[0][1] == "record"


def _read(
    said: list[Line], name: str, latest: int, end: str, new: Callable[[Match], TreeT]
) -> TreeT:
    lines, below = without_chat(said, name, FIELD, end)
    title, *lines = lines or [Line(1, "")]
    transcript.check_title(title, name, latest)
    last = lines[-1] if lines else title
    if last.text != end:
        raise last.fault(
            _(
                'It was cut off or changed: it ends with {text}, not "{end}".',
                text=quoted(last.text),
                end=end,
            )
        )
    steps = next((at for at, line in enumerate(lines) if line.bare == transcript.STEPS), None)
    if steps is None:
        raise title.fault(_('The header below it has no "{field}:" line.', field="steps"))
    setup, fields = transcript.read_header(title, lines[:steps], EXTRA_FIELDS)
    study = new(Match.from_setup(setup))
    if "title" in fields:
        with blaming(fields["title"]):
            study.title = unquote(fields["title"].text)
    read_moves(study, lines[steps + 1 : -1], last)
    # Chat below a study is passed over, but a move that was added there must not be lost.
    if below and study.game.spell(re.sub(r"^\d+\.", "", below[0].text)) in study.end.state.moves():
        raise below[0].fault(
            _(
                'The line "{first}" must come before {second}.',
                first=below[0].text,
                second=quoted(end),
            )
        )
    return study
