"""A whole match, and who sent it, as a short code for the fragment `#record=CODE`.

A move is stored as its place among the legal moves, and chance's steps are left to the seed.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from flipside.core.bits import BitReader, BitWriter, garbled
from flipside.core.contract import CHANCE
from flipside.core.envelope import SYMBOL_BITS, contents, seal
from flipside.core.errors import BadRecord, Refusal
from flipside.core.language import _
from flipside.core.limits import MAX_STEPS, too_many_steps
from flipside.core.match import Match
from flipside.core.setup import Setup
from flipside.core.words import quoted

MAX_NAME_BYTES = 120
"""Longer names are shortened, so that six of them cannot make a link too long to send."""


class Link(NamedTuple):
    match: Match
    identity: str = ""
    """The same in every link of one game, so that a newer link can update an older."""
    sender: int | None = None
    """The seat of whoever made the link, if they were playing."""
    seats: tuple[str, ...] = ()
    """Who sits where, as the sender's page had it; or nothing."""
    marks: tuple[str, ...] = ()
    challenge: bool = False
    """Whether the reader is to play this deal afresh, and beat the sender's result."""
    numbers: tuple[int, ...] = ()
    """For each seat, the number that a person with no name goes by; or nothing."""


def encode(
    match: Match,
    *,
    identity: str = "",
    sender: int | None = None,
    seats: Iterable[str] = (),
    marks: Iterable[str] = (),
    challenge: bool = False,
    numbers: Iterable[int] = (),
) -> str:
    """The code: lower-case letters and digits."""
    link = Link(
        match, identity, sender, tuple(seats), tuple(sorted(marks)), challenge, tuple(numbers)
    )
    _check_seats(link)
    out = BitWriter()
    version = 2 if match.position or match.resigned or link.numbers else 1
    _write_match(out, match, version)
    out.text(identity)
    out.number(0 if sender is None else sender + 1)
    out.texts(link.seats)
    out.texts(link.marks)
    out.fixed(challenge, 1)
    if version > 1:
        out.numbers(link.numbers)
    return seal(out.bits(), version)


def address(match: Match, site: str) -> str:
    """To step through a finished match, or to play on as the seat that is to move."""
    if not isinstance(site, str) or not site.strip().lower().startswith(("http://", "https://")):
        raise ValueError(f"Give the site's whole address, from https://, not {quoted(site)}.")
    folder = re.split("[#?]", site.strip())[0].removesuffix("index.html").rstrip("/")
    return f"{folder}/#view={'replay' if match.is_over else 'play'}&record={encode(match)}"


def decode(text: str | bytes) -> Link:
    """What a code holds, given alone or within a pasted link. Raises `BadRecord`."""
    bits, version = contents(text)
    source = BitReader(bits)
    try:
        match = _read_match(source, version)
        identity = source.text()
        sender = source.number() - 1
        seats, marks, challenge = source.texts(), source.texts(), bool(source.fixed(1))
        numbers = source.numbers() if version > 1 else ()
        link = Link(
            match, identity, None if sender < 0 else sender, seats, marks, challenge, numbers
        )
        _check_seats(link)
        if len(source.rest()) >= SYMBOL_BITS or "1" in source.rest():
            raise garbled()
    except Refusal as refusal:
        # Translators: {cause} is one or more whole sentences.
        raise BadRecord(_("This link cannot be opened. {cause}", cause=refusal)) from None
    return link


def _check_seats(link: Link) -> None:
    players = link.match.players
    lists_fit = {len(link.seats), len(link.numbers)} <= {0, players}
    if not lists_fit or min(link.numbers, default=0) < 0 or not 0 <= (link.sender or 0) < players:
        raise Refusal(_("Its seats do not fit its game."))


def write_set_up(out: BitWriter, match: Match, version: int) -> None:
    out.text(match.game.id)
    out.number(match.players)
    out.texts(match.options)
    out.signed(match.seed)
    out.texts([_shortened(name) for name in match.names])
    out.number(match.rules)
    out.texts(match.stacked)
    if version > 1:
        out.text(match.position or "")


def _write_match(out: BitWriter, match: Match, version: int) -> None:
    write_set_up(out, match, version)
    scripted = any(
        played.mover == CHANCE and played.step != match.dealt_in(played.before)
        for played in match.history
    )
    out.fixed(scripted, 1)
    out.number(len(match.history))
    for played in match.history:
        if scripted or played.mover != CHANCE:
            out.choice(played.step, played.before.moves())
    if version > 1:
        out.number(len(match.resigned))
        for seat, step_count in match.resigned:
            out.number(seat)
            out.number(step_count)


def read_set_up(source: BitReader, version: int) -> Match:
    """A match with no steps yet, not even chance's."""
    setup = Setup(
        source.text(),
        source.number(),
        source.texts(),
        source.signed(),
        names=source.texts(),
        rules=source.number(),
        stacked=source.texts(),
        position=source.text() or None if version > 1 else None,
    )
    return Match.from_setup(setup)


def _read_match(source: BitReader, version: int) -> Match:
    match = read_set_up(source, version)
    scripted = source.fixed(1)
    step_count = source.number()
    if step_count > MAX_STEPS:
        raise Refusal(too_many_steps())
    for _step in range(step_count):
        state = match.state
        dealt = state.mover == CHANCE and not scripted
        match.append(match.dealt_in(state) if dealt else source.choice(state.moves()))
    for _resignation in range(source.number() if version > 1 else 0):
        match.resign(source.number(), after=source.number())
    match.deal()
    return match


def _shortened(name: str) -> str:
    while len(name.encode("utf-8", "surrogatepass")) > MAX_NAME_BYTES:
        name = name[:-1]
    return name
