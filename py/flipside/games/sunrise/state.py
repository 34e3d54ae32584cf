"""A whole position, and one seat's view of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import ClassVar

from flipside.core.contract import CHANCE, Beat, State, View
from flipside.core.setup import check_seat
from flipside.games.at_table import AtTable
from flipside.games.sunrise import hidden, key, legal, rules
from flipside.games.sunrise.board import SEATS
from flipside.games.sunrise.cards import DECK
from flipside.games.sunrise.drawing import draw
from flipside.games.sunrise.notation import Draw, Exchange, Play, step_of
from flipside.games.sunrise.rules import Layout
from flipside.games.sunrise.table import SunriseTableau


@dataclass(frozen=True)
class SunriseState(AtTable, State):
    layout: Layout

    @property
    def table(self) -> SunriseTableau:
        return self.layout.table

    @property
    def mover(self) -> int | None:
        return self.layout.table.mover

    def moves(self) -> tuple[str, ...]:
        table, hands, deck, drawn = self.layout
        if table.drawing is not None:
            return tuple(map(_draws(table.drawing).__getitem__, deck))
        seat = table.mover
        if seat is None or seat == CHANCE:
            return ()
        return tuple(sorted(map(step_of, legal.choices(table, seat, hands[seat], drawn))))

    def unfold(self, step: str) -> Sequence[Beat[SunriseState]]:
        return [
            Beat(event, SunriseState(after)) for event, after in rules.unfold(self.layout, step)
        ]

    def play(self, step: str) -> SunriseState:
        return SunriseState(rules.unfold(self.layout, step)[-1][1])

    def step_seen_by(self, step: str, seat: int) -> str:
        event = next(beat.event for beat in self.unfold(step) if beat.event)
        verb, *words = step.split()
        return step if event.seen_by(seat) == event else " ".join([verb, "?", *words[1:]])

    def deal_keys(self, outcomes: Sequence[str]) -> Sequence[str]:
        round = f"{self.table.round} "
        return [round + outcome.rpartition(" ")[2] for outcome in outcomes]

    def view(self, seat: int) -> SunriseView:
        check_seat(seat, len(SEATS))
        table, hands, deck, drawn = self.layout
        return SunriseView(
            seat,
            table.seen_by(seat),
            hands[seat],
            drawn if table.owed and table.owed.seat == seat else None,
            len(hands[1 - seat]),
            len(deck),
        )

    def __str__(self) -> str:
        table, hands, deck, drawn = self.layout
        return draw(table, map(" ".join, hands), " ".join(deck), drawn)


@dataclass(frozen=True)
class SunriseView(AtTable, View):
    game: ClassVar[str] = "sunrise"

    seat: int
    table: SunriseTableau
    hand: tuple[str, ...]
    """In alphabetical order, the god included."""
    drawn: str | None
    """The card that this seat drew for Isis and must play now. It is not part of the hand."""
    enemy_hand_size: int
    deck_size: int

    def choices(self) -> dict[str, Exchange | Play]:
        """Each legal step, in order, with its parts."""
        if self.mover != self.seat:
            return {}
        moves = legal.choices(self.table, self.seat, self.hand, self.drawn)
        return {step_of(move): move for move in sorted(moves, key=step_of)}

    def moves(self) -> tuple[str, ...]:
        if self.table.mover != self.seat:
            return ()
        moves = legal.choices(self.table, self.seat, self.hand, self.drawn)
        return tuple(sorted(map(step_of, moves)))

    def sample(self, rng: Random) -> SunriseState:
        return SunriseState(hidden.sample(self, rng))

    def key(self) -> str:
        return key.KEY.spell(self, key.VIEW)

    def __str__(self) -> str:
        own, enemy = " ".join(self.hand), f"{self.enemy_hand_size} unseen"
        hands = (enemy, own) if self.seat else (own, enemy)
        return draw(self.table, hands, f"{self.deck_size} unseen", self.drawn)


@cache
def _draws(seat: int) -> dict[str, str]:
    return {card: str(Draw(seat, card)) for card in DECK}


def set_up(players: int, options: tuple[str, ...]) -> SunriseState:
    return SunriseState(Layout())
