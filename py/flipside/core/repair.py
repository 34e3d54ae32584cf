"""Undoes what chat apps and email do to a text made of lines: quoting, chatter and wrapping.

It knows no format. A parser says what its first and last lines and its fields look like, and
gets back clean lines that still carry their numbers.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import NamedTuple

from flipside.core.errors import BadRecord, IllegalMove, Refusal
from flipside.core.language import _
from flipside.core.limits import MAX_STEPS, grouped, too_many_steps
from flipside.core.pasted import plain_text
from flipside.core.quoting import is_unclosed
from flipside.core.typed import DOUBLE_QUOTES, tidy
from flipside.core.words import quoted

WRAPPING = DOUBLE_QUOTES + "'‘’`.,!() "
"""What a sentence or a chat app puts around a whole text."""
ANY_FIELD = re.compile(r"(game|title) ?:")
MAX_LINES = 2 * MAX_STEPS
MAX_LINE_LENGTH = 2_000
MAX_PIECES = 4
"""How many lines one wrapped step may be spread over."""


class Line(NamedTuple):
    number: int
    text: str

    @property
    def tidy(self) -> str:
        return tidy(self.text)

    @property
    def bare(self) -> str:
        """Tidy, and without the punctuation around it: for matching a line of fixed words."""
        return self.tidy.strip(WRAPPING).replace(" :", ":")

    @property
    def value(self) -> "Line":
        """What follows a field's colon."""
        return Line(self.number, re.sub("^[^:：]*.?", "", self.text).strip())

    def fault(self, cause: object) -> BadRecord:
        # Translators: {cause} is one or more whole sentences.
        return BadRecord(_("Something is wrong at line {n}. {cause}", n=self.number, cause=cause))


@contextmanager
def blaming(line: Line) -> Iterator[None]:
    """Turns any refusal into a `BadRecord` that names the line."""
    try:
        yield
    except Refusal as refusal:
        raise line.fault(refusal) from None


def said_lines(pasted: str | bytes, longest: int = MAX_LINE_LENGTH) -> list[Line]:
    """The lines that say something, without an email's quoting or a chat's code fence."""
    lines: list[Line] = []
    for number, written in enumerate(plain_text(pasted).split("\n"), 1):
        said = written.strip().lstrip("> ").strip()
        if said and said not in ("```", "```text"):
            line = Line(number, said)
            if len(said) > longest:
                limit = grouped(longest)
                raise line.fault(_("A line has at most {limit} characters.", limit=limit))
            if len(lines) >= MAX_LINES:
                raise line.fault(too_many_steps())
            lines.append(line)
    return lines


def without_chat(
    lines: list[Line], title: str, field: re.Pattern[str], end: str
) -> tuple[list[Line], list[Line]]:
    """The lines from the title and its version to the words `end`, and the lines below those.

    Chat may share the title's line or the end's. Without a title or an end, nothing is cut there.
    """
    said = [line.bare for line in lines]
    versioned = re.compile(rf"\b{title.lower()} [0-9]+$")
    titles = [(at, found[0]) for at, text in enumerate(said) if (found := versioned.search(text))]
    # Chat may mention a title too, but only a real one has a field below it.
    real = [(at, text) for at, text in titles if field.match("".join(said[at + 1 : at + 2]))]
    if not titles:
        return lines, []
    first, words = (real or titles)[0]
    kept = [Line(lines[first].number, words)]
    ending = re.compile(rf"{re.escape(end)}\b(?!.*[{DOUBLE_QUOTES}]$)")
    for at in range(first + 1, len(lines)):
        if said[at] == end or ending.match(lines[at].tidy):
            _refuse_a_second(lines, title, range(first, at))
            return [*kept, Line(lines[at].number, end)], lines[at + 1 :]
        kept.append(lines[at])
    return kept, []


def _refuse_a_second(lines: list[Line], title: str, first: range) -> None:
    """Another text of any kind is no chat, to be passed over. Its title begins as this one does."""
    any_title = re.compile(rf"\b{title.lower().split()[0]} \w+ [0-9]+$")
    for at, (line, below) in enumerate(pairwise(lines)):
        if at not in first and any_title.search(line.bare) and ANY_FIELD.match(below.tidy):
            second = lines[max(at, first.start)]
            raise second.fault(_("A second game starts here. Give one at a time."))


def unwrapped_fields(header: Sequence[Line], field: re.Pattern[str]) -> list[Line]:
    """A line for each field, with those that were wrapped joined again."""
    whole: list[Line] = []
    for line in header:
        if whole and field.match(whole[-1].tidy) and _runs_on(whole[-1].value, line, field):
            whole[-1] = Line(whole[-1].number, f"{whole[-1].text} {line.text}")
            if len(whole[-1].value.text) > MAX_LINE_LENGTH:
                raise whole[-1].fault(_("This field does not end."))
        else:
            whole.append(line)
    return whole


def _runs_on(value: Line, following: Line, field: re.Pattern[str]) -> bool:
    if is_unclosed(value.text):
        return True
    if field.match(following.tidy):
        return False
    is_long = len(value.text) > 20
    ends_long_value = is_long and (following.text.isdigit() or len(following.text) == 1)
    return not value.text or value.tidy.endswith((",", "-", "/")) or ends_long_value


def play_lines(lines: Sequence[Line], play: Callable[[str], object]) -> None:
    """Calls `play` with each step, which stands on one line or was wrapped over several."""
    done = 0
    while done < len(lines):
        done += _play_first(lines[done : done + MAX_PIECES], play)


def _play_first(lines: Sequence[Line], play: Callable[[str], object]) -> int:
    """Returns how many lines the first step took."""
    refusals = []
    for count in range(1, len(lines) + 1):
        try:
            play(" ".join(line.text for line in lines[:count]))
        except IllegalMove as refusal:
            refusals.append(refusal)
        else:
            return count
    step = quoted(lines[0].text)
    # Translators: {cause} is one or more whole sentences.
    raise lines[0].fault(_("{step} cannot be played: {cause}", step=step, cause=refusals[0]))
