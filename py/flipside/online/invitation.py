"""One invitation for a whole table: a secret, the set-up, and the keys that are known so far."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import NamedTuple

from flipside.ai.scale import LEVELS
from flipside.core.bits import BitReader, BitWriter
from flipside.core.envelope import seal, unseal
from flipside.core.errors import BadRecord
from flipside.core.language import _
from flipside.core.match import Match
from flipside.core.starting import find_game
from flipside.manifests import MANIFESTS

VERSION = 1
MARK = "join"
"""Begins every code, so that no other kind of link reads as an invitation."""
OPEN = "online"
"""A seat for whoever comes."""
SECRET_DIGITS = 32
KEY_DIGITS = 64
SEED_DIGITS = 12
KEY = re.compile(f"[0-9a-f]{{{KEY_DIGITS}}}")


def is_key(sitter: str) -> bool:
    return len(sitter) == KEY_DIGITS


class Invitation(NamedTuple):
    secret: str
    game: str
    rules: int
    options: tuple[str, ...]
    seed: int
    position: str
    seats: tuple[str, ...]
    """For each seat: a person's public key, a level of the computer, or `OPEN`."""
    names: tuple[str, ...]
    """What to call each seat until its player has spoken. Nothing is derived from these."""

    @staticmethod
    def to(match: Match, seats: Sequence[str], secret: str) -> Invitation:
        """An invitation to play `match` from its start. `secret` is random hex."""
        return Invitation(
            secret[:SECRET_DIGITS],
            match.game.id,
            match.rules,
            match.options,
            match.seed,
            match.position or "",
            tuple(seats),
            match.names or ("",) * match.players,
        )

    @property
    def host(self) -> str:
        """The key that hands out the open seats."""
        return next(filter(is_key, self.seats))

    def derive(self, purpose: str) -> str:
        """64 hex digits that only holders of this very invitation can work out."""
        said = json.dumps(["flipside", purpose, *self[:-1]], separators=(",", ":"))
        return sha256(said.encode()).hexdigest()

    @property
    def identity(self) -> str:
        """The game's id in every player's library, and in its links."""
        return self.derive("identity")[:12]

    def seed_for(self, purpose: str) -> int:
        return int(self.derive(purpose)[:SEED_DIGITS], 16)

    def new_match(self, names: Iterable[str] = ()) -> Match:
        return Match(
            self.game,
            len(self.seats),
            self.options,
            self.seed,
            names=names,
            rules=self.rules,
            position=self.position or None,
        )

    def rematch(self, seats: Sequence[str], names: Sequence[str]) -> Invitation:
        """The next game, with everyone one seat on. Every device works out the same one."""
        return self._replace(
            secret=self.derive("rematch")[:SECRET_DIGITS],
            seed=self.seed_for("next deal"),
            seats=(*seats[1:], seats[0]),
            names=(*names[1:], names[0]),
        )

    def code(self) -> str:
        out = BitWriter()
        out.text(MARK)
        out.number(VERSION)
        out.fixed(int(self.secret, 16), 4 * SECRET_DIGITS)
        out.text(self.game)
        out.number(self.rules)
        out.texts(self.options)
        out.signed(self.seed)
        out.text(self.position)
        out.texts(self.names)
        for sitter in self.seats:
            out.fixed(is_key(sitter), 1)
            if is_key(sitter):
                out.fixed(int(sitter, 16), 4 * KEY_DIGITS)
            else:
                out.text("" if sitter == OPEN else sitter)
        return seal(out.bits())


def read_invitation(code: str) -> Invitation:
    """Raises `BadRecord`, saying whether the code is cut off, damaged or from a newer release."""
    source = BitReader(unseal(code, MARK))
    try:
        if source.text() != MARK:
            raise ValueError("This is another kind of link.")
        invitation = _read_fields(source) if source.number() == VERSION else None
        if invitation and _is_playable_here(invitation):
            _check(invitation)
            return invitation
    except ValueError:
        raise BadRecord(_("This invitation is damaged. Ask for it again.")) from None
    raise BadRecord(_("This game needs a newer Flipside. Reload the page to update."))


def _read_fields(source: BitReader) -> Invitation:
    def digits(count: int) -> str:
        return f"{source.fixed(4 * count):0{count}x}"

    def sitter() -> str:
        return digits(KEY_DIGITS) if source.fixed(1) else source.text() or OPEN

    secret, game, rules = digits(SECRET_DIGITS), source.text(), source.number()
    options, seed, position, names = source.texts(), source.signed(), source.text(), source.texts()
    seats = tuple(sitter() for _name in names)
    return Invitation(secret, game, rules, options, seed, position, seats, names)


def _is_playable_here(invitation: Invitation) -> bool:
    return invitation.game in MANIFESTS and invitation.rules <= len(
        find_game(invitation.game).editions
    )


def _check(invitation: Invitation) -> None:
    seats = invitation.seats
    keys = [sitter for sitter in seats if KEY.fullmatch(sitter)]
    is_known = all(sitter in (*keys, *LEVELS, OPEN) for sitter in seats)
    if not is_known or not keys or len(set(keys)) < len(keys) or len(keys) + seats.count(OPEN) < 2:
        raise ValueError("Its seats make no table.")
    invitation.new_match(invitation.names)
