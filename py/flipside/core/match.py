"""A game in progress: its steps so far, dealt by a seed, with undo and a written record."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import SystemRandom
from typing import NamedTuple

from flipside.core.contract import CHANCE, Beat, State
from flipside.core.dealer import Dealer
from flipside.core.errors import IllegalMove
from flipside.core.limits import MAX_NAME_LENGTH, MAX_SEED_DIGITS, MAX_STACKED, MAX_STEPS
from flipside.core.registry import checked_options, find_game, start
from flipside.core.words import counted, quoted

RANDOM_SEED_BITS = 48


class Played(NamedTuple):
    """A step that was made: by whom, in what state, and all that it did."""

    step: str
    mover: int
    before: State
    beats: Sequence[Beat[State]]


class Match:
    """Plays seats' moves, and deals whenever chance is to move.

    `steps` are replayed first, as they are: their chance steps need not be the seed's. With
    `deal=False` the match stops after them, so that a reader can `append` more and then `deal`.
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
        stacked: Iterable[str] = (),
        deal: bool = True,
    ) -> None:
        if seed is None:
            seed = SystemRandom().getrandbits(RANDOM_SEED_BITS)
        check_seed(seed)
        if rules is not None and type(rules) is not int:
            raise ValueError(f"A version of the rules is a whole number, not {quoted(rules)}.")
        self.game = find_game(game)
        self.players = players
        self.options = checked_options(self.game, options)
        self.seed = seed
        self.rules = len(self.game.editions) if rules is None else rules
        self.state = start(game, players, self.options, rules=self.rules)
        self.names = tuple(names)
        self.stacked = tuple(stacked)
        """Deal keys that come before the seed's: cards of a scripted deal that were taken back."""
        if len(self.stacked) > MAX_STACKED:
            raise ValueError(f"At most {MAX_STACKED:,} cards can be stacked.")
        self.history: list[Played] = []
        self._dealer = Dealer(seed)
        for step in steps:
            self.append(step)
        if deal:
            self.deal()

    @property
    def names(self) -> tuple[str, ...]:
        """A name for each seat, or none at all. An empty name is a seat that has none."""
        return self._names

    @names.setter
    def names(self, names: tuple[str, ...]) -> None:
        if len(names) > self.players:
            raise ValueError(f"There are {len(names)} names for {counted(self.players, 'seat')}.")
        for name in names:
            check_name(name)
        self._names = (*names, *[""] * (self.players - len(names))) if names else ()

    @property
    def steps(self) -> tuple[str, ...]:
        return tuple(played.step for played in self.history)

    @property
    def move_count(self) -> int:
        """How many moves the seats have made."""
        return len([played for played in self.history if played.mover != CHANCE])

    def play(self, move: str) -> None:
        """Make a seat's move, however it was typed. Raises `IllegalMove`, saying why."""
        if not isinstance(move, str):
            raise IllegalMove(f"A move is text, not {quoted(move)}.")
        step_count = len(self.history)
        try:
            self.append(self.game.spell(move))
            self.deal()
        except IllegalMove:
            self._rewind(step_count)
            raise

    def undo(self) -> None:
        """Take back one seat's move, and the chance steps after it."""
        for index in reversed(range(len(self.history))):
            if self.history[index].mover != CHANCE:
                self._rewind(index)
                return
        raise ValueError("There is nothing to take back: undo is allowed once a seat has moved.")

    def until(self, step_count: int) -> Match:
        """A separate match with the same deal, as this one stood after that many steps."""
        other = Match(
            self.game.id,
            self.players,
            self.options,
            self.seed,
            names=self.names,
            rules=self.rules,
            stacked=self.stacked,
            deal=False,
        )
        other.history, other.state = list(self.history), self.state
        other._rewind(step_count)
        other.deal()
        return other

    def dumps(self) -> str:
        """The match as a readable, versioned record."""
        from flipside.core.record import write_record

        return write_record(self)

    @staticmethod
    def loads(text: str | bytes) -> Match:
        """The match in a record. Raises `BadRecord`, naming the line and the cause."""
        from flipside.core.record import read_record

        return read_record(text)

    def append(self, step: str) -> None:
        """Make one exact step, a seat's or chance's, and deal nothing."""
        before = self.state
        if before.mover is None:
            raise IllegalMove("The game is over.")
        if len(self.history) >= MAX_STEPS:
            raise IllegalMove(f"A game can have at most {MAX_STEPS:,} steps.")
        beats = before.unfold(step)
        self.history.append(Played(step, before.mover, before, beats))
        self.state = beats[-1].state

    def deal(self) -> None:
        """Make chance's steps until a seat is to move."""
        while self.state.mover == CHANCE:
            self.append(self.dealt_in(self.state))

    def dealt_in(self, state: State) -> str:
        """The step that this match's deal gives when chance is to move in `state`."""
        if self.stacked:
            outcomes = {state.deal_key(outcome): outcome for outcome in state.moves()}
            first = next(filter(outcomes.__contains__, self.stacked), None)
            if first is not None:
                return outcomes[first]
        return self._dealer.deal(state)

    def _rewind(self, step_count: int) -> None:
        taken_back = self.history[step_count:]
        if not taken_back:
            return
        dealt = [played for played in taken_back if played.mover == CHANCE]
        if any(played.step != self.dealt_in(played.before) for played in dealt):
            # The seed would deal these differently, so they go back on top of the deck.
            keys = [played.before.deal_key(played.step) for played in dealt]
            self.stacked = tuple(dict.fromkeys([*keys, *self.stacked]))[:MAX_STACKED]
        self.state = taken_back[0].before
        del self.history[step_count:]


def check_seed(seed: int) -> None:
    if type(seed) is not int:
        raise ValueError(f"A seed is a whole number, not {quoted(seed)}.")
    if abs(seed) >= 10**MAX_SEED_DIGITS:
        raise ValueError(f"A seed has at most {MAX_SEED_DIGITS} digits.")


def check_name(name: str) -> None:
    if not isinstance(name, str):
        raise ValueError(f"A name is text, not {quoted(name)}.")
    if len(name) > MAX_NAME_LENGTH:
        raise ValueError(f"A name has at most {MAX_NAME_LENGTH} characters.")
