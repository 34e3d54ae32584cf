"""One invitation for a whole table: a secret, the set-up, and the keys that are known so far."""

from __future__ import annotations

import json
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from flipside.ai.scale import LEVELS
from flipside.core.bits import BitReader, BitWriter
from flipside.core.clock import Clock, read_clock
from flipside.core.envelope import seal, unseal
from flipside.core.errors import BadRecord, Refusal
from flipside.core.language import _
from flipside.core.match import Match
from flipside.core.setup import Setup
from flipside.core.starting import find_game
from flipside.manifests import MANIFESTS
from flipside.online.first_format import first_format_identity
from flipside.online.statements import VERSION, tidy_name
from flipside.relays.reading import is_key, is_secret

OPEN = "online"
"""A seat for whoever comes."""
SECRET_DIGITS = 32
KEY_DIGITS = 64
SEED_DIGITS = 12
CLOCK, STRANGERS = "clock=", "strangers"


class OldInvitation(BadRecord):
    def __init__(self, identity: str) -> None:
        super().__init__(_("This invitation is from an older Flipside. Ask for a new one."))
        self.identity = identity
        """The game's id, in the library of anyone who had joined it."""


def can_play_online(game: str) -> bool:
    """A seed would show every player the deal, so a game of chance needs a hidden one."""
    return bool(MANIFESTS[game].deal) or not find_game(game).has_chance


class Invitation(NamedTuple):
    secret: str
    game: str
    rules: int
    options: tuple[str, ...]
    position: str
    host: str
    """The key that hands out the open seats. It need not sit."""
    seats: tuple[str, ...]
    """For each seat: a person's public key, a level of the computer, or `OPEN`."""
    names: tuple[str, ...]
    """What to call each seat until its player has spoken. Nothing is derived from these."""
    clock: Clock | None = None
    among_strangers: bool = False

    @staticmethod
    def to(
        match: Match, seats: Sequence[str], host: str, secret: str, clock: Clock | None = None
    ) -> Invitation:
        """To a game with the set-up of `match`, but for its seed. `secret` is random hex."""
        if not can_play_online(match.game.id):
            raise Refusal(_("This game cannot be played online."))
        return Invitation(
            secret[:SECRET_DIGITS],
            match.game.id,
            match.rules,
            match.options,
            match.position or "",
            host,
            tuple(seats),
            tuple(map(tidy_name, match.names or ("",) * match.players)),
            clock,
        )

    @property
    def _terms(self) -> tuple[str, ...]:
        """The game's options, and then the table's own."""
        clock = [f"{CLOCK}{self.clock}"] if self.clock else []
        return (*self.options, *clock, *[STRANGERS] * self.among_strangers)

    def derive(self, purpose: str) -> str:
        """64 hex digits that only holders of this very invitation can work out."""
        table = self.game, self.rules, self._terms, self.position, self.host, self.seats
        said = json.dumps(["flipside", purpose, self.secret, *table], separators=(",", ":"))
        return sha256(said.encode()).hexdigest()

    @property
    def identity(self) -> str:
        """The game's id in every player's library, and in its links."""
        return self.derive("identity")[:12]

    @property
    def setup(self) -> Setup:
        """The seed deals nothing. It only tells this game's record from others."""
        seed = int(self.derive("seed")[:SEED_DIGITS], 16)
        players, position = len(self.seats), self.position or None
        return Setup(self.game, players, self.options, seed, (), self.rules, (), position)

    @property
    def inviter(self) -> str | None:
        """The host, unless every seat is given already, as in a rematch."""
        return self.host if OPEN in self.seats else None

    def from_host_named(self, name: str) -> Invitation:
        """The same invitation, which says whose it is before any relay is asked."""
        pairs = zip(self.seats, self.names, strict=True)
        names = [tidy_name(name) if sitter == self.host else old for sitter, old in pairs]
        return self._replace(names=tuple(names))

    def rematch(self, seats: Sequence[str], names: Sequence[str]) -> Invitation:
        """The next game, with everyone one seat on. Every device works out the same one."""
        order = [*range(1, len(seats)), 0]
        head_start = find_game(self.game).head_start_after(self.position or None, order)
        return self._replace(
            secret=self.derive("rematch")[:SECRET_DIGITS],
            position=head_start or self.position,
            host=next(filter(is_key, seats)),
            seats=tuple(seats[seat] for seat in order),
            names=tuple(names[seat] for seat in order),
        )

    def code(self) -> str:
        return seal(self._written("join").bits())

    def _written(self, mark: str) -> BitWriter:
        out = BitWriter()
        out.text(mark)
        out.number(VERSION)
        out.fixed(int(self.secret, 16), 4 * SECRET_DIGITS)
        out.text(self.game)
        out.number(self.rules)
        out.texts(self._terms)
        out.text(self.position)
        out.fixed(int(self.host, 16), 4 * KEY_DIGITS)
        out.texts(self.names)
        for sitter in self.seats:
            out.fixed(is_key(sitter), 1)
            if not is_key(sitter):
                out.text("" if sitter == OPEN else sitter)
                continue
            out.fixed(sitter == self.host, 1)
            if sitter != self.host:
                out.fixed(int(sitter, 16), 4 * KEY_DIGITS)
        return out


def seat_code(invitation: Invitation, secret: str) -> str:
    """The invitation with one player's signing key: whoever has it has that seat."""
    out = invitation._written("seat")
    out.fixed(int(secret, 16), 4 * KEY_DIGITS)
    return seal(out.bits())


def read_invitation(code: str) -> Invitation:
    """Raises `BadRecord`, saying whether the code is cut off, damaged, older or newer."""
    return _read(code, "join")[0]


def read_seat_code(code: str) -> tuple[Invitation, str]:
    """The invitation and the signing key. Raises `BadRecord`."""
    return _read(code, "seat")


def _read(code: str, mark: str) -> tuple[Invitation, str]:
    source = BitReader(unseal(code, mark))
    try:
        if source.text() != mark:
            raise ValueError("This is another kind of link.")
        version = source.number()
        old = first_format_identity(code) if version < VERSION else ""
        invitation = _read_fields(source) if version == VERSION else None
        if invitation and _is_playable_here(invitation):
            _check(invitation)
            secret = _digits(source, KEY_DIGITS) if mark == "seat" else ""
            if secret and not is_secret(secret):
                raise ValueError("That key cannot sign.")
            return invitation, secret
    except ValueError:
        raise BadRecord(_("This invitation is damaged. Ask for it again.")) from None
    if old:
        raise OldInvitation(old)
    raise BadRecord(_("This game needs a newer Flipside. Reload the page to update."))


def _digits(source: BitReader, count: int) -> str:
    return f"{source.fixed(4 * count):0{count}x}"


def _read_fields(source: BitReader) -> Invitation:
    secret, game, rules = _digits(source, SECRET_DIGITS), source.text(), source.number()
    terms, position, host = source.texts(), source.text(), _digits(source, KEY_DIGITS)
    names = tuple("" if STRANGERS in terms else tidy_name(name) for name in source.texts())

    def sitter() -> str:
        if source.fixed(1):
            return host if source.fixed(1) else _digits(source, KEY_DIGITS)
        return source.text() or OPEN

    seats = tuple(sitter() for _name in names)
    options = tuple(term for term in terms if not term.startswith((CLOCK, STRANGERS)))
    clock = read_clock(",".join(term[len(CLOCK) :] for term in terms if term.startswith(CLOCK)))
    table = secret, game, rules, options, position, host, seats, names
    return Invitation(*table, clock, STRANGERS in terms)


def _is_playable_here(invitation: Invitation) -> bool:
    game = invitation.game
    is_known = game in MANIFESTS and can_play_online(game)
    return is_known and invitation.rules <= len(find_game(game).editions)


def _check(invitation: Invitation) -> None:
    seats = invitation.seats
    keys = list(filter(is_key, seats))
    is_known = all(sitter in (*keys, *LEVELS, OPEN) for sitter in seats)
    if not is_known or len(set(keys)) < len(keys) or len(keys) + seats.count(OPEN) < 2:
        raise ValueError("Its seats make no table.")
    Match.from_setup(invitation.setup)
