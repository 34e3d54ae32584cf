"""What an author adds to a position, and how much of it a study may hold."""

import re
from typing import NamedTuple

from flipside.core.contract import State
from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.core.limits import grouped
from flipside.core.starting import find_game
from flipside.diagrams.diagram import checked_spot

MARKS = ("!!", "!", "!?", "?!", "?", "??")
MAX_TITLE = 120
MAX_QUESTION = 200
MAX_COMMENT = 20_000
MAX_POINTERS = 64
MAX_NOTES = 100_000
"""Characters in all of a study's notes. An arrow, a ring and an answer count as `POINTER_SIZE`."""
POINTER_SIZE = 10

CONTROLS = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class Notes(NamedTuple):
    comment: str = ""
    arrows: tuple[tuple[str, str], ...] = ()
    rings: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()
    """If there are any, the position is a puzzle, and the author holds these moves to be right."""
    question: str = ""

    @property
    def size(self) -> int:
        pointers = len(self.arrows) + len(self.rings) + len(self.answers)
        return len(self.comment) + len(self.question) + POINTER_SIZE * pointers


NO_NOTES = Notes()


def checked_notes(notes: Notes, game: str, state: State) -> Notes:
    """In the one form that every format writes and reads back. Raises `Refusal`."""
    _check_pointers(notes)
    arrows = [(checked_spot(game, start), checked_spot(game, end)) for start, end in notes.arrows]
    rings = [checked_spot(game, spot) for spot in notes.rings]
    answers = [find_game(game).spell(answer) for answer in notes.answers]
    for answer in answers:
        state.play(answer)  # Refuses an illegal one in the rules' own words.
    return Notes(
        paragraphs(notes.comment, MAX_COMMENT),
        tuple(dict.fromkeys(arrow for arrow in arrows if arrow[0] != arrow[1])),
        tuple(dict.fromkeys(rings)),
        tuple(dict.fromkeys(answers)),
        one_line(notes.question, MAX_QUESTION) if answers else "",
    )


def check_sizes(notes: Notes) -> None:
    """As the notes stand, with no tidying."""
    _check_pointers(notes)
    check_length(len(notes.question), MAX_QUESTION)
    check_length(len(notes.comment), MAX_COMMENT)


def _check_pointers(notes: Notes) -> None:
    if max(len(notes.arrows) + len(notes.rings), len(notes.answers)) > MAX_POINTERS:
        raise Refusal(
            _("A position can have at most {limit} arrows, rings or answers.", limit=MAX_POINTERS)
        )


def paragraphs(text: str, most: int) -> str:
    """Without control characters, or the spaces that wrapping a line would lose."""
    text = CONTROLS.sub("", re.sub("\r\n?", "\n", text))
    text = re.sub(" ?\n ?", "\n", re.sub("[ \t]+", " ", text)).strip(" \n")
    check_length(len(text), most)
    return text


def one_line(text: str, most: int) -> str:
    return paragraphs(re.sub("[\r\n]", " ", text), most)


def check_length(length: int, most: int) -> None:
    if length > most:
        raise Refusal(
            _("That is too much text: the limit is {limit} characters.", limit=grouped(most))
        )
