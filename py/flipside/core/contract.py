"""What a game provides: states, views of them, and events that tell what a step did."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from flipside.core.language import _
from flipside.core.typed import tidy
from flipside.manifests import load

CHANCE = -1
"""The mover when the next step is dealt, not chosen."""


class Event(ABC):
    """One consequence of a step. Animation, the log and speech are all made from events."""

    __slots__ = ()

    @abstractmethod
    def words(self, names: Sequence[str]) -> str:
        """A sentence in the past tense, or "" if there is only something to see.

        It speaks to the reader's seat as "you": see `flipside.core.words.Names`.
        """

    def headline(self, names: Sequence[str]) -> str:
        """The one sentence that tells most, where `words` may have several."""
        return self.words(names)

    def seen_by(self, seat: int | None) -> Event | None:
        """As much of this event as `seat` may know. `None` is an onlooker, who has no hand."""
        return self


StateT = TypeVar("StateT", bound="State", covariant=True)


class Beat(NamedTuple, Generic[StateT]):
    """An event, and the position just after it. Mere bookkeeping has no event."""

    event: Event | None
    state: StateT


class CommonKnowledge:
    """What a state and every view of it agree on."""

    __slots__ = ()

    rules: ClassVar[int] = 1
    """The edition of the rules. A later edition's states and views are subclasses that raise it."""

    @property
    def players(self) -> int:
        return len(self.scores)

    def position_text(self) -> str | None:
        """What `position=` takes to start from here, or `None` if the game has no such text."""
        return None

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """IPython shows it as it prints."""
        printer.text(str(self))

    # Declared for the type checker alone, so that a game may use a field or a property.
    if TYPE_CHECKING:

        @property
        def mover(self) -> int | None:
            """A seat from 0, `CHANCE`, or `None` when the game is over."""

        @property
        def scores(self) -> tuple[int, ...]:
            """A number for each seat."""

        @property
        def winners(self) -> tuple[int, ...]:
            """The winning seats: empty before the end, and after a draw."""


class State(CommonKnowledge, ABC):
    """A whole position, hidden cards included, as an immutable and hashable value."""

    __slots__ = ()

    @abstractmethod
    def moves(self) -> tuple[str, ...]:
        """The legal steps, sorted. Chance's steps are all equally likely."""

    @abstractmethod
    def unfold(self, step: str) -> Sequence[Beat[Self]]:
        """All that `step` does, in order. Raises `IllegalMove`, saying why.

        The last beat holds the next state. Earlier ones may be viewed, but not played on.
        """

    @abstractmethod
    def view(self, seat: int) -> View:
        """All that `seat` may know, and nothing else."""

    def play(self, step: str) -> Self:
        """The state after `step`. Raises `IllegalMove`, saying why."""
        return self.unfold(step)[-1].state

    def step_seen_by(self, step: str, seat: int) -> str:
        """A seat's legal move, with "?" for whatever `seat` may not know of it."""
        return step

    def deal_keys(self, outcomes: Sequence[str]) -> Sequence[str]:
        """What the dealer ranks each chance step by. It must not depend on the moves made."""
        return outcomes

    def deal_key(self, outcome: str) -> str:
        return self.deal_keys([outcome])[0]


class View(CommonKnowledge, ABC):
    """One seat's knowledge, as an immutable value that can be hashed and pickled."""

    __slots__ = ()

    game: ClassVar[str]

    if TYPE_CHECKING:

        @property
        def seat(self) -> int:
            """Whose knowledge this is."""

    @abstractmethod
    def moves(self) -> tuple[str, ...]:
        """This seat's legal moves, sorted; empty if it is not to move."""

    @abstractmethod
    def sample(self, rng: Random) -> State:
        """A random state of which this is the seat's view."""

    def key(self) -> str:
        """The text that seeds the opponents: equal for equal views, in every process and release.

        The default will do for a view of numbers, texts and tuples until its game is released.
        Then pin it with a `flipside.core.keys.KeyFormat`.
        """
        return repr(self)

    def _repr_html_(self) -> str:
        """For a notebook. Like a game's parts, what draws it is named, and loaded when wanted."""
        return str(load("flipside.diagrams.notebook:view_figure")(self))


class Option(NamedTuple):
    """A variant of the rules that players may switch on. Show its words with `_`."""

    id: str
    title: str
    effect: str


class HeadStart(NamedTuple):
    """A start that favours one seat. Show its words with `_`."""

    title: str
    effect: str
    positions: tuple[str, ...]
    """By the seat that it favours."""


@dataclass(frozen=True)
class Game:
    """What a game is called, who can play it, and how it is set up."""

    id: str
    title: str
    players: range
    editions: tuple[Callable[[int, tuple[str, ...]], State], ...]
    """Sets up for (players, options), once for each version of the rules, from version 1.

    A corrected ruling adds an edition, so that old records replay as they were played.
    """
    options: tuple[Option, ...] = ()
    all_options_name: str = ""
    """What the game is called with every option on, if that is a known variant. Show with `_`."""
    spell: Callable[[str], str] = tidy
    """The exact spelling of any typed step, chance steps included. Never raises."""
    seat_names: tuple[str, ...] = ()
    """What the rules call the seats, if anything, in English. See `seat_titles`."""
    has_chance: bool = False
    has_secret_hands: bool = False
    """Whether seats know different things, so that two people cannot share one view."""
    arrange: Callable[[Any, str], State] | None = None
    """Turns a first state into the one that a position's text describes, or raises `Refusal`."""
    head_starts: tuple[HeadStart, ...] = ()
    """The smallest first."""

    def head_start_in(self, position: str | None) -> tuple[HeadStart, int] | None:
        """If that position is a head start: which, and whose."""
        given = (each for each in self.head_starts if position in each.positions)
        return next(((each, each.positions.index(position)) for each in given), None)

    def head_start_after(self, position: str | None, order: Sequence[int]) -> str | None:
        """The same player's head start, once those seats have become the first, the second..."""
        given = self.head_start_in(position)
        return given[0].positions[order.index(given[1])] if given else None

    @property
    def seat_titles(self) -> tuple[str, ...]:
        """`seat_names`, in the reader's language."""
        return tuple(map(_, self.seat_names))
