"""What a card game provides, to be played with a hidden deal. Its manifest names it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, Protocol

from flipside.core.contract import State

HIDDEN = "?"
"""In a signed move, this and a commitment take the place of a card that stays hidden."""


class SealedFace(NamedTuple):
    deck: int
    place: int
    """Among the deck's faces: a two-sided card has two, the upper one first."""
    owner: int | None = None
    """The one seat that is to see it, in a game for two. None is everyone."""


class CommittedCard(NamedTuple):
    commitment: str
    owner: int


Need = SealedFace | CommittedCard


class SeenGame(Protocol):
    """A game as one seat has seen it, with stand-ins for the cards that it has not."""

    @property
    def state(self) -> State:
        """Without a move that still waits for its cards."""

    @property
    def needs(self) -> Sequence[Need]:
        """What must be shown before play goes on: faces of one deck, or committed cards."""

    @property
    def pending_move(self) -> str | None: ...

    def steps(self) -> Sequence[str]:
        """They replay to a state that this seat cannot tell from `state`."""

    def after_move(self, move: str, card: str | None) -> SeenGame:
        """`card` is the one that the move hides, if this seat knows. Raises `IllegalMove`."""

    def after_showing(self, cards: Sequence[str | None]) -> SeenGame:
        """One for each need, with None where this seat may not look. Raises `IllegalMove`."""


class HiddenDeal(ABC):
    cards: Sequence[Sequence[str]]
    """The faces of each card of the deck."""
    hideable: Sequence[str] = ()
    """The cards that a move may hide."""

    @abstractmethod
    def begin(self, state: State) -> SeenGame: ...

    @abstractmethod
    def cards_used(self, players: int) -> int: ...

    @abstractmethod
    def chance_step(self, state: State, deck: Callable[[int], Sequence[Sequence[str]]]) -> str:
        """What is dealt in `state`, given the true cards of each deck."""

    def decks_wanted(self, state: State) -> int:
        """How many should have been shuffled by now."""
        return 1

    def hidden_card(self, state: State, move: str) -> str | None:
        """The word of a legal move that the other seats may not see."""
        return None

    def improvise(self, seen: SeenGame, rng: Random) -> Sequence[str]:
        """Faces that could meet the needs, for the last person among computers to deal."""
        return ()
