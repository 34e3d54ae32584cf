"""Reads a game that was stored in format 1, as a plain match. Nothing here writes that format."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from typing import Any, NamedTuple

from flipside.core.bits import BitReader
from flipside.core.contract import CHANCE
from flipside.core.envelope import unseal
from flipside.core.errors import BadRecord, IllegalMove
from flipside.core.language import _
from flipside.core.match import Match
from flipside.online.statements import tidy_name
from flipside.relays.reading import is_key, is_secret, read_json
from flipside.relays.transport import Cryptography

OPEN, STAND_IN, NOWHERE = "online", "casual", "0" * 16
Entries = dict[str, dict[str, set[str]]]
"""At each point, each act with the keys that signed it."""


class OldGame(NamedTuple):
    identity: str
    match: Match
    seat: int | None
    """That of the key which was stored with it."""
    seats: tuple[str | None, ...]
    """For each, the level that plays it, or None for a person."""


class _OldInvitation:
    def __init__(self, code: str) -> None:
        source = BitReader(unseal(code, "join"))
        if (source.text(), source.number()) != ("join", 1):
            raise ValueError("This is no invitation of format 1.")
        secret, game, rules = f"{source.fixed(128):032x}", source.text(), source.number()
        options, seed, position = source.texts(), source.signed(), source.text()
        self.names = source.texts()
        self.seats = [
            f"{source.fixed(256):064x}" if source.fixed(1) else source.text() or OPEN
            for _name in self.names
        ]
        self._fields = secret, game, rules, options, seed, position, tuple(self.seats)

    def derive(self, purpose: str) -> str:
        said = json.dumps(["flipside", purpose, *self._fields], separators=(",", ":"))
        return sha256(said.encode()).hexdigest()

    def new_match(self) -> Match:
        _secret, game, rules, options, seed, position, seats = self._fields
        return Match(game, len(seats), options, seed, rules=rules, position=position or None)


def first_format_identity(code: str) -> str:
    """The game's id in libraries. Raises `ValueError`."""
    return _OldInvitation(code).derive("identity")[:12]


def read_first_format(
    code: str, events: Iterable[Mapping[str, Any]], secret: str, crypto: Cryptography
) -> OldGame:
    """Damaged events are passed over. Raises `BadRecord` if the invitation is damaged."""
    try:
        invitation = _OldInvitation(code)
        match = invitation.new_match()
    except ValueError:
        raise BadRecord(_("This invitation is damaged. Ask for it again.")) from None
    entries, names = _read_events(invitation, events, crypto)
    sitters = _sitters(invitation.seats, entries[NOWHERE])
    taken_over = _OldReferee(entries, sitters).play(match, invitation.derive("start")[:16])
    told = [names.get(key, name) for key, name in zip(sitters, invitation.names, strict=True)]
    match.names = tuple(map(tidy_name, told)) if any(told) else ()
    key = crypto.public_key(secret) if is_secret(secret) else ""
    levels = [None if is_key(sitter) or sitter == OPEN else sitter for sitter in sitters]
    return OldGame(
        invitation.derive("identity")[:12],
        match,
        sitters.index(key) if key in sitters else None,
        tuple(STAND_IN if seat in taken_over else level for seat, level in enumerate(levels)),
    )


def _read_events(
    invitation: _OldInvitation, events: Iterable[Mapping[str, Any]], crypto: Cryptography
) -> tuple[Entries, dict[str, str]]:
    cipher = invitation.derive("encryption")
    entries: Entries = defaultdict(lambda: defaultdict(set))
    names: list[tuple[int, str, str]] = []
    for event in (waiting := list(events)):
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            if crypto.verify(json.dumps(event)):
                text = crypto.decrypt(event["content"], cipher, crypto.public_key(cipher))
                message, key = read_json(text or ""), event["pubkey"]
                for entry in message["entries"]:
                    point, _space, act = entry.partition(" ")
                    entries[point][act].add(key)
                names.append((int(message["revision"]), key, str(message["name"])))
                waiting += message["exhibits"]
    return entries, {key: name for _revision, key, name in sorted(names)}


def _sitters(invited: list[str], acts: Mapping[str, set[str]]) -> list[str]:
    sitters, host = list(invited), next(filter(is_key, invited), "")
    for act in sorted(act for act in acts if host in acts[act]):
        for seat in range(len(sitters)):
            if sitters[seat] == OPEN and act.startswith(f"seat {seat} "):
                sitter = act.rpartition(" ")[2]
                sitters[seat] = sitter if is_key(sitter) else STAND_IN
    claims = [key for act in sorted(acts) if act.startswith("join ") for key in sorted(acts[act])]
    waiting = (key for key in dict.fromkeys(claims) if key not in sitters)
    return [next(waiting, OPEN) if sitter == OPEN else sitter for sitter in sitters]


def _after(point: str, act: str) -> str:
    return sha256(f"{point} {act}".encode()).hexdigest()[:16]


class _OldReferee:
    """Where people had played on in two ways, and not yet chosen one, it takes the longer."""

    def __init__(self, entries: Entries, sitters: list[str]) -> None:
        self._people = {seat for seat, key in enumerate(sitters) if is_key(key) or key == OPEN}
        self._acts = {
            point: {act: {s for s in self._people if sitters[s] in acts[act]} for act in acts}
            for point, acts in entries.items()
        }
        self._resigners = {s for acts in self._acts.values() for s in acts.get("resign", ())}
        self._taken_over: set[int] = set()
        self._resigned_at: dict[int, int] = {}
        self._own_moves: list[int | None] = []
        """For each move that stands, the seat whose person made it."""

    def play(self, match: Match, point: str) -> set[int]:
        """Returns the seats that were taken over."""
        while (mover := match.state.mover) is not None:
            for seat in self._acts.get(point, {}).get("resign", ()):
                self._resigned_at.setdefault(seat, len(self._own_moves))
            options = [act for act in self._acts.get(point, ()) if self._counts(match, point, act)]
            if not options:
                break
            act = max(sorted(options), key=lambda act: self._rank(point, act, options))
            point, (verb, _space, detail) = _after(point, act), act.partition(" ")
            if verb == "over":
                self._taken_over.add(int(detail))
            elif verb == "back":
                match.undo()
                while self._own_moves.pop() != int(detail):
                    match.undo()
            else:
                if verb == "auto" and mover in self._resigners:
                    self._resigned_at.setdefault(mover, len(self._own_moves))
                match.play(detail)
                self._own_moves.append(mover if verb == "move" else None)
        self._resign(match)
        return self._taken_over

    @property
    def _voters(self) -> set[int]:
        gone = self._resigned_at if len(self._people) > 2 else ()
        return self._people.difference(self._taken_over, gone)

    def _counts(self, match: Match, point: str, act: str) -> bool:
        (verb, _space, detail), signers = act.partition(" "), self._acts[point][act]
        mover, voters = match.state.mover, self._voters
        is_persons = mover in self._people - self._taken_over
        if verb in ("move", "auto") and signers and detail in match.state.moves():
            is_computers = not is_persons or mover in self._resigners
            return is_persons and mover in signers if verb == "move" else is_computers
        if verb not in ("back", "over") or detail not in map(str, voters):
            return False
        if verb == "back":
            return voters <= signers and int(detail) in self._own_moves
        return match.game.players[-1] > 2 and set() < voters - {int(detail)} <= signers

    def _rank(self, point: str, act: str, options: list[str]) -> tuple[bool, bool, int]:
        if len(options) == 1:
            return True, True, 0
        acts, voters = self._acts[point], self._voters - self._resigners
        votes = [vote for vote in acts if vote.startswith("choose ") and vote.endswith(f" {act}")]
        moves = [other for other in options if other.startswith(("move", "auto"))]
        past = {seat for move in moves for seat in self._played_on(point, move)}
        return (
            any(voters <= acts[vote] for vote in votes),
            act not in moves and not acts[act] <= past,
            len(self._played_on(point, act)),
        )

    def _played_on(self, point: str, act: str) -> list[int]:
        """The seat of each person's move that is made with `act`, or anywhere after it."""
        seats, ahead = [], [(point, act)]
        for here, made in ahead:
            seats += list(self._acts[here][made]) if made.startswith("move ") else []
            ahead += [
                (_after(here, made), later) for later in self._acts.get(_after(here, made), ())
            ]
        return seats

    def _resign(self, match: Match) -> None:
        starts = [at for at, played in enumerate(match.history) if played.mover != CHANCE]
        starts.append(len(match.history))
        last_moves = {seat: at + 1 for at, seat in enumerate(self._own_moves)}
        places = [
            (
                min(max(last_moves.get(seat, 0), self._resigned_at.get(seat, 0)), len(starts) - 1),
                seat,
            )
            for seat in self._resigners - self._taken_over
        ]
        for order, (place, seat) in enumerate(sorted(places), 2):
            with suppress(IllegalMove):
                match.resign(seat, after=starts[-1 if order == match.players else place])
