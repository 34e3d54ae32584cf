"""A game in progress: its steps so far, dealt by a seed, with undo and a written record."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import SystemRandom
from typing import NamedTuple

from flipside.core.contract import CHANCE, Beat, State
from flipside.core.dealer import Dealer
from flipside.core.errors import IllegalMove
from flipside.core.registry import checked_options, find_game, start
from flipside.core.words import quoted

RANDOM_SEED_BITS = 48


class Played(NamedTuple):
    """A step that was made: by whom, in what state, and all that it did."""

    step: str
    mover: int
    before: State
    beats: Sequence[Beat[State]]


class Match:
    """Plays seats' moves, and deals whenever chance is to move.

    `steps` are replayed first, as they are: their chance steps need not be the seed's.
    """

    def __init__(
        self,
        game: str,
        players: int = 2,
        options: Iterable[str] = (),
        seed: int | None = None,
        *,
        names: Iterable[str] = (),
        steps: Iterable[str] = (),
        rules: int | None = None,
    ) -> None:
        if seed is None:
            seed = SystemRandom().getrandbits(RANDOM_SEED_BITS)
        if type(seed) is not int:
            raise ValueError(f"A seed is a whole number, not {quoted(seed)}.")
        self.game = find_game(game)
        self.players = players
        self.options = checked_options(self.game, options)
        self.seed = seed
        self.rules = len(self.game.editions) if rules is None else rules
        self.names = tuple(names)
        """A name for each seat, or none at all. An empty name is a seat that has none."""
        self.state = start(game, players, self.options, rules=self.rules)
        self.history: list[Played] = []
        self._dealer = Dealer(seed)
        for step in steps:
            self._make(step)
        self._deal()

    @property
    def steps(self) -> tuple[str, ...]:
        return tuple(played.step for played in self.history)

    @property
    def move_count(self) -> int:
        """How many moves the seats have made."""
        return sum(played.mover != CHANCE for played in self.history)

    def play(self, move: str) -> None:
        """Make a seat's move, however it was typed. Raises `IllegalMove`, saying why."""
        if not isinstance(move, str):
            raise IllegalMove(f"A move is text, not {quoted(move)}.")
        self._make(self.game.spell(move))
        self._deal()

    def undo(self) -> None:
        """Take back one seat's move, and the chance steps after it."""
        for index in reversed(range(len(self.history))):
            if self.history[index].mover != CHANCE:
                self.state = self.history[index].before
                del self.history[index:]
                return
        raise ValueError("There is nothing to take back: undo is allowed once a seat has moved.")

    def until(self, step_count: int) -> Match:
        """A separate match with the same deal, as this one stood after that many steps."""
        return Match(
            self.game.id,
            self.players,
            self.options,
            self.seed,
            names=self.names,
            steps=self.steps[:step_count],
            rules=self.rules,
        )

    def dumps(self) -> str:
        """The match as a readable, versioned record."""
        from flipside.core.record import write_record

        return write_record(self)

    @staticmethod
    def loads(text: str | bytes) -> Match:
        """The match in a record. Raises `BadRecord`, naming the line and the cause."""
        from flipside.core.record import read_record

        return read_record(text)

    def _make(self, step: str) -> None:
        before = self.state
        if before.mover is None:
            raise IllegalMove("The game is over.")
        beats = before.unfold(step)
        self.history.append(Played(step, before.mover, before, beats))
        self.state = beats[-1].state

    def _deal(self) -> None:
        while self.state.mover == CHANCE:
            self._make(self._dealer.deal(self.state))
