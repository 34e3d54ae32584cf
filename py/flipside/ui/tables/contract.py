"""What a game provides to the page. A table draws a view, and reports what was tapped."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from flipside.core.contract import Event, View
from flipside.markup import Child, Node, h
from flipside.ui.kit.sounds import Cue

ViewT = TypeVar("ViewT", bound=View)


class Scene(NamedTuple, Generic[ViewT]):
    """Everything that a table may draw from."""

    view: ViewT
    """The position on show. While events play out, it is the one just after `event`."""
    names: tuple[str, ...]
    """A name for each seat. `is_reader` says which seat, if any, is spoken to as "you"."""
    can_move: bool
    """Whether the view's seat may move now."""
    event: Event | None
    """The consequence to animate now, as this seat saw it. None once it has had its time."""
    recent: tuple[Event, ...]
    """What this seat saw of the latest move so far, for lasting marks of what just happened."""
    aids: bool
    """Whether to do the player's bookkeeping."""
    suggestion: str | None
    """A legal move to point out, for a hint, a lesson or a review."""
    best: int | None = None
    """In a solo game, the player's best score so far."""
    is_over: bool = False
    """Whether play has ended here. The view cannot tell, if it ended by resigning."""
    is_onlooker: bool = False
    """Whether the reader has no seat. The view's seat then only says which way the table faces,
    and nothing that is private to it may be drawn."""
    is_familiar: bool = False
    """Whether the reader has played enough to do without legends."""

    @property
    def own_seat(self) -> int | None:
        return None if self.is_onlooker else self.view.seat

    @property
    def mover(self) -> int | None:
        return None if self.is_over else self.view.mover


Live: TypeAlias = Callable[[Scene[Any]], Child]
"""A part of a dialog that is drawn again from each new scene."""


class Controls(Protocol):
    """All that a table can ask of the page."""

    def commit(self, move: str) -> None:
        """Make a move."""

    def refuse(self, why: str) -> None:
        """Show and speak why something is not allowed."""

    def say(self, words: str) -> None:
        """Speak to a screen reader, for a preview or a choice that is otherwise only drawn."""

    def inform(self, title: str, *content: "Child | Live") -> None:
        """Open a dialog with details that have no room on the table."""


class Table(ABC, Generic[ViewT]):
    """Holds nothing but a move being chosen. The page redraws after every handler."""

    def __init__(self, controls: Controls) -> None:
        self.controls = controls

    @abstractmethod
    def draw(self, scene: Scene[ViewT]) -> Node: ...

    @abstractmethod
    def prompt(self, scene: Scene[ViewT]) -> str:
        """What to do now, in at most 40 characters. Asked only when the seat can move."""

    @abstractmethod
    def describe(self, scene: Scene[ViewT]) -> Sequence[str]:
        """The whole position in sentences, for someone who cannot see it."""

    @abstractmethod
    def cancel(self) -> None:
        """Drop any half-chosen move: on Escape, and whenever the position changes."""

    @abstractmethod
    def pace(self, event: Event) -> float:
        """Seconds to dwell on an event at normal speed. 0 passes straight to the next."""

    @abstractmethod
    def cue(self, event: Event) -> Cue | None:
        """The sound that goes with an event."""

    def caption(self, scene: Scene[ViewT]) -> str | None:
        """What is going on, where that is more than whose turn it is."""
        return None

    def importance(self, event: Event, seat: int | None) -> int:
        """Of all that happened since `seat` moved, it is told the latest that ranks highest."""
        return 0

    def picture(self, event: Event) -> Node | None:
        """A small picture for the event's line in the log."""
        return None


class Countdown(NamedTuple):
    """What each seat must bring down to win, in a game that its scores do not decide."""

    name: str
    remaining: Callable[[Any], Sequence[int]]
    """For each seat, from any seat's view."""


class Box(NamedTuple):
    """What the home screen and an embed's poster show, before any rules are loaded.

    The title is a proper name. The other words are marked with `N_`, and shown with `_`.
    """

    title: str
    tagline: str
    players: str
    credit: str
    score_name: str
    """What `scores` count, as a heading: "Points"."""
    cover: Callable[[], Node]
    """Made by `cover_picture`."""
    countdown: Countdown | None = None
    side_names: tuple[str, ...] = ()
    """What people without names are called, where "Player 1" would say less."""

    @property
    def tally_name(self) -> str:
        return self.countdown.name if self.countdown else self.score_name

    def tally(self, view: View) -> Sequence[int]:
        """For each seat, the number that says how near it is to winning."""
        return self.countdown.remaining(view) if self.countdown else view.scores

    def ranking(self, view: View) -> list[int]:
        """The seats, best first."""
        tally, sign = self.tally(view), 1 if self.countdown else -1
        return sorted(range(len(tally)), key=lambda s: (s not in view.winners, sign * tally[s]))


def cover_picture(*shapes: Child) -> Node:
    """A self-contained picture, 320 by 160, that is cropped to fill whatever holds it."""
    fit = "xMidYMid slice"
    return h("svg", shapes, viewBox="0 0 320 160", preserveAspectRatio=fit, aria_hidden=True)


class Rival(NamedTuple):
    """A character from the game's world, whom the computer plays."""

    id: str
    """Stored with results, so it never changes."""
    name: str
    """Marked with `N_`, as the two lines are."""
    portrait: Callable[[], Node]
    """A self-contained square picture, which may be cropped to a circle."""
    on_winning: str
    on_losing: str


class LessonPage(NamedTuple):
    text: str
    """Marked with `N_`."""
    move: str | None = None
    """The move that the learner must make. Without one, a button leads on."""
    then: tuple[str, ...] = ()
    """The steps that follow, by chance and other seats, until the learner is to move again."""


class Lesson(NamedTuple):
    players: int
    seat: int
    opening: tuple[str, ...]
    """The steps already made when the lesson begins."""
    pages: tuple[LessonPage, ...]
