"""Reads the steps, notes and variations of a study into its tree."""

import re
import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from flipside.core.errors import IllegalMove, Refusal
from flipside.core.language import _
from flipside.core.quoting import unquote
from flipside.core.repair import Line, blaming
from flipside.core.typed import DOUBLE_QUOTES, tidy
from flipside.core.words import quoted
from flipside.studies.node import StudyNode
from flipside.studies.notes import MAX_COMMENT, NO_NOTES, Notes, check_sizes
from flipside.studies.tree import Tree

QUOTED = f"[{DOUBLE_QUOTES}][^{DOUBLE_QUOTES}]*+[{DOUBLE_QUOTES}]"
TOKEN = re.compile(
    rf"""
      \{{ (?P<comment> (?: \\u\{{[0-9a-f]{{1,6}}\}} | \\. | [^\\}}] )*+ ) \}}
    | \[ (?P<tag> (?: {QUOTED} | [^\]{DOUBLE_QUOTES}] )*+ ) \]
    | (?P<open> [(（] ) | (?P<close> [)）] )
    | (?P<mark> [!?！？‼⁇⁈⁉]+ )
    | (?P<number> \d{{1,6}} [.．…]++ (?!\d) )
    | (?P<word> [^\s(){{}}\[\]!?（）！？‼⁇⁈⁉]+ )
    | (?P<stray> \S )
    """,
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
ESCAPE = re.compile(r"\\(u\{[0-9a-f]{1,6}\}|[\\{}n])", re.IGNORECASE)
MOST_WORDS_IN_A_STEP = 8


class Token(NamedTuple):
    kind: str
    text: str
    line: Line


def read_moves(study: Tree, lines: Sequence[Line], end: Line) -> None:
    """Raises `BadRecord`, naming the line and the cause."""
    reader, tokens, done = _Reader(study), list(_tokens(lines)), 0
    while done < len(tokens):
        with blaming(tokens[done].line):
            done += reader.take(tokens[done : done + MOST_WORDS_IN_A_STEP])
    reader.finish(end)


def _tokens(lines: Sequence[Line]) -> Iterator[Token]:
    text = "\n".join(line.text for line in lines)
    row = counted_to = 0
    for found in TOKEN.finditer(text):
        row += text.count("\n", counted_to, found.start())
        counted_to, kind = found.start(), str(found.lastgroup)
        if kind == "stray":
            raise lines[row].fault(_unpaired(found[0]))
        yield Token(kind, " ".join(found[kind].split()), lines[row])


def _unpaired(bracket: str) -> str:
    return _("The bracket {bracket} has no partner.", bracket=quoted(bracket))


class _Reader:
    def __init__(self, study: Tree) -> None:
        self._study = study
        self._node = study.root
        self._brackets: list[tuple[StudyNode, Line]] = []
        """For each open variation: where to carry on after it, and where it opened."""
        self._notes: dict[StudyNode, tuple[Notes, Line]] = {}
        """Kept to the end, since notes belong to the stop after any cards that are yet to come."""
        self._depths: dict[StudyNode, int] = {}
        """For each step, the fewest brackets that it has been written in."""
        self._is_branching = False
        self._lead_in: list[Token] = []

    def take(self, tokens: Sequence[Token]) -> int:
        """Deals with the first token, or a step of several words. Returns how many that took."""
        token = tokens[0]
        if token.kind == "word":
            return self._step(tokens)
        if token.kind == "number" and not self._is_branching:
            self._deal()
        elif token.kind == "mark":
            self._mark(tidy(token.text))
        elif token.kind == "open":
            if self._is_branching or self._node is self._study.root:
                raise Refusal(_("A variation must follow the step that it replaces."))
            self._brackets.append((self._node, token.line))
            self._is_branching = True
        elif token.kind == "close":
            if not self._brackets or self._is_branching:
                raise Refusal(_unpaired(")"))
            self._node = self._brackets.pop()[0]
        elif token.kind != "number" and self._is_branching:
            self._lead_in.append(token)
        elif token.kind != "number":
            self._note(token)
        return 1

    def finish(self, end: Line) -> None:
        if self._brackets:
            raise self._brackets[-1][1].fault(_unpaired("("))
        with blaming(end):
            for node in list(self._study.root.walk()):
                if not node.children:
                    self._study.deal(node)
        for node, (notes, line) in self._notes.items():
            with blaming(line):
                self._study.annotate(node, **_together(node.stop.notes, notes)._asdict())

    def _step(self, tokens: Sequence[Token]) -> int:
        words = []
        for token in tokens:
            if token.kind != "word":
                break
            words.append(token.text)
        on_this_line = sum(token.line is tokens[0].line for token in tokens[: len(words)])
        # A variation replaces the last step, or else the move that came before the last cards.
        replaced = (self._node, self._node.move)
        parents = (
            [n.parent for n in replaced if n and n.parent] if self._is_branching else [self._node]
        )
        refusals = []
        # A line usually holds one step. But it may have been wrapped, or hold several.
        for count in dict.fromkeys([on_this_line, *range(len(words), 0, -1)]):
            for parent in reversed(parents):
                try:
                    self._go(parent, self._study.game.spell(" ".join(words[:count])))
                except IllegalMove as refusal:
                    refusals.append(refusal)
                    continue
                self._is_branching = False
                for token in self._lead_in:
                    self._note(token)
                self._lead_in.clear()
                return count
        step = quoted(" ".join(words[:on_this_line]))
        raise Refusal(_("{step} cannot be played: {cause}", step=step, cause=refusals[0]))

    def _go(self, parent: StudyNode, step: str) -> None:
        """A variation may repeat its line's step, and so be first to go on from it."""
        self._node = node = self._study.add(parent, step)
        depth = self._depths[node] = min(len(self._brackets), self._depths.get(node, sys.maxsize))
        if not self._is_branching and depth < self._depths[parent.children[0]]:
            parent.put_first(node)

    def _deal(self) -> None:
        """Cards that are left out are those of this line, never those of a variation within it."""
        while not (node := self._node).is_stop:
            first = next(iter(node.children), None)
            is_ours = first and self._depths[first] <= len(self._brackets)
            self._go(node, first.step if first and is_ours else self._study.dealt_at(node))

    def _mark(self, mark: str) -> None:
        move = self._node.move
        is_repeated = move is not None and self._depths[move] < len(self._brackets)
        if not (move and move.mark and is_repeated):
            self._study.mark(self._node, mark)

    def _note(self, token: Token) -> None:
        more = (
            Notes(ESCAPE.sub(_unescaped, token.text))
            if token.kind == "comment"
            else _tag(token.text)
        )
        notes, line = self._notes.get(self._node, (NO_NOTES, token.line))
        notes = _together(notes, more)
        if notes.size > 2 * MAX_COMMENT:  # Stop gathering, and name the limit that was passed.
            check_sizes(notes)
        self._notes[self._node] = notes, line


def _tag(text: str) -> Notes:
    name, _space, rest = text.partition(" ")
    match [tidy(name), *tidy(rest).split()]:
        case ["arrow", start, end]:
            return Notes(arrows=((start, end),))
        case ["ring", spot]:
            return Notes(rings=(spot,))
        case ["answer", _first, *_more]:
            return Notes(answers=(rest,))
        case ["puzzle", *_question]:
            return Notes(question=unquote(rest))
    raise Refusal(_("{text} is not a note that a study has.", text=quoted(f"[{text}]")))


def _together(first: Notes, second: Notes) -> Notes:
    return Notes(
        f"{first.comment} {second.comment}",
        first.arrows + second.arrows,
        first.rings + second.rings,
        first.answers + second.answers,
        second.question or first.question,
    )


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1].lower()
    if code.startswith("u"):
        return chr(min(int(code[2:-1], 16), sys.maxunicode))
    return "\n" if code == "n" else code
