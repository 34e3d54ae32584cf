"""A study as a code for the fragment `#study=CODE`, in the same envelope as a record's.

Steps are stored as places among the legal ones, and all the notes are compressed together.
`web/sketch.js` reads the title and the set-up, before there is any Python.
"""

import zlib
from collections.abc import Callable, Iterator
from typing import TypeVar

from flipside.core.bits import BitReader, BitWriter, garbled
from flipside.core.envelope import NEWER, SYMBOL_BITS, seal, unseal
from flipside.core.errors import BadRecord, Refusal
from flipside.core.language import _
from flipside.core.link import read_set_up, write_set_up
from flipside.core.match import Match
from flipside.studies.node import StudyNode
from flipside.studies.notes import MARKS, MAX_NOTES, NO_NOTES, Notes
from flipside.studies.tree import Tree

TreeT = TypeVar("TreeT", bound=Tree)

VERSION = 1
SET_UP_VERSION = 2
"""The version of a record's link whose first fields this one shares."""
MARK_CHOICES = ("", *MARKS)
MAX_NOTES_BYTES = 10 * MAX_NOTES
"""More than any study's notes take in UTF-8. Decompression stops there."""


def encode(study: Tree) -> str:
    """Lower-case letters and digits. Raises `Refusal` if the study is too long for a link."""
    out = BitWriter()
    out.number(VERSION)
    out.text(study.title)
    write_set_up(out, study.dealer, SET_UP_VERSION)
    fields: list[str] = []
    for node in study.root.walk():
        _write_node(out, study, node)
        fields += _fields(node.notes) if node.notes != NO_NOTES else ()
    packed = zlib.compress("\0".join(fields).encode(), 9, -zlib.MAX_WBITS) if fields else b""
    out.number(len(packed))
    out.fixed(int.from_bytes(packed), 8 * len(packed))
    try:
        return seal(out.bits())
    except Refusal:
        raise Refusal(_("This study is too long for a link. Save it as a file instead.")) from None


def decode(text: str | bytes, new: Callable[[Match], TreeT]) -> TreeT:
    """The study in a code, given alone or within a pasted link. Raises `BadRecord`."""
    source = BitReader(unseal(text, "study"))
    try:
        if source.number() > VERSION:
            raise Refusal(_(NEWER))
        title = source.text()
        study = new(read_set_up(source, SET_UP_VERSION))
        study.title = title
        _read_notes(source, study, list(_read_nodes(source, study)))
        if len(source.rest()) >= SYMBOL_BITS or "1" in source.rest():
            raise garbled()
    except Refusal as refusal:
        raise BadRecord(_("This link cannot be opened. {cause}", cause=refusal)) from None
    return study


def _write_node(out: BitWriter, study: Tree, node: StudyNode) -> None:
    is_annotated = bool(node.mark) or node.notes != NO_NOTES
    out.fixed(is_annotated, 1)
    if is_annotated:
        out.choice(node.mark, MARK_CHOICES)
        out.fixed(node.notes != NO_NOTES, 1)
    for child in node.children:
        out.fixed(1, 1)
        is_seeds = not node.is_stop and child.step == study.dealer.dealt_in(node.state)
        out.fixed(is_seeds, 0 if node.is_stop else 1)
        if not is_seeds:
            out.choice(child.step, node.state.moves())
    out.fixed(0, 1)


def _read_nodes(source: BitReader, study: Tree) -> Iterator[StudyNode]:
    """Grows the whole tree, and yields the nodes that have notes."""
    waiting = [study.root]
    while waiting:
        node = waiting.pop()
        if source.fixed(1):
            if mark := source.choice(MARK_CHOICES):
                study.mark(node, mark)
            if source.fixed(1):
                yield node
        while source.fixed(1):
            is_seeds = not node.is_stop and source.fixed(1)
            state = node.state
            study.add(
                node, study.dealer.dealt_in(state) if is_seeds else source.choice(state.moves())
            )
        waiting += reversed(node.children)
        if not node.children:
            study.deal(node)


def _fields(notes: Notes) -> list[str]:
    arrows = " ".join(spot for arrow in notes.arrows for spot in arrow)
    return [notes.comment, arrows, " ".join(notes.rings), "\n".join(notes.answers), notes.question]


def _read_notes(source: BitReader, study: Tree, nodes: list[StudyNode]) -> None:
    length = source.number()
    packed = source.fixed(8 * length).to_bytes(length)
    unpacker = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        fields = unpacker.decompress(packed, MAX_NOTES_BYTES).decode().split("\0")
    except (zlib.error, UnicodeDecodeError):
        raise garbled() from None
    each = len(Notes._fields)
    if nodes and not (unpacker.eof and len(fields) == each * len(nodes)):
        raise garbled()
    for at, node in enumerate(nodes):
        comment, arrows, rings, answers, question = fields[each * at : each * (at + 1)]
        ends = arrows.split()
        study.annotate(
            node,
            comment=comment,
            arrows=list(zip(ends[::2], ends[1::2], strict=False)),
            rings=rings.split(),
            answers=answers.splitlines(),
            question=question,
        )
