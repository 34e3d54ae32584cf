"""A whole match, and who sent it, as a short code for the fragment `#record=CODE`.

A move is stored as its place among the legal moves, and chance's steps are left to the seed.
"""

from collections.abc import Iterable
from typing import NamedTuple

from flipside.core.bits import BitReader, BitWriter
from flipside.core.contract import CHANCE
from flipside.core.envelope import SYMBOL_BITS, seal, unseal
from flipside.core.errors import BadRecord
from flipside.core.limits import MAX_STEPS
from flipside.core.match import Match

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


def encode(
    match: Match,
    *,
    identity: str = "",
    sender: int | None = None,
    seats: Iterable[str] = (),
    marks: Iterable[str] = (),
    challenge: bool = False,
) -> str:
    """The code: lower-case letters and digits."""
    link = Link(match, identity, sender, tuple(seats), tuple(sorted(marks)), challenge)
    _check_seats(link)
    out = BitWriter()
    _write_match(out, match)
    out.text(identity)
    out.number(0 if sender is None else sender + 1)
    out.texts(link.seats)
    out.texts(link.marks)
    out.fixed(challenge, 1)
    return seal(out.bits())


def decode(text: str | bytes) -> Link:
    """What a code holds, given alone or within a pasted link. Raises `BadRecord`."""
    source = BitReader(unseal(text))
    try:
        match = _read_match(source)
        identity = source.text()
        sender = source.number() - 1
        seats, marks, challenge = source.texts(), source.texts(), bool(source.fixed(1))
        link = Link(match, identity, None if sender < 0 else sender, seats, marks, challenge)
        _check_seats(link)
        if len(source.rest()) >= SYMBOL_BITS or "1" in source.rest():
            raise ValueError("It goes on after the game's end.")
    except UnicodeDecodeError:
        raise BadRecord("This link cannot be opened. Some text in it is garbled.") from None
    except ValueError as error:
        raise BadRecord(f"This link cannot be opened. {error}") from None
    return link


def _check_seats(link: Link) -> None:
    players = link.match.players
    if len(link.seats) not in (0, players) or not 0 <= (link.sender or 0) < players:
        raise ValueError("Its seats do not fit its game.")


def _write_match(out: BitWriter, match: Match) -> None:
    out.text(match.game.id)
    out.number(match.players)
    out.texts(match.options)
    out.signed(match.seed)
    out.texts([_shortened(name) for name in match.names])
    out.number(match.rules)
    out.texts(match.stacked)
    scripted = any(
        played.mover == CHANCE and played.step != match.dealt_in(played.before)
        for played in match.history
    )
    out.fixed(scripted, 1)
    out.number(len(match.history))
    for played in match.history:
        if scripted or played.mover != CHANCE:
            out.choice(played.step, played.before.moves())


def _read_match(source: BitReader) -> Match:
    match = Match(
        source.text(),
        source.number(),
        source.texts(),
        source.signed(),
        names=source.texts(),
        rules=source.number(),
        stacked=source.texts(),
        deal=False,
    )
    scripted = source.fixed(1)
    step_count = source.number()
    if step_count > MAX_STEPS:
        raise ValueError(f"A game can have at most {MAX_STEPS:,} steps.")
    for _ in range(step_count):
        state = match.state
        dealt = state.mover == CHANCE and not scripted
        match.append(match.dealt_in(state) if dealt else source.choice(state.moves()))
    match.deal()
    return match


def _shortened(name: str) -> str:
    while len(name.encode("utf-8", "surrogatepass")) > MAX_NAME_BYTES:
        name = name[:-1]
    return name
