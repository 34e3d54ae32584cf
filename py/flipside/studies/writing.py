"""Writes a study as text: a record's header, then moves, notes and variations much as in PGN."""

from collections.abc import Iterator

from flipside.core.quoting import quote
from flipside.core.transcript import STEPS, header_lines
from flipside.core.typed import tidy
from flipside.studies.node import StudyNode
from flipside.studies.notes import NO_NOTES, Notes
from flipside.studies.tree import Tree

VERSION = 1
TITLE = "Flipside study"
END = "end of study"
WIDTH = 72
DEEPEST_INDENT = 6
ESCAPES = {"\\": "\\\\", "\n": "\\n", "{": "\\{", "}": "\\}"}

Place = tuple[int, str, str]
"""How many variations a step is within, and the brackets before and after it."""


class StudyText:
    """It is kept step by step, so that typing a note need not write out a large study again."""

    def __init__(self, study: Tree) -> None:
        self._study = study
        self._places = _places(study.root)
        self._steps = {node: _written(node, *place) for node, place in self._places.items()}

    def rewrite(self, node: StudyNode) -> None:
        """Its notes have changed. It may have been deleted since."""
        if node in self._places:
            self._steps[node] = _written(node, *self._places[node])

    def __str__(self) -> str:
        study = self._study
        title = [f"title: {quote(study.title)}"] if study.title else []
        header = [f"{TITLE} {VERSION}", *title, *header_lines(study.setup), STEPS]
        return "\n".join([*header, *filter(None, self._steps.values()), END, ""])


def _places(root: StudyNode) -> dict[StudyNode, Place]:
    """In the order of the text."""
    places, last, opening = {root: (0, "", "")}, root, ""
    # One line of play for each open bracket. A stack, since variations may nest very deep.
    open_lines = [_line_from(root.children[0])] if root.children else []
    while open_lines:
        node, starts_variation = next(open_lines[-1], (None, False))
        if node is None:
            open_lines.pop()
            depth, before, after = places[last]
            places[last] = depth, before, after + ")" * bool(open_lines)
        elif starts_variation:
            open_lines.append(_line_from(node))
            opening = "("
        else:
            places[node] = len(open_lines) - 1, opening, ""
            last, opening = node, ""
    return places


def _written(node: StudyNode, depth: int, before: str, after: str) -> str:
    step = f"{node.number}. {node.step}{node.mark}" if node.is_move else node.step
    return "\n".join(_wrapped(before + step, node.notes, depth)) + after


def _line_from(first: StudyNode) -> Iterator[tuple[StudyNode, bool]]:
    """Each step of a line, and (with True) the first step of each variation on it."""
    other_moves: list[StudyNode] = []
    for node in (first, *first.main_line()):
        yield node, False
        assert node.parent
        main, *others = node.parent.children
        if node is main and node.is_move:
            other_moves = others
        elif node is main:
            yield from ((other, True) for other in others)
        # Other moves wait until this one's cards and notes are written.
        if node.is_stop:
            yield from ((other, True) for other in other_moves)
            other_moves = []


def _wrapped(step: str, notes: Notes, depth: int) -> list[str]:
    indent = "  " * min(depth, DEEPEST_INDENT)
    lines = [indent + step] if step else []
    for word in () if notes == NO_NOTES else _words(notes):
        if lines and len(lines[-1]) + len(word) < WIDTH:
            lines[-1] += f" {word}"
        else:
            lines.append(f"{indent}  {word}" if step else word)
    return lines


def _words(notes: Notes) -> list[str]:
    parts = [f"[arrow {start} {end}]" for start, end in notes.arrows]
    parts += [f"[ring {spot}]" for spot in notes.rings]
    parts += [f"[answer {answer}]" for answer in notes.answers]
    if notes.question:
        parts += _guarded(f"[puzzle {quote(notes.question)}]")
    if notes.comment:
        parts = [*_guarded("{" + "".join(map(_escaped, notes.comment)) + "}"), *parts]
    return parts


def _guarded(text: str) -> list[str]:
    """Its words. Any of them may come to start a line, so none may look like quoting or the end."""
    words, has_end = text.split(" "), END in tidy(text)
    for at, word in enumerate(words):
        if word[0] in ">`" or (has_end and tidy(word) == "of"):
            words[at] = _code(word[0]) + word[1:]
    return words


def _escaped(character: str) -> str:
    return ESCAPES.get(character) or (character if character.isprintable() else _code(character))


def _code(character: str) -> str:
    return f"\\u{{{ord(character):x}}}"
