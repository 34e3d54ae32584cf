"""Who sits where. Guests claim the table, and the host's device hands out the seats."""

from collections.abc import Mapping, Set
from typing import NamedTuple

from flipside.online.invitation import KEY, OPEN, Invitation, is_key
from flipside.online.message import ANYWHERE, Act, Entry, Verb

STAND_IN = "casual"
"""The level that plays for someone who never came, has resigned or has gone quiet."""

Said = Mapping[str, Set[Entry]]
"""Every entry that each key has signed."""


class Seating(NamedTuple):
    given: tuple[str, ...]
    """The invitation's seats, with those that the host has handed out."""
    seats: tuple[str, ...]
    """The same, with the earliest claims in the seats that are still open."""
    is_contested: bool
    """Whether the host has given one seat to two sitters."""

    @property
    def is_final(self) -> bool:
        return OPEN not in self.given

    @property
    def is_full(self) -> bool:
        return OPEN not in self.seats

    def seat_of(self, key: str) -> int | None:
        return self.seats.index(key) if key in self.seats else None

    def to_hand_out(self) -> list[Entry]:
        """What the host signs to make every claimed seat certain."""
        pairs = enumerate(zip(self.given, self.seats, strict=True))
        return [giving(seat, sitter) for seat, (given, sitter) in pairs if given != sitter]


def giving(seat: int, sitter: str) -> Entry:
    return Entry(ANYWHERE, Act(Verb.SEAT, f"{seat} {sitter}"))


def claim(date: int) -> Entry:
    return Entry(ANYWHERE, Act(Verb.JOIN, f"{date:012}"))


def seat_everyone(invitation: Invitation, said: Said) -> Seating:
    given, is_contested = list(invitation.seats), False
    open_seats = {str(seat): seat for seat, sitter in enumerate(given) if sitter == OPEN}
    for detail in _details(said.get(invitation.host, set()), Verb.SEAT):
        number, _space, sitter = detail.partition(" ")
        if number in open_seats and (sitter == STAND_IN or KEY.fullmatch(sitter)):
            if given[open_seats[number]] != OPEN or (is_key(sitter) and sitter in given):
                is_contested = True
            else:
                given[open_seats[number]] = sitter
    waiting = iter(_claimants({key: said[key] for key in said if key not in given}))
    seats = [next(waiting, OPEN) if sitter == OPEN else sitter for sitter in given]
    return Seating(tuple(given), tuple(seats), is_contested)


def _claimants(said: Said) -> list[str]:
    """In the order that they came, by their own clocks: a wrong one decides only a race."""
    dates = {key: _details(entries, Verb.JOIN) for key, entries in said.items()}
    return sorted((key for key in dates if dates[key]), key=lambda key: (dates[key][0], key))


def _details(entries: Set[Entry], verb: Verb) -> list[str]:
    return sorted([act.detail for point, act in entries if point == ANYWHERE and act.verb == verb])
