"""A game in progress: its steps so far, dealt by a seed, with undo and a written record."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from random import SystemRandom
from typing import Any, NamedTuple

from flipside.core.contract import CHANCE, Beat, State
from flipside.core.dealer import Dealer
from flipside.core.errors import IllegalMove, Refusal
from flipside.core.language import _
from flipside.core.limits import MAX_STACKED, MAX_STEPS, too_many_steps
from flipside.core.resignation import Resignation, winners_after
from flipside.core.setup import (
    Setup,
    Texts,
    check_seat,
    check_seed,
    check_whole_number,
    checked_names,
    checked_stack,
    texts,
)
from flipside.core.starting import checked_options, checked_rules, find_game, start
from flipside.core.words import quoted
from flipside.manifests import load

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

    The rules know nothing of resigning, so ask the match, not its state, for `is_over` and
    `winners`.
    """

    def __init__(
        self,
        game: str,
        players: int = 2,
        options: Texts = (),
        seed: int | None = None,
        *,
        names: Texts = (),
        steps: Texts = (),
        rules: int | None = None,
        position: str | None = None,
    ) -> None:
        if seed is None:
            seed = SystemRandom().getrandbits(RANDOM_SEED_BITS)
        edition = checked_rules(find_game(game), rules)
        chosen, named = texts(options, "options"), texts(names, "names")
        self._set_up(Setup(game, players, chosen, seed, named, edition, position=position))
        self._replay(texts(steps, "steps"))
        self.deal()

    @staticmethod
    def from_setup(
        setup: Setup, steps: Iterable[str] = (), resigned: Iterable[tuple[int, int]] = ()
    ) -> Match:
        """The match just after `steps`, with nothing more dealt: `append` more, and then `deal`."""
        match = Match.__new__(Match)
        match._set_up(setup)
        match._replay(steps, resigned)
        return match

    def _set_up(self, setup: Setup) -> None:
        game, players, position = setup.game, setup.players, setup.position
        check_seed(setup.seed)
        self.game = find_game(game)
        self.players, self.seed = players, setup.seed
        self.options = checked_options(self.game, setup.options)
        self.rules = checked_rules(self.game, setup.rules)
        begin = partial(start, game, players, self.options, rules=self.rules)
        self.state: State = begin(position=position)
        is_set = position is not None and self.state != begin()
        self.position = self.state.position_text() if is_set else None
        """Where the match began, in its exact spelling, unless that was the usual start."""
        self.names = setup.names
        self.stacked = checked_stack(setup.stacked)
        self.history: list[Played] = []
        self.resigned: tuple[Resignation, ...] = ()
        """In the order that they happened."""
        self._dealer = Dealer(setup.seed)

    def _replay(self, steps: Iterable[str], resigned: Iterable[tuple[int, int]] = ()) -> None:
        for step in steps:
            self.append(step)
        for seat, step_count in resigned:
            self.resign(seat, after=step_count)

    @property
    def names(self) -> tuple[str, ...]:
        """A name for each seat, or none at all. An empty name is a seat that has none."""
        return self._names

    @names.setter
    def names(self, names: Texts) -> None:
        self._names = checked_names(names, self.players)

    @property
    def setup(self) -> Setup:
        return Setup(
            self.game.id,
            self.players,
            self.options,
            self.seed,
            self.names,
            self.rules,
            self.stacked,
            self.position,
        )

    @property
    def steps(self) -> tuple[str, ...]:
        return tuple(played.step for played in self.history)

    @property
    def move_count(self) -> int:
        """How many moves the seats have made."""
        return len([played for played in self.history if played.mover != CHANCE])

    @property
    def is_over(self) -> bool:
        """Whether the rules have ended the game, or all seats but one have resigned."""
        return self.state.mover is None or self._one_is_left

    @property
    def winners(self) -> tuple[int, ...]:
        """As the state's, except that a seat which resigned cannot win."""
        return winners_after(self.resigned, self.state) if self.resigned else self.state.winners

    def has_resigned(self, seat: int) -> bool:
        return any(resignation.seat == seat for resignation in self.resigned)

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

    def resign(self, seat: int, after: int | None = None) -> None:
        """Give up for `seat`: now, or as of when `after` steps had been made.

        While two others are left the game goes on, and someone must still play this seat's moves.
        """
        check_seat(seat, self.players)
        made = len(self.history)
        step_count = made if after is None else after
        check_whole_number(step_count, "A count of steps")
        if self.players == 1:
            raise IllegalMove(_("A solo game has nobody to resign to."))
        if self._one_is_left or (self.is_over and step_count == made):
            raise IllegalMove(_("The game is over."))
        if self.has_resigned(seat):
            raise IllegalMove(_("That player has already resigned."))
        ends_game = len(self.resigned) == self.players - 2
        earliest = made if ends_game else self.resigned[-1].step_count if self.resigned else 0
        if not earliest <= step_count <= made:
            raise IllegalMove(_("That resignation does not fit the moves made."))
        self.resigned += (Resignation(int(seat), step_count),)

    def undo(self) -> None:
        """Take back one seat's move, and the chance steps after it.

        A resignation that ended the game is taken back instead. Any other resignation stands.
        """
        if self._one_is_left:
            self.resigned = self.resigned[:-1]
            self.deal()
            return
        for index in reversed(range(len(self.history))):
            if self.history[index].mover != CHANCE:
                self._rewind(index)
                self.resigned = tuple(
                    Resignation(seat, min(step_count, index)) for seat, step_count in self.resigned
                )
                return
        raise Refusal(_("There is nothing to take back."))

    def until(self, step_count: int) -> Match:
        """A separate match with the same deal, as this one stood after that many steps."""
        other = Match.from_setup(self.setup)
        other.history, other.state = list(self.history), self.state
        other._rewind(step_count)
        made = len(other.history)
        other.resigned = tuple(each for each in self.resigned if each.step_count <= made)
        other.deal()
        return other

    def dumps(self) -> str:
        """The match as a readable, versioned record."""
        from flipside.core import transcript  # The page starts sooner without it.

        return transcript.write(self.setup, self.steps, self.resigned)

    @staticmethod
    def loads(text: str | bytes) -> Match:
        """The match in a record. Raises `BadRecord`, naming the line and the cause."""
        from flipside.core import transcript

        record = transcript.read(text)
        match = Match.from_setup(record.setup)
        record.replay(match)
        return match

    def link(self, site: str) -> str:
        """The address that opens the match on the Flipside at `site`. It holds the whole deal."""
        return str(load("flipside.core.link:address")(self, site))

    def _repr_html_(self) -> str:
        return str(load("flipside.diagrams.notebook:match_figure")(self))

    def append(self, step: str) -> None:
        """Make one exact step, a seat's or chance's, and deal nothing."""
        before = self.state
        mover = before.mover
        if mover is None or self._one_is_left:
            raise IllegalMove(_("The game is over."))
        if len(self.history) >= MAX_STEPS:
            raise IllegalMove(too_many_steps())
        beats = before.unfold(step)
        self.history.append(Played(step, mover, before, beats))
        self.state = beats[-1].state

    def deal(self) -> None:
        """Make chance's steps until a seat is to move."""
        while self.state.mover == CHANCE and not self._one_is_left:
            self.append(self.dealt_in(self.state))

    def dealt_in(self, state: State) -> str:
        """The step that this match's deal gives when chance is to move in `state`."""
        if self.stacked:
            outcomes = {state.deal_key(outcome): outcome for outcome in state.moves()}
            first = next(filter(outcomes.__contains__, self.stacked), None)
            if first is not None:
                return outcomes[first]
        return self._dealer.deal(state)

    def __getstate__(self) -> dict[str, Any]:
        # A game holds functions, which need not pickle. Every process can find it by its id.
        return vars(self) | {"game": self.game.id}

    def __setstate__(self, fields: dict[str, Any]) -> None:
        vars(self).update(fields, game=find_game(fields["game"]))

    @property
    def _one_is_left(self) -> bool:
        return 0 < len(self.resigned) == self.players - 1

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
