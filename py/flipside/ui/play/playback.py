"""Shows a match's events one at a time, as one seat saw them."""

from bisect import bisect
from collections.abc import Callable
from typing import NamedTuple

from flipside.core.contract import CHANCE, Event, State
from flipside.core.match import Match, Played
from flipside.ui.play.sight import Sight
from flipside.ui.shell.app import App


class Moment(NamedTuple):
    step: int
    """Which of the match's steps it is part of."""
    event: Event | None
    state: State


class Playback:
    """A cursor over a match. It never runs ahead of `goal`, and calls `on_rest` once there."""

    def __init__(
        self,
        app: App,
        sight: Sight,
        pace: Callable[[Event], float],
        on_event: Callable[[Event], None],
        on_rest: Callable[[], None],
    ) -> None:
        self._app = app
        self._pace = pace
        self._on_event = on_event
        self._on_rest = on_rest
        self._timer = 0
        self._sight = sight
        self.event: Event | None = None
        """The event that is having its time on the table."""
        self.shown = self._goal = 0
        """How many moments have been shown."""
        self.moments: list[Moment] = []
        self._history: list[Played] = []
        self._starts = [0]
        """The first moment of each step, and then their count."""
        self._move_counts = [0]
        """How many moves came before each step, and then in all."""
        self.load(sight.match)

    def is_continued_by(self, match: Match) -> bool:
        return match.history[: len(self._history)] == self._history

    def load(self, match: Match) -> None:
        """Take in the match's latest steps. Follow it with `jump` or `run`."""
        old, new = self._history, match.history
        known = min(len(old), len(new))
        if old[:known] != new[:known]:
            # A variation shares the very steps that lead to it.
            known = bisect(range(known), False, key=lambda step: old[step] is not new[step])
        self.match, self._history = match, list(match.history)
        del self._starts[known + 1 :], self._move_counts[known + 1 :]
        del self.moments[self._starts[-1] :]
        for step, played in enumerate(match.history[known:], known):
            self.moments += [Moment(step, *beat) for beat in played.beats]
            self._starts.append(len(self.moments))
            self._move_counts.append(self.move_count + (played.mover != CHANCE))

    @property
    def move_count(self) -> int:
        """The match's, with no need to go through a long one at each redraw."""
        return self._move_counts[-1]

    @property
    def state(self) -> State:
        if self.shown:
            return self.moments[self.shown - 1].state
        return self.match.history[0].before if self.match.history else self.match.state

    @property
    def steps_shown(self) -> int:
        return self.moments[self.shown - 1].step + 1 if self.shown else 0

    @property
    def has_caught_up(self) -> bool:
        """Whether the goal's position is on show, though its last event may still be moving."""
        return self.shown == self._goal

    @property
    def is_at_end(self) -> bool:
        return self.shown == len(self.moments)

    @property
    def is_at_rest(self) -> bool:
        return self.has_caught_up and self.event is None

    def seen(self, index: int) -> Event | None:
        event = self.moments[index].event
        return event and event.seen_by(self._sight.seat)

    @property
    def mover(self) -> int | None:
        """The seat whose move is being shown, or else the one to move next."""
        if self.is_at_rest or not self.shown:
            return self.state.mover
        return self._history[self._latest_move()].mover

    def recent(self, mover: int | None = None) -> tuple[Event, ...]:
        """What has been shown since the latest move began, or since that seat's latest."""
        return self._seen_between(self._start_of(self._latest_move(mover)), self.shown)

    def _seen_between(self, start: int, end: int) -> tuple[Event, ...]:
        seat = self._sight.seat
        events = [event and event.seen_by(seat) for _step, event, _state in self.moments[start:end]]
        return tuple(filter(None, events))

    def _latest_move(self, mover: int | None = None) -> int:
        step = self.moments[self.shown - 1].step if self.shown else 0
        while step > 0 and (by := self._history[step].mover) != mover:
            if by != CHANCE and mover is None:
                break
            step -= 1
        return step

    def jump(self, steps: int | None = None) -> None:
        """Show the position after that many steps, or all of them, with nothing moving."""
        self.shown = self._goal = self._start_of(steps)
        self.event = None
        self._timer += 1

    def run(self, steps: int | None = None, *, hurry: bool = False) -> None:
        """Play events out, up to the position after that many steps, or all of them."""
        self._goal = self._start_of(steps)
        if hurry or not self._app.tempo or self.has_caught_up:
            self.skip()
        else:
            self._advance()

    def run_on(self) -> None:
        """Play out the latest steps too, once whatever is moving has had its time."""
        if self.event is None:
            self.run()
        else:
            self._goal = len(self.moments)

    def skip(self) -> None:
        if events := self._seen_between(self.shown, self._goal):
            self._on_event(events[0])
        self.shown = self._goal
        self._rest()

    def _start_of(self, step: int | None) -> int:
        return self._starts[-1 if step is None else step]

    def _next_to_dwell_on(self) -> tuple[int, Event] | None:
        for index in range(self.shown, self._goal):
            if (event := self.seen(index)) and self._pace(event):
                return index, event
        return None

    def _advance(self) -> None:
        coming = self._next_to_dwell_on()
        if coming is None:
            self.shown = self._goal
            self._rest()
            return
        index, event = coming
        self.shown, self.event = index + 1, event
        if self._next_to_dwell_on() is None:
            # Only bookkeeping is left, and the player need not wait for that.
            self.shown = self._goal
        self._on_event(event)
        timer = self._timer = self._timer + 1
        seconds = self._pace(event) * self._app.tempo
        self._app.later(seconds, lambda: self._advance() if timer == self._timer else None)

    def _rest(self) -> None:
        self.event = None
        self._timer += 1
        self._on_rest()
