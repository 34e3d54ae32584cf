"""A match as readable text: a title, a header, one step a line, and a last line."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from flipside.core.errors import BadRecord, IllegalMove
from flipside.core.limits import MAX_SEED_DIGITS, MAX_STEPS
from flipside.core.match import Match, check_name
from flipside.core.pasted import DOUBLE_QUOTES, plain_text
from flipside.core.quoting import is_unclosed, quote, unquote
from flipside.core.registry import check_players, checked_options, find_game
from flipside.core.words import counted, quoted

VERSION = 1
TITLE = "Flipside record"
STEPS = "steps:"
END = "end of record"

FIELD = re.compile(r"(game|rules|players|options|seed|name \d{1,3}|stacked \d{1,5}) ?:")
DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
WRAPPING = DOUBLE_QUOTES + "'‘’`.,!() "
"""What a sentence or a chat app puts around a whole record."""
MAX_LINES = 2 * MAX_STEPS
MAX_LINE_LENGTH = 2_000
MAX_PIECES = 4
"""How many lines one wrapped step may be spread over."""


class Line(NamedTuple):
    number: int
    text: str

    @property
    def tidy(self) -> str:
        return " ".join(self.text.lower().translate(DASHES).split())

    def fault(self, cause: object) -> BadRecord:
        return BadRecord(f"The record fails at line {self.number}. {cause}")


def write_record(match: Match) -> str:
    lines = [
        f"{TITLE} {VERSION}",
        f"game: {match.game.id}",
        f"rules: {match.rules}",
        f"players: {match.players}",
    ]
    if match.options:
        lines.append(f"options: {', '.join(match.options)}")
    lines.append(f"seed: {match.seed}")
    lines += [f"name {seat}: {quote(name)}" for seat, name in enumerate(match.names)]
    lines += [f"stacked {place}: {quote(key)}" for place, key in enumerate(match.stacked)]
    return "\n".join([*lines, STEPS, *match.steps, END, ""])


def read_record(text: str | bytes) -> Match:
    """The match in a record. Raises `BadRecord`, naming the line and the cause."""
    title, *lines = _lines(plain_text(text)) or [Line(1, "")]
    _check_title(title)
    header, steps = _sections(title, lines)
    match = _set_up(title, _fields(header))
    done = 0
    while done < len(steps):
        done += _replay(match, steps[done : done + MAX_PIECES])
    with _blaming(lines[-1]):
        match.deal()
    return match


def _lines(text: str) -> list[Line]:
    """The lines that say something, without an email's quoting or a chat's code fence."""
    lines: list[Line] = []
    for number, written in enumerate(text.split("\n"), 1):
        said = written.strip().lstrip("> ").strip()
        if said and said not in ("```", "```text"):
            line = Line(number, said)
            if len(said) > MAX_LINE_LENGTH:
                raise line.fault(f"A line has at most {MAX_LINE_LENGTH:,} characters.")
            if len(lines) >= MAX_LINES:
                raise line.fault(f"A game can have at most {MAX_STEPS:,} steps.")
            lines.append(line)
    return lines


def _check_title(line: Line) -> None:
    words, _, version = line.tidy.strip(WRAPPING).rpartition(" ")
    if words != TITLE.lower() or not re.fullmatch("[1-9][0-9]{0,8}", version):
        found = quoted(line.text) if line.text else "nothing"
        raise line.fault(f'A record starts with the line "{TITLE} {VERSION}", but here is {found}.')
    if int(version) > VERSION:
        raise line.fault(
            f"It is in version {version} of the format, from a newer Flipside. Update to read it."
        )


def _sections(title: Line, lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The header's lines, and the steps' lines."""
    said = [line.tidy.strip(WRAPPING).replace(" :", ":") for line in lines]
    if END not in said:
        last = lines[-1] if lines else title
        raise last.fault(
            f'It was cut off or changed: it ends with {quoted(last.text)}, not "{END}".'
        )
    end = said.index(END)
    for line, rest in zip(lines[end + 1 :], said[end + 1 :], strict=True):
        if rest:
            raise line.fault(f'Nothing may follow "{END}", but here is {quoted(line.text)}.')
    if STEPS not in said[:end]:
        stray = next(line for line in lines if not FIELD.match(line.tidy))
        raise stray.fault(f'The line "{STEPS}" must come before {quoted(stray.text)}.')
    first = said.index(STEPS) + 1
    if end - first > MAX_STEPS:
        raise lines[first + MAX_STEPS].fault(f"A game can have at most {MAX_STEPS:,} steps.")
    return lines[: first - 1], lines[first:end]


def _fields(header: list[Line]) -> dict[str, Line]:
    """Each field's value, with wrapped lines joined again."""
    fields: dict[str, Line] = {}
    key = ""
    for line in header:
        found = FIELD.match(line.tidy)
        if key and (is_unclosed(fields[key].text) or (not found and _runs_on(fields[key], line))):
            joined = f"{fields[key].text} {line.text}".lstrip()
            if len(joined) > MAX_LINE_LENGTH:
                raise fields[key].fault("This field does not end.")
            fields[key] = Line(fields[key].number, joined)
        elif not found:
            raise line.fault(f"{quoted(line.text)} is not a field that a record has.")
        elif (key := found[1]) in fields:
            raise line.fault(f'"{key}" was already given on line {fields[key].number}.')
        else:
            fields[key] = Line(line.number, line.text.partition(":")[2].strip())
    return fields


def _runs_on(value: Line, following: Line) -> bool:
    long_number = len(value.text) > 20 and following.text.isdigit()
    return not value.text or value.tidy.endswith((",", "-")) or long_number


def _set_up(title: Line, fields: dict[str, Line]) -> Match:
    for key in ("game", "rules", "players", "seed"):
        if key not in fields:
            raise title.fault(f'The header below it has no "{key}:" line.')
    with _blaming(fields["game"]):
        game = find_game(fields["game"].tidy)
    with _blaming(fields["players"]):
        players = _number(fields["players"])
        check_players(game, players)
    with _blaming(chosen := fields.get("options", Line(title.number, ""))):
        listed = chosen.tidy.replace("- ", "-").replace(",", " ")
        options = checked_options(game, listed.split())
    with _blaming(fields["seed"]):
        seed = _number(fields["seed"])
    names = _numbered(fields, "name")
    for seat, name in names.items():
        with _blaming(name):
            check_name(name.text)
            if seat >= players:
                raise ValueError(f"The game has {counted(players, 'seat')}, numbered from 0.")
    with _blaming(fields["rules"]):
        return Match(
            game.id,
            players,
            options,
            seed,
            names=[names[s].text if s in names else "" for s in range(players if names else 0)],
            stacked=[key.text for key in _numbered(fields, "stacked").values()],
            rules=_number(fields["rules"]),
            deal=False,
        )


def _number(value: Line) -> int:
    digits = value.tidy.replace(" ", "")
    if not re.fullmatch(f"[-+]?[0-9]{{1,{MAX_SEED_DIGITS}}}", digits):
        raise ValueError(
            f"{quoted(value.text)} is not a whole number of at most {MAX_SEED_DIGITS} digits."
        )
    return int(digits)


def _numbered(fields: dict[str, Line], kind: str) -> dict[int, Line]:
    """The unquoted values of "name 0", "name 1" and so on, in order."""
    values = {}
    for key, value in fields.items():
        if key.startswith(kind):
            with _blaming(value):
                values[int(key.removeprefix(kind))] = Line(value.number, unquote(value.text))
    return dict(sorted(values.items()))


def _replay(match: Match, lines: list[Line]) -> int:
    """Make the step on the first line, or wrapped over several. Returns how many it took."""
    refusals = []
    for count in range(1, len(lines) + 1):
        try:
            match.append(match.game.spell(" ".join(line.text for line in lines[:count])))
        except IllegalMove as refusal:
            refusals.append(refusal)
        else:
            return count
    raise lines[0].fault(f"{quoted(lines[0].text)} cannot be played: {refusals[0]}")


@contextmanager
def _blaming(line: Line) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise line.fault(error) from None
