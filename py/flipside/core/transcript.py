"""The record format: a title, a header, one step a line, and a last line.

This is the strict grammar. What pasting does to a record is undone first, by `repair.py`.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from flipside.core.contract import Game, State
from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.core.limits import MAX_SEED_DIGITS, MAX_STEPS, too_many_steps
from flipside.core.quoting import quote, unquote
from flipside.core.repair import (
    Line,
    blaming,
    play_lines,
    said_lines,
    unwrapped_fields,
    without_chat,
)
from flipside.core.resignation import Resignation
from flipside.core.setup import Setup, check_name, check_seat, checked_stack
from flipside.core.starting import check_players, checked_options, checked_rules, find_game, start
from flipside.core.words import quoted

VERSION = 2
"""The latest. Version 1 is still written for every match with no position or resignation."""
TITLE = "Flipside record"
STEPS = "steps:"
END = "end of record"

_FIELDS = r"game|rules|players|options|seed|position|(?:name|resigned) \d{1,3}|stacked \d{1,5}"


def field_pattern(extra: Sequence[str] = ()) -> re.Pattern[str]:
    """Matches the start of a header's line: a record's field, or another format's `extra` one."""
    return re.compile(f"({'|'.join([_FIELDS, *extra])}) ?:")


FIELD = field_pattern()


class Replayer(Protocol):
    """What a transcript needs of a match."""

    game: Game
    state: State

    def append(self, step: str) -> None: ...

    def resign(self, seat: int, after: int | None = None) -> None: ...

    def deal(self) -> None: ...


class Transcript(NamedTuple):
    """A record that has been read, and whose steps are still to be checked against the rules."""

    setup: Setup
    steps: list[Line]
    resigned: list[tuple[Resignation, Line]]
    end: Line
    below: list[Line]

    def replay(self, match: Replayer) -> None:
        """Bring a match that has only been set up to where the record ends."""
        spell = match.game.spell
        play_lines(self.steps, lambda step: match.append(spell(step)))
        for resignation, line in self.resigned:
            with blaming(line):
                match.resign(*resignation)
        with blaming(self.end):
            match.deal()
        # Chat below a record is passed over, but a move that was added there must not be lost.
        if self.below and spell(self.below[0].text) in match.state.moves():
            raise self.below[0].fault(_out_of_order(self.below[0].text, END))


def write(setup: Setup, steps: Sequence[str], resigned: Sequence[Resignation]) -> str:
    version = 2 if resigned or setup.position else 1
    lines = [f"{TITLE} {version}", *header_lines(setup, resigned), STEPS, *steps, END]
    return "\n".join([*lines, ""])


def header_lines(setup: Setup, resigned: Sequence[Resignation] = ()) -> list[str]:
    lines = [f"game: {setup.game}", f"rules: {setup.rules}", f"players: {setup.players}"]
    if setup.options:
        lines.append(f"options: {', '.join(setup.options)}")
    if setup.position:
        lines.append(f"position: {setup.position}")
    lines.append(f"seed: {setup.seed}")
    lines += [f"name {seat}: {quote(name)}" for seat, name in enumerate(setup.names)]
    lines += [f"stacked {place}: {quote(key)}" for place, key in enumerate(setup.stacked)]
    return lines + [f"resigned {seat}: {step_count}" for seat, step_count in resigned]


def read(text: str | bytes) -> Transcript:
    """Raises `BadRecord`, naming the line and the cause."""
    lines, below = without_chat(said_lines(text), TITLE, FIELD, END)
    title, *lines = lines or [Line(1, "")]
    check_title(title, TITLE, VERSION)
    header, steps = _sections(title, lines)
    setup, fields = read_header(title, header)
    return Transcript(setup, steps, read_resigned(fields), lines[-1], below)


def read_header(
    title: Line, header: Sequence[Line], extra: Sequence[str] = ()
) -> tuple[Setup, dict[str, Line]]:
    """The set-up, and each field's value as it was written."""
    field = field_pattern(extra)
    fields = _fields(unwrapped_fields(header, field), field)
    return _setup(title, fields), fields


def _fields(header: Sequence[Line], field: re.Pattern[str]) -> dict[str, Line]:
    fields: dict[str, Line] = {}
    for line in header:
        found = field.match(line.tidy)
        if not found:
            raise line.fault(_("{text} is not a known field.", text=quoted(line.text)))
        if (key := found[1]) in fields:
            earlier = fields[key].number
            raise line.fault(_('"{field}" was already given on line {n}.', field=key, n=earlier))
        fields[key] = line.value
    return fields


def _setup(title: Line, fields: dict[str, Line]) -> Setup:
    for key in ("game", "rules", "players", "seed"):
        if key not in fields:
            raise title.fault(_('The header below it has no "{field}:" line.', field=key))
    with blaming(fields["game"]):
        game = find_game(fields["game"].tidy)
    with blaming(fields["players"]):
        players = _number(fields["players"])
        check_players(game, players)
    with blaming(chosen := fields.get("options", Line(title.number, ""))):
        options = checked_options(game, chosen.tidy.replace("- ", "-").replace(",", " ").split())
    with blaming(fields["seed"]):
        seed = _number(fields["seed"])
    with blaming(fields["rules"]):
        rules = checked_rules(game, _number(fields["rules"]))
    position = None
    if "position" in fields:
        with blaming(written := fields["position"]):
            state = start(game.id, players, options, rules=rules, position=written.text)
            position = state.position_text()
    keys = [_unquoted(key) for key in _numbered(fields, "stacked").values()]
    with blaming(title):
        stacked = checked_stack(keys)
    return Setup(game.id, players, options, seed, _names(fields, players), rules, stacked, position)


def read_resigned(fields: dict[str, Line]) -> list[tuple[Resignation, Line]]:
    """In the order that they happened."""
    resigned = []
    for seat, line in _numbered(fields, "resigned").items():
        with blaming(line):
            resigned.append((Resignation(seat, _number(line)), line))
    return sorted(resigned, key=lambda each: (each[0].step_count, each[1].number))


def check_title(line: Line, title: str, latest: int) -> None:
    found = re.fullmatch(f"{title.lower()} ([1-9][0-9]{{0,8}})", line.bare)
    if not line.text:
        raise line.fault(_("A game was expected, but here is nothing."))
    if not found:
        raise line.fault(
            _(
                'A game starts with the line "{title}", but here is {text}.',
                title=f"{title} 1",
                text=quoted(line.text),
            )
        )
    if int(found[1]) > latest:
        raise line.fault(_("It is from a newer version of Flipside. Update to read it."))


def _sections(title: Line, lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The header's lines, and the steps' lines."""
    last = lines[-1] if lines else title
    if last.text != END:
        raise last.fault(
            _(
                'It was cut off or changed: it ends with {text}, not "{end}".',
                text=quoted(last.text),
                end=END,
            )
        )
    first = next((at + 1 for at, line in enumerate(lines) if line.bare == STEPS), None)
    if first is None:
        stray = next(line for line in lines if not FIELD.match(line.tidy))
        raise stray.fault(_out_of_order(STEPS, stray.text))
    steps = lines[first:-1]
    if len(steps) > MAX_STEPS:
        raise steps[MAX_STEPS].fault(too_many_steps())
    return lines[: first - 1], steps


def _out_of_order(first: str, second: str) -> str:
    return _('The line "{first}" must come before {second}.', first=first, second=quoted(second))


def _names(fields: dict[str, Line], players: int) -> tuple[str, ...]:
    names = {}
    for seat, line in _numbered(fields, "name").items():
        names[seat] = _unquoted(line)
        with blaming(line):
            check_name(names[seat])
            check_seat(seat, players)
    return tuple(names.get(seat, "") for seat in range(players if names else 0))


def _number(value: Line) -> int:
    digits = value.tidy.replace(" ", "")
    if not re.fullmatch(f"[-+]?[0-9]{{1,{MAX_SEED_DIGITS}}}", digits):
        raise Refusal(
            _(
                "{text} is not a whole number of at most {limit} digits.",
                text=quoted(value.text),
                limit=MAX_SEED_DIGITS,
            )
        )
    return int(digits)


def _numbered(fields: dict[str, Line], kind: str) -> dict[int, Line]:
    """The values of "name 0", "name 1" and so on, in order."""
    found = {int(key[len(kind) :]): value for key, value in fields.items() if key.startswith(kind)}
    return dict(sorted(found.items()))


def _unquoted(value: Line) -> str:
    with blaming(value):
        return unquote(value.text)
