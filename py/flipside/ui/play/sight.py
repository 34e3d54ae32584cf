"""The only judge of who may see what: at the table, in a replay, a hint, an embed or a link."""

from collections.abc import Sequence
from typing import Literal

from flipside.core.contract import CHANCE
from flipside.core.match import Match
from flipside.ui.library.game import SavedGame
from flipside.ui.players.people import ONLINE, is_computer, seats_here

Access = Literal["free", "marked", "closed"]
"""Marked is allowed, but is help: the player is told so first, and their seat is marked."""


class Sight:
    """`is_open` is for a board that is nobody's game, where every side is the reader's."""

    def __init__(self, match: Match, seats: Sequence[str], *, is_open: bool = False) -> None:
        self.match, self.seats = match, seats
        self.has_stand_ins = False
        """An online deal that has not been opened is as secret as one in play."""
        self._is_open = is_open
        self._seat: int | None = None
        self.solver: int | None = None
        """On an open board: a seat with a puzzle still to solve, which may see no other hand."""
        self.only_watches = False
        """At an online table with no seat, even once the game is over."""

    @staticmethod
    def of(game: SavedGame) -> "Sight":
        sight = Sight(game.match, game.seats)
        sight.has_stand_ins = game.has_stand_ins
        return sight

    @property
    def is_onlooker(self) -> bool:
        """The table then shows what every seat knows, and no more."""
        return self.only_watches or (self.is_sealed and not seats_here(self.seats))

    @property
    def seat(self) -> int | None:
        """Whose view is on show. None is nobody's, for an onlooker or between two players."""
        if self.is_onlooker:
            return None
        if self._seat in self.allowed_seats or self.passes_device:
            return self._seat
        if self.keeps_to_solver:
            return self.solver
        return next(iter(seats_here(self.seats) or self.allowed_seats), None)

    @property
    def keeps_to_solver(self) -> bool:
        return self.solver is not None and self.match.game.has_secret_hands

    @property
    def allowed_seats(self) -> list[int]:
        """The seats whose view may be chosen without passing the device."""
        here = seats_here(self.seats)
        if self.keeps_to_solver:
            return [self.solver or 0]
        if not self._has_secrets or all(map(is_computer, self.seats)):
            return list(range(self.match.players))
        return here if len(here) == 1 else []

    def watch(self, seat: int) -> None:
        if seat in self.allowed_seats:
            self._seat = seat

    # Passing the device

    @property
    def passes_device(self) -> bool:
        return self._has_secrets and len(seats_here(self.seats)) > 1

    @property
    def awaited_seat(self) -> int | None:
        """Who is being passed the device, if anyone."""
        return self.match.state.mover if self.passes_device and self.seat is None else None

    def hand_over(self) -> None:
        """The player to move says that they have the device. Nobody else may ask for it."""
        self._seat = self.match.state.mover

    def hide(self) -> None:
        self._seat = None

    def turn_to_mover(self) -> None:
        mover = self.match.state.mover
        if self.passes_device and mover != self._seat:
            self.hide()
        elif mover is not None and mover in seats_here(self.seats):
            self.watch(mover)

    @property
    def steps_to_watch(self) -> int:
        """All of them, but a new deal waits until the device has been passed."""
        movers = [played.mover for played in self.match.history]
        steps = len(movers)
        while steps and movers[steps - 1] == CHANCE:
            steps -= 1
        # One card drawn belongs to the move; more are a new deal.
        return steps if self.passes_device and len(movers) - steps > 1 else len(movers)

    def steps_watched(self, seat: int) -> int:
        """How many a seat has already seen: those up to the end of its last turn."""
        movers = [played.mover for played in self.match.history]
        if seat not in movers:
            return 0
        steps = len(movers) - movers[::-1].index(seat)
        following = movers[steps : steps + 2]
        return steps + (following[:1] == [CHANCE] and following != [CHANCE, CHANCE])

    # Beyond the table

    @property
    def is_sealed(self) -> bool:
        """An online game in play has no hint, and leaves the page in no link, file or record."""
        return self.has_stand_ins or (self._is_in_play and ONLINE in self.seats)

    @property
    def may_review(self) -> bool:
        """Whether the coach may judge any seat's moves, and the board may show every hand."""
        return not (self._is_in_play or self.keeps_to_solver)

    @property
    def may_print_record(self) -> bool:
        """A record names every card dealt, so nobody should come upon one by accident."""
        return not (self._is_in_play and self.match.game.has_chance)

    @property
    def copies(self) -> Access:
        """Playing a copy of the game shows its coming cards, and what the computer would do."""
        # At a shared screen with no cards, nobody has a secret or a record to lose.
        is_casual = not self.match.game.has_chance and len(seats_here(self.seats)) > 1
        if not self._is_in_play or is_casual:
            return "free"
        has_rivals = sum(not is_computer(who) for who in self.seats) > 1
        return "closed" if self.is_sealed or (self._has_secrets and has_rivals) else "marked"

    @property
    def _is_in_play(self) -> bool:
        return self.has_stand_ins or not (self._is_open or self.match.is_over)

    @property
    def _has_secrets(self) -> bool:
        return self._is_in_play and self.match.game.has_secret_hands
