"""How an online game stands for one device: all that a page needs to show, and to offer."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from flipside.core.contract import View
from flipside.online.audit import Cheat
from flipside.online.forks import Dispute
from flipside.online.invitation import Invitation
from flipside.online.referee import Motion
from flipside.online.statements import tidy_name

COMPUTER_EFFORT = 8000
"""About a second in a browser. It is counted, not timed, so every device finds the same move."""


class GamePhase(Enum):
    LOBBY = auto()
    """The seats are not final, or someone has yet to come to a rematch."""
    DEALING = auto()
    PLAYING = auto()
    CHECKING = auto()
    """Play has ended, but the result does not count until a part of the deal has been checked."""
    OVER = auto()
    CANCELLED = auto()


class Role(Enum):
    WATCHING = auto()
    ASKING = auto()
    """No seat yet: the host has not been heard, or the table is full for now."""
    SEATED = auto()
    HOSTING = auto()
    """With no seat."""
    TURNED_AWAY = auto()
    REMOVED = auto()
    LEFT = auto()


class SeatStatus(NamedTuple):
    name: str
    level: str | None
    """Of the computer that plays it now."""
    is_open: bool
    has_joined: bool
    has_resigned: bool
    is_taken_over: bool


class ComputerTask(NamedTuple):
    point: str
    view: View
    level: str
    seed: int


class GameStatus(NamedTuple):
    phase: GamePhase
    role: Role
    seat: int | None
    """In the lobby, it may yet go to someone else."""
    seats: tuple[SeatStatus, ...]
    is_host: bool
    hands_out_seats: bool
    host_name: str
    has_heard_host: bool
    point: str
    mover: int | None
    """The seat that must choose a move now."""
    is_my_turn: bool
    awaited: frozenset[int]
    """The seats whose devices are waited for, with no tap. In Verso any one may be enough."""
    awaits_host: bool
    pending_move: tuple[int, str] | None
    """A move that is made, but waits for its cards."""
    computer_task: ComputerTask | None
    motions: tuple[Motion, ...]
    take_back: Motion | None
    """The one that this person could ask for now; so too `take_over`."""
    take_over: Motion | None
    dispute: Dispute | None
    reactions: dict[int, tuple[int, str]]
    """Each seat's latest, with a number that rises."""
    rematch: Invitation | None
    rematch_askers: frozenset[int]
    claimable: frozenset[int]
    """The seats that this person could claim on time."""
    timed_out: frozenset[int]
    """The seats that were claimed. The match has them as resigned."""
    disputed: frozenset[int]
    """Those of them whose claim may have been early. It stands, but for a club's founder."""
    took_back: frozenset[int]
    """In a card game, the seats that have."""
    is_exposed: bool
    """Whether someone could have seen ahead: by dealing alone, or through a dispute."""
    winners: tuple[int, ...]
    cheats: dict[int, Cheat]
    withheld: frozenset[int]
    """At the end, the people whose part cannot be checked, for want of their secret."""
    is_stopped: bool
    is_opened: bool
    """Whether the match is the true record, with no stand-ins."""
    is_sent: bool
    is_settled: bool
    """Whether nobody needs anything more from this device."""
    has_newer_player: bool

    @property
    def is_full(self) -> bool:
        return not any(seat.is_open for seat in self.seats)

    @property
    def has_everyone(self) -> bool:
        return all(seat.has_joined or seat.level for seat in self.seats)

    @property
    def needs_me(self) -> bool:
        """Whether others wait for this person's move, vote, answer or claim."""
        if self.seat is None or self.seats[self.seat].level:
            return False
        if self.dispute:
            return self.seat not in self.dispute.chosen
        is_asked = any(self.seat in each.undecided and not each.declined for each in self.motions)
        return self.has_everyone and (self.is_my_turn or is_asked or bool(self.claimable))

    def seat_named(self, name: str) -> int | None:
        """Someone who is about to join under a name that is taken may be that very person."""
        names = [seat.name.casefold() for seat in self.seats]
        wanted = tidy_name(name).casefold()
        return names.index(wanted) if wanted and wanted in names else None
