"""A game on the table: its match, and all that is saved beside it."""

from __future__ import annotations

from collections.abc import Iterable
from random import SystemRandom

from flipside.core.errors import Refusal
from flipside.core.match import RANDOM_SEED_BITS, Match
from flipside.core.setup import Setup
from flipside.core.starting import find_game
from flipside.core.words import Names
from flipside.ui.saves.fields import Damaged, NewerFormat
from flipside.ui.saves.marks import TAKEBACK, Mark
from flipside.ui.saves.people import checked_seats, lone_rival, names_of, seats_here
from flipside.ui.saves.save import Challenge, Save, Summary


def fresh_id() -> str:
    return f"{SystemRandom().getrandbits(48):012x}"


class SavedGame:
    """Change it in place, then pass it to `Library.save`."""

    def __init__(
        self,
        id: str,
        match: Match,
        seats: Iterable[str],
        started: float,
        *,
        identity: str | None = None,
        marks: Iterable[Mark] = (),
        numbers: Iterable[int] = (),
        daily: str | None = None,
        challenge: Challenge | None = None,
        is_untouched: bool = False,
    ) -> None:
        self.id = id
        self.identity = identity or id
        self.match = match
        self.seats = checked_seats(seats, match.players)
        """Who sits in each seat: see `people`."""
        self.numbers = tuple(numbers)
        self.opponent_seed = SystemRandom().getrandbits(RANDOM_SEED_BITS)
        self.marks = set(marks)
        self.started = self.updated = started
        self.daily = daily
        self.challenge = challenge
        self.is_untouched = is_untouched
        self._given_steps = len(match.history)
        """A copy of a position comes with moves, which nobody has made in it."""
        self.base: Save | None = None
        """The version that this tab last read or wrote, for telling what another tab changed."""
        self.base_text: str | None = None

    @staticmethod
    def restore(save: Save) -> SavedGame:
        """Replays the save. Raises `NewerFormat`, or `Damaged`."""
        summary = save.summary
        if save.rules > len(find_game(summary.game).editions):
            raise NewerFormat(f"It was played under version {save.rules} of the rules.")
        try:
            setup = Setup(
                summary.game,
                len(summary.seats),
                save.options,
                save.seed,
                summary.names,
                save.rules,
                save.stacked,
                save.position,
            )
            match = Match.from_setup(setup, save.steps.splitlines(), summary.resigned)
            match.deal()
            game = SavedGame(summary.id, match, summary.seats, save.started, identity=save.identity)
        except Refusal as refusal:
            raise Damaged(str(refusal)) from refusal
        game.marks, game.numbers, game.daily = set(summary.marks), summary.numbers, summary.daily
        game.challenge, game.opponent_seed = save.challenge, save.opponent_seed
        game.updated, game.base, game.is_untouched = summary.updated, save, save.untouched
        return game

    @property
    def mover(self) -> int | None:
        return None if self.match.is_over else self.match.state.mover

    @property
    def names(self) -> Names:
        return names_of(self.match.game.id, self.seats, self.match.names, self.numbers)

    @property
    def marks_to_send(self) -> set[Mark]:
        """A link has no count of undos, so one that keeps a game unrated travels as a mark."""
        has_takeback = lone_rival(self.seats) is not None and self.snapshot().undos > 0
        return self.marks | {Mark(TAKEBACK, s) for s in seats_here(self.seats) if has_takeback}

    def mark(self, *marks: Mark) -> None:
        """Nothing marks a game that has ended, or a seat that has resigned: the result is final."""
        if not self.match.is_over:
            gone = dict(self.match.resigned)
            self.marks.update(mark for mark in marks if mark.seat not in gone)

    def notice_moves(self) -> None:
        """Once a person has moved or resigned, the game stays, even if that is taken back."""
        if self.is_untouched:
            here, match = seats_here(self.seats), self.match
            self._given_steps = min(self._given_steps, len(match.history))
            made = match.history[self._given_steps :]
            self.is_untouched = not (match.resigned or any(p.mover in here for p in made))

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
            self.mover,
            match.state.scores,
            match.winners,
            frozenset(self.marks),
            self.daily,
            self.numbers,
            match.resigned,
        )

    def snapshot(self) -> Save:
        match, base = self.match, self.base
        steps = "".join([f"{played.step}\n" for played in match.history])
        return Save(
            self.summary(),
            self.identity,
            match.rules,
            match.options,
            match.seed,
            match.stacked,
            steps,
            self.opponent_seed,
            self.started,
            self.challenge,
            base.undos + (not steps.startswith(base.steps)) if base else 0,
            position=match.position,
            untouched=self.is_untouched,
        )
