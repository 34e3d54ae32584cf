"""Who sits where. Guests claim the table, and the host's device seats them all at once."""

from collections.abc import Sequence
from typing import NamedTuple

from flipside.online.invitation import OPEN, Invitation
from flipside.online.statements import POINT_LENGTH, Signatures, Statement, Verb, digest, statement
from flipside.relays.reading import is_key

STAND_IN = "casual"
"""The level that plays for someone who never came, has resigned or has gone quiet."""


class Seating(NamedTuple):
    sitters: tuple[str, ...]
    """For each seat: a key, a level or `OPEN`. Until it is final, claims hold the open seats."""
    is_final: bool = False
    is_cancelled: bool = False

    @property
    def is_full(self) -> bool:
        return OPEN not in self.sitters

    @property
    def people(self) -> dict[int, str]:
        return {seat: sitter for seat, sitter in enumerate(self.sitters) if is_key(sitter)}

    def seat_of(self, key: str) -> int | None:
        return self.sitters.index(key) if key in self.sitters else None


def sitting(sitters: Sequence[str]) -> Statement:
    """What a guest signs to hold on to one seating, should the host ever sign another."""
    return statement(Verb.SIT, digest(sitters)[:POINT_LENGTH])


def seat_everyone(invitation: Invitation, signatures: Signatures, own_key: str) -> Seating:
    gone = signatures.keys_that_said(Verb.LEAVE)
    if OPEN not in invitation.seats:
        # A rematch: the seats are known, but each person must still come.
        people = set(filter(is_key, invitation.seats))
        has_begun = people <= signatures.keys_that_said(Verb.JOIN)
        return Seating(invitation.seats, has_begun, not has_begun and bool(people & gone))
    if given := seatings_given(invitation, signatures):
        sitters = _chosen(given, signatures, own_key)
        is_off = invitation.among_strangers and _left_unseated(signatures, gone & set(sitters[1:]))
        return Seating(sitters, is_final=not is_off, is_cancelled=is_off)
    gone |= {*signatures.details(invitation.host, Verb.REMOVE), invitation.host, *invitation.seats}
    waiting = iter(_claimants(signatures, gone))
    sitters = tuple([next(waiting, OPEN) if each == OPEN else each for each in invitation.seats])
    return Seating(sitters, is_cancelled=bool(signatures.said(invitation.host, Verb.CANCEL)))


def _left_unseated(signatures: Signatures, gone: set[str]) -> bool:
    """A stranger's device gives up on a slow host by itself, and that must cost no game."""
    signs = Verb.SIT, Verb.MOVE, Verb.DECK
    return any(not any(signatures.said(key, verb) for verb in signs) for key in gone)


def seatings_given(invitation: Invitation, signatures: Signatures) -> list[tuple[str, ...]]:
    """One at most, unless two devices of the host's have each seated the table."""
    given = [tuple(each.split(" ")) for each in signatures.details(invitation.host, Verb.SEATS)]
    return [sitters for sitters in given if _fits(invitation, sitters)]


def _chosen(given: list[tuple[str, ...]], signatures: Signatures, own_key: str) -> tuple[str, ...]:
    """Every device takes the same, except that no guest is unseated once they have moved."""
    movers = signatures.keys_that_said(Verb.MOVE)
    holders = {sitters: signatures.signers(sitting(sitters)) & set(sitters) for sitters in given}
    best = max(given, key=lambda sitters: (bool(holders[sitters] & movers), sitters))
    held = next((sitters for sitters in given if own_key in holders[sitters]), best)
    return held if own_key in movers or own_key in best else best


def _fits(invitation: Invitation, sitters: Sequence[str]) -> bool:
    keys = list(filter(is_key, sitters))
    return (
        len(sitters) == len(invitation.seats)
        and len(set(keys)) == len(keys) >= 2
        and all(
            (sitter in keys or sitter == STAND_IN) if invited == OPEN else sitter == invited
            for sitter, invited in zip(sitters, invitation.seats, strict=True)
        )
    )


def _claimants(signatures: Signatures, gone: set[str]) -> list[str]:
    """Each claim counts the claims that its device had seen, so no clock has a say."""
    places = [
        (not signatures.said(key, Verb.MOVE), claims[0][0], key)
        for key in signatures.keys_that_said(Verb.JOIN) - gone
        if (claims := signatures.numbered(key, Verb.JOIN))
    ]
    return [key for _has_not_moved, _number, key in sorted(places)]
