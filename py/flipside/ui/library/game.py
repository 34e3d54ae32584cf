"""A game on the table: its match, and all that is saved beside it."""

from __future__ import annotations

from collections.abc import Iterable
from random import SystemRandom
from typing import NamedTuple

from flipside.core.contract import CHANCE
from flipside.core.errors import Refusal
from flipside.core.match import RANDOM_SEED_BITS, Match
from flipside.core.resignation import TimeOut
from flipside.core.setup import Setup
from flipside.core.starting import find_game
from flipside.core.words import Names
from flipside.ui.players.marks import STAND_INS, TAKEBACK, TIMED_OUT, Mark
from flipside.ui.players.people import checked_seats, lone_rival, names_of, seats_here
from flipside.ui.players.summary import Summary
from flipside.ui.storage import shorthand
from flipside.ui.storage.fields import Damaged, NewerFormat
from flipside.ui.storage.save import Challenge, Save


class GameDetails(NamedTuple):
    """All that a new game may have besides its match and its seats."""

    marks: Iterable[Mark] = ()
    numbers: Iterable[int] = ()
    daily: str | None = None
    challenge: Challenge | None = None
    id: str | None = None
    """The one to give it, unless that is taken."""
    identity: str | None = None
    is_untouched: bool = False


PLAIN = GameDetails()


class SavedGame:
    """Change it in place, then pass it to `GameLibrary.save`."""

    def __init__(
        self,
        id: str,
        match: Match,
        seats: Iterable[str],
        started: float,
        details: GameDetails = PLAIN,
    ) -> None:
        self.id = id
        self.identity = details.identity or id
        self.match = match
        self.seats = checked_seats(seats, match.players)
        """Who sits in each seat: see `people`."""
        self.numbers = tuple(details.numbers)
        self.opponent_seed = SystemRandom().getrandbits(RANDOM_SEED_BITS)
        self.marks = set(details.marks)
        self.started = self.updated = int(started)
        self.daily = details.daily
        self.challenge = details.challenge
        self.is_untouched = details.is_untouched
        self._given_steps = len(match.history)
        """A copy of a position comes with moves, which nobody has made in it."""
        self.base: Save | None = None
        """The version that this tab last read or wrote, which its changes are made to."""
        self.tell_time_outs()

    def tell_time_outs(self) -> None:
        """Only the marks say which resignations were losses on time."""
        self.match.resigned = tuple(
            TimeOut(*each) if Mark(TIMED_OUT, each.seat) in self.marks else each
            for each in self.match.resigned
        )

    @staticmethod
    def restore(save: Save) -> SavedGame:
        """Replays the save. Raises `NewerFormat`, or `Damaged`."""
        summary, players = save.summary, len(save.summary.seats)
        if save.rules > len(find_game(summary.game).editions):
            raise NewerFormat(f"It was played under version {save.rules} of the rules.")
        setup = Setup(
            summary.game,
            players,
            save.options,
            save.seed,
            summary.names,
            save.rules,
            save.stacked,
            save.position,
        )
        details = GameDetails(
            summary.marks,
            summary.numbers,
            summary.daily,
            save.challenge,
            identity=save.identity,
            is_untouched=save.untouched,
        )
        try:
            match = Match.from_setup(setup, save.steps, summary.resigned)
            if not summary.has_stand_ins:
                match.deal()
            game = SavedGame(summary.id, match, summary.seats, save.started, details)
        except Refusal as refusal:
            raise Damaged(str(refusal)) from refusal
        game.opponent_seed, game.updated, game.base = save.opponent_seed, summary.updated, save
        return game

    @property
    def mover(self) -> int | None:
        return None if self.match.is_over else self.match.state.mover

    @property
    def has_stand_ins(self) -> bool:
        return Mark(STAND_INS) in self.marks

    @property
    def names(self) -> Names:
        return names_of(self.match.game.id, self.seats, self.match.names, self.numbers)

    def mark(self, *marks: Mark) -> None:
        """Nothing marks a game that has ended, or a seat that has resigned: the result is final."""
        if not self.match.is_over:
            gone = dict(self.match.resigned)
            self.marks.update(mark for mark in marks if mark.seat not in gone)

    def notice_changes(self) -> None:
        """Once a person has moved or resigned, the game stays, even if that is taken back."""
        here, match = seats_here(self.seats), self.match
        if self.is_untouched:
            self._given_steps = min(self._given_steps, len(match.history))
            made = match.history[self._given_steps :]
            self.is_untouched = not (match.resigned or any(p.mover in here for p in made))
        if self.base and lone_rival(self.seats):
            before = self.base.steps
            if list(match.steps[: len(before)]) != before:
                self.marks.update(Mark(TAKEBACK, seat) for seat in here)

    def become(self, other: SavedGame) -> None:
        vars(self).update(vars(other))

    def summary(self) -> Summary:
        match = self.match
        return Summary(
            self.id,
            match.game.id,
            tuple(self.seats),
            match.names,
            self.updated,
            match.move_count,
            0 if self.mover == CHANCE else self.mover,
            match.state.scores,
            match.winners,
            frozenset(self.marks),
            self.daily,
            self.numbers,
            match.resigned,
        )

    def snapshot(self) -> Save:
        match, base = self.match, self.base
        return Save(
            self.summary(),
            self.identity,
            match.rules,
            match.options,
            match.seed,
            match.stacked,
            shorthand.extended(
                match.game.id, base.log if base else "", match.steps, match.resigned
            ),
            self.opponent_seed,
            self.started,
            self.challenge,
            base.life if base else 0,
            match.position,
            self.is_untouched,
        )
