"""A state is the table plus the backs of its cards. A view is the table alone."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random
from typing import ClassVar

from flipside.core.contract import CHANCE, Beat, State, View
from flipside.core.errors import IllegalMove
from flipside.core.setup import check_seat
from flipside.games.at_table import AtTable
from flipside.games.verso import key
from flipside.games.verso.backs import sample_deal
from flipside.games.verso.cards import Sides
from flipside.games.verso.drawing import draw
from flipside.games.verso.notation import deals, deals_without
from flipside.games.verso.refusals import why_not
from flipside.games.verso.rules import Step, legal_moves
from flipside.games.verso.sequences import bank_steps, runs_in
from flipside.games.verso.table import VersoTableau, empty_table


@dataclass(frozen=True)
class VersoState(AtTable, State):
    table: VersoTableau
    dealt: tuple[Sides, ...] = ()
    """Both faces of each card, by its id."""

    def moves(self) -> tuple[str, ...]:
        if self.mover == CHANCE:
            return deals_without(self.dealt)
        return () if self.mover is None else legal_moves(self.table)

    def unfold(self, step: str) -> list[Beat[VersoState]]:
        done = self._carry_out(step)
        # Whose turn comes next is settled after the last event, and belongs to its beat.
        done.consequences[-1] = done.consequences[-1][0], done.table
        return [Beat(event, VersoState(table, done.dealt)) for event, table in done.consequences]

    def play(self, step: str) -> VersoState:
        done = self._carry_out(step)
        return VersoState(done.table, done.dealt)

    def view(self, seat: int) -> VersoView:
        check_seat(seat, self.table.players)
        return VersoView(seat, self.table)

    def __str__(self) -> str:
        return draw(self.table, self.dealt)

    def _carry_out(self, step: str) -> Step:
        if not self._allows(step):
            raise IllegalMove(why_not(self.table, step))
        table, doing = self.table, Step(self.table, self.dealt)
        if self.mover == CHANCE:
            doing.deal(*deals()[step])
        elif table.top and step == "keep":
            doing.keep(table.top)
        elif table.top and step == "flip":
            doing.flip(table.top)
        else:
            rows = table.rows[table.turn]
            runs = (zip(bank_steps(row), runs_in(row), strict=True) for row in rows)
            run = next((run for pairs in runs for each, run in pairs if each == step), None)
            if table.top and run:
                doing.bank(run)
            else:
                doing.last_turn(run)
        return doing

    def _allows(self, step: str) -> bool:
        if not isinstance(step, str):
            return False
        if self.mover == CHANCE:
            return step in deals() and deals()[step][0] not in self.dealt
        if (top := self.table.top) and step in ("keep", "flip"):
            return step == "flip" or self.table.may_keep(self.table.turn, top.face)
        return step in self.moves()


@dataclass(frozen=True)
class VersoView(AtTable, View):
    game: ClassVar[str] = "verso"

    seat: int
    table: VersoTableau

    def moves(self) -> tuple[str, ...]:
        return legal_moves(self.table) if self.mover == self.seat else ()

    def sample(self, rng: Random) -> VersoState:
        return VersoState(self.table, sample_deal(self.table, rng))

    def key(self) -> str:
        return key.KEY.spell(self, key.VIEW)

    def __str__(self) -> str:
        return draw(self.table)


def set_up(players: int, options: tuple[str, ...]) -> VersoState:
    return VersoState(empty_table(players, options))
