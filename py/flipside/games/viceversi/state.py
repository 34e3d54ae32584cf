"""A position and a seat's view of it. Nothing in ViceVersi is hidden."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from random import Random
from typing import ClassVar

from flipside.core.contract import Beat, State, View
from flipside.core.errors import IllegalMove
from flipside.core.language import _
from flipside.core.setup import check_seat
from flipside.games.viceversi import key, rules
from flipside.games.viceversi.board import (
    ALL,
    COLOUR_NAMES,
    LIGHT_SQUARES,
    WHITE,
    Bitboard,
    each,
    largest,
)
from flipside.games.viceversi.events import Ended, Moved, kind_of
from flipside.games.viceversi.moves import legal_moves, legal_steps, sorted_names
from flipside.games.viceversi.notation import PASS, Move, parse_move
from flipside.games.viceversi.positions import draw_board, read_position, write_position
from flipside.games.viceversi.refusals import Objection, refuse
from flipside.games.viceversi.rules import Ending, Fault

REMEMBERED = 32


@dataclass(frozen=True, slots=True)
class ViceVersiState(State):
    white: Bitboard = LIGHT_SQUARES
    """Every other square holds a black disc."""
    made: int = 0
    """Moves so far, the opening and passes included."""
    passes: int = 0
    """Passes in a row, up to now."""
    ending: Ending | None = None
    earlier: tuple[Bitboard, ...] = field(default=(), compare=False, repr=False)
    """`white` before each of the last moves, oldest first. No rule reads it: it lets a search see
    that it is going round in circles."""

    @property
    def mover(self) -> int | None:
        return None if self.ending else self.made % 2

    @property
    def scores(self) -> tuple[int, ...]:
        """The size of each seat's largest group."""
        return largest(self.white)[0], largest(ALL ^ self.white)[0]

    @property
    def winners(self) -> tuple[int, ...]:
        return rules.winners_by(self.ending, mover=1 - self.made % 2)

    def discs(self, seat: int) -> Bitboard:
        return self.white if seat == WHITE else ALL ^ self.white

    def position_text(self) -> str:
        """It holds the discs and who moves, but not how many moves were made."""
        return write_position(self.white, self.made)

    def __str__(self) -> str:
        if self.ending:
            winner = self.winners[0] if self.winners else None
            status = Ended(self.ending, winner).words([_(name) for name in COLOUR_NAMES])
        else:
            status = _("Black to move.") if self.made % 2 else _("White to move.")
        return "\n".join([*draw_board(self.white), status])

    def legal_moves(self) -> list[Move]:
        return [] if self.ending else _legal_moves(self.white, self.made)

    def moves(self) -> tuple[str, ...]:
        return () if self.ending else _legal_steps(self.white, self.made)

    def refusal(self, step: str) -> Objection | None:
        """Why the seat to move may not make `step`, or `None` if it may."""
        seat = self.made % 2
        fault = self._fault(parse_move(step) if isinstance(step, str) else None)
        return refuse(fault, step, self.discs(seat), seat) if fault else None

    def after(self, move: Move) -> ViceVersiState:
        """The state after a move that is known to be legal."""
        white, made, passes = self.white ^ move, self.made + 1, 0 if move else self.passes + 1
        own = ALL ^ white if self.made % 2 else white
        ending = rules.ending(own, ALL ^ own, made, passes)
        earlier = (*self.earlier[1 - REMEMBERED :], self.white)
        return ViceVersiState(white, made, passes, ending, earlier)

    def play(self, step: str) -> ViceVersiState:
        if step not in self.moves() and (refusal := self.refusal(step)):
            raise IllegalMove(refusal.words)
        return self.after(_move_named(step))

    def unfold(self, step: str) -> list[Beat[ViceVersiState]]:
        after = self.play(step)
        move = self.white ^ after.white
        moved = Moved(self.made % 2, kind_of(move, self.made), move, after.white)
        if not after.ending:
            return [Beat(moved, after)]
        return [
            Beat(moved, replace(after, ending=None)),
            Beat(Ended(after.ending, after.winners[0] if after.winners else None), after),
        ]

    def view(self, seat: int) -> ViceVersiView:
        check_seat(seat, 2)
        return ViceVersiView(seat, self.white, self.made, self.passes, self.ending, self.earlier)

    def _fault(self, move: Move | None) -> Fault | None:
        if self.ending:
            return Fault.GAME_OVER
        if move is None:
            return Fault.UNREADABLE
        own = self.discs(self.made % 2)
        enemy = ALL ^ own
        if not self.made:
            return rules.opening_fault(move, enemy)
        if move == PASS:
            return None if legal_moves(own, enemy) == [PASS] else Fault.HAS_A_MOVE
        if move.bit_count() == 1:
            return rules.gift_fault(move, own, enemy)
        return rules.sandwich_fault(move, own, enemy)


@dataclass(frozen=True, slots=True)
class ViceVersiView(View):
    """The position's fields, as they are in the state, and the seat that is looking."""

    game: ClassVar[str] = "viceversi"
    players: ClassVar[int] = 2  # Counting the scores would trace every group.

    seat: int
    white: Bitboard
    made: int
    passes: int
    ending: Ending | None
    earlier: tuple[Bitboard, ...] = field(default=(), compare=False, repr=False)

    @property
    def position(self) -> ViceVersiState:
        """The one state that fits this view."""
        return ViceVersiState(self.white, self.made, self.passes, self.ending, self.earlier)

    @property
    def mover(self) -> int | None:
        return None if self.ending else self.made % 2

    @property
    def scores(self) -> tuple[int, ...]:
        return self.position.scores

    @property
    def winners(self) -> tuple[int, ...]:
        return self.position.winners

    def moves(self) -> tuple[str, ...]:
        return _legal_steps(self.white, self.made) if self.mover == self.seat else ()

    def sample(self, rng: Random) -> ViceVersiState:
        return self.position

    def key(self) -> str:
        return key.KEY.spell(self, key.VIEW)

    def position_text(self) -> str:
        return self.position.position_text()

    def __str__(self) -> str:
        return str(self.position)


def _legal_moves(white: Bitboard, made: int) -> list[Move]:
    black = ALL ^ white
    if not made:
        return list(each(black))
    return legal_moves(black, white) if made % 2 else legal_moves(white, black)


@lru_cache(maxsize=256)
def _legal_steps(white: Bitboard, made: int) -> tuple[str, ...]:
    black = ALL ^ white
    if not made:
        return sorted_names(_legal_moves(white, made))
    return legal_steps(black, white) if made % 2 else legal_steps(white, black)


@cache
def _move_named(legal_step: str) -> Move:
    return parse_move(legal_step) or PASS


def set_up(players: int, options: tuple[str, ...]) -> ViceVersiState:
    return ViceVersiState()


def arrange(first: ViceVersiState, position: str) -> ViceVersiState:
    white, made = read_position(position)
    return replace(first, white=white, made=made)
