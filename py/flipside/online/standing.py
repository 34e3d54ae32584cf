"""How an online game stands: all that a page needs to show it, and to know what may be done."""

from typing import NamedTuple

from flipside.core.contract import CHANCE
from flipside.core.match import Match
from flipside.online.invitation import OPEN, Invitation, is_key
from flipside.online.message import Act, Entry
from flipside.online.point import Point
from flipside.online.seating import STAND_IN, Seating


class Motion(NamedTuple):
    """A take-back or a take-over that someone has asked for, and that has not passed."""

    act: Act
    agreed: frozenset[int]
    declined: frozenset[int]
    undecided: frozenset[int]

    @property
    def seat(self) -> int:
        """Whose move would be taken back, or whose seat taken over."""
        return int(self.act.detail)


class Dispute(NamedTuple):
    """People have played on from one point in two ways. Play stops until they agree on one."""

    options: tuple[Act, ...]
    ballot: int
    """A new one begins whenever two people choose differently."""
    chosen: dict[int, Act]


class Standing(NamedTuple):
    seating: Seating
    head: Point
    has_begun: bool = False
    resigned: tuple[tuple[int, int], ...] = ()
    """Each seat that has resigned, with the number of moves made before it did."""
    voters: frozenset[int] = frozenset()
    """The people who still have a say."""
    agreements: tuple[Entry, ...] = ()
    """The take-backs, take-overs and settled disputes so far."""
    motions: tuple[Motion, ...] = ()
    dispute: Dispute | None = None

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple([turn.move for turn in self.head.turns])

    @property
    def is_over(self) -> bool:
        return self.head.state.mover is None or len(self.resigned) >= len(self.seating.seats) - 1

    @property
    def is_halted(self) -> bool:
        """Whether the history is in doubt, so that `head` may be far behind what was played."""
        return self.dispute is not None or self.seating.is_contested

    @property
    def mover(self) -> int | None:
        """The seat whose move would count now."""
        is_playing = self.has_begun and not self.is_halted and not self.is_over
        return self.head.state.mover if is_playing else None

    @property
    def computer_to_move(self) -> str | None:
        return None if self.mover is None else self.level_of(self.mover)

    def has_resigned(self, seat: int) -> bool:
        return seat in dict(self.resigned)

    def level_of(self, seat: int) -> str | None:
        """The level that plays a seat, unless a person does."""
        sitter = self.seating.seats[seat]
        if seat in self.head.taken_over or self.has_resigned(seat):
            return STAND_IN
        return None if is_key(sitter) or sitter == OPEN else sitter

    def match(self, invitation: Invitation, earlier: Match | None = None) -> Match:
        """The game as an ordinary match. What it shares with `earlier` is not played again."""
        match = invitation.new_match() if earlier is None else earlier.until(len(earlier.history))
        match.resigned = ()
        moves = self.moves
        made = tuple([played.step for played in match.history if played.mover != CHANCE])
        while made != moves[: len(made)]:
            match.undo()
            made = made[:-1]
        for move in moves[len(made) :]:
            match.play(move)
        starts = [step for step, played in enumerate(match.history) if played.mover != CHANCE]
        for seat, move_count in self.resigned:
            match.resign(seat, after=[*starts, len(match.history)][move_count])
        return match
