"""A game on the table: its match, and all that is saved beside it."""

from __future__ import annotations

from collections.abc import Iterable
from random import SystemRandom

from flipside.ai.opponent import LEVELS
from flipside.core.match import RANDOM_SEED_BITS, Match
from flipside.core.registry import find_game
from flipside.core.words import counted, listed, quoted
from flipside.ui.saves.fields import NewerFormat
from flipside.ui.saves.save import PEOPLE, Challenge, Save, Summary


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
        marks: Iterable[str] = (),
        daily: str | None = None,
        challenge: Challenge | None = None,
    ) -> None:
        self.id = id
        self.identity = identity or id
        self.match = match
        self.seats = checked_seats(seats, match.players)
        """For each seat: "human", "friend" or a level."""
        self.opponent_seed = SystemRandom().getrandbits(RANDOM_SEED_BITS)
        self.marks = set(marks)
        """A game with any mark sets no record."""
        self.started = self.updated = started
        self.daily = daily
        self.challenge = challenge
        self.base: Save | None = None
        """The version that this tab last read or wrote, for telling what another tab changed."""
        self.base_text: str | None = None

    @staticmethod
    def restore(save: Save) -> SavedGame:
        """Replays the save. Raises `NewerFormat`, or `ValueError` if it is damaged."""
        summary = save.summary
        if save.rules > len(find_game(summary.game).editions):
            raise NewerFormat(f"It was played under version {save.rules} of the rules.")
        match = Match(
            summary.game,
            len(summary.seats),
            save.options,
            save.seed,
            names=summary.names,
            steps=save.steps.splitlines(),
            rules=save.rules,
            stacked=save.stacked,
        )
        game = SavedGame(
            summary.id,
            match,
            summary.seats,
            save.started,
            identity=save.identity,
            marks=summary.marks,
            daily=summary.daily,
            challenge=save.challenge,
        )
        game.opponent_seed, game.updated, game.base = save.opponent_seed, summary.updated, save
        return game

    def become(self, other: SavedGame) -> None:
        vars(self).update(vars(other))

    def summary(self) -> Summary:
        match, state = self.match, self.match.state
        return Summary(
            self.id,
            match.game.id,
            tuple(self.seats),
            match.names,
            self.updated,
            match.move_count,
            state.mover,
            state.scores,
            state.winners,
            frozenset(self.marks),
            self.daily,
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
        )


def checked_seats(seats: Iterable[str], players: int) -> tuple[str, ...]:
    seats = tuple(seats)
    if len(seats) != players:
        raise ValueError(f"The game has {counted(players, 'seat')}, not {len(seats)}.")
    for seat in seats:
        if seat not in PEOPLE and seat not in LEVELS:
            raise ValueError(f"A seat is {listed([*PEOPLE, *LEVELS], 'or')}, not {quoted(seat)}.")
    return seats
