"""Reviews a person's moves while they think about the next, so that it is ready at the end.

A job cannot be interrupted, so one begins only if it should end before they move. Nothing of it is
drawn or stored until the game is over.
"""

from collections import deque
from functools import partial
from typing import Any

from flipside.core.match import Match
from flipside.ui.screens.review.analysis import Analysis, Job
from flipside.ui.screens.review.habit import note_review_made_ahead
from flipside.ui.shell.app import App

TURNS_REMEMBERED = 3
SLICE_SECONDS = 0.1
"""After this long, a job takes on no more decisions."""
USUAL_JOB_SECONDS = 0.4


class ReviewAhead:
    def __init__(self, app: App, seat: int) -> None:
        self._app, self._seat = app, seat
        self._match: Match | None = None
        self._analysis: Analysis | None = None
        self._has_changed = False
        self._turn_began: float | None = None
        self._turn_seconds: deque[float] = deque(maxlen=TURNS_REMEMBERED)
        self._job_seconds = deque([USUAL_JOB_SECONDS], maxlen=TURNS_REMEMBERED)
        self._is_asking = False

    def follow(self, match: Match) -> None:
        """Call whenever the game has changed."""
        now, self._match, self._has_changed = self._app.host.now(), match, True
        if self._turn_began is not None:
            self._turn_seconds.append(now - self._turn_began)
        self._turn_began = now if match.state.mover == self._seat else None
        if match.is_over:
            note_review_made_ahead(self._app.storage)
            self._catch_up(match).keep()
        # Later, so that the move on the table is drawn first.
        self._app.later(0, self._think)

    def _catch_up(self, match: Match) -> Analysis:
        if self._analysis is None or self._has_changed:
            earlier, self._has_changed = self._analysis, False
            self._analysis = Analysis(self._app, match, self._seat)
            if earlier:
                self._analysis.take_over(earlier)
        return self._analysis

    @property
    def _has_time(self) -> bool:
        if self._turn_began is None or not self._turn_seconds:
            return False
        done_by = self._app.host.now() - self._turn_began + max(self._job_seconds)
        return done_by < min(self._turn_seconds)

    def _think(self) -> None:
        match, app = self._match, self._app
        if match is None or self._is_asking or not (app.host.is_visible and app.thinker.has_worker):
            return
        if not (match.is_over or self._has_time):
            return
        if job := self._catch_up(match).next_job(SLICE_SECONDS):
            self._is_asking = True
            done = partial(self._answered, job, app.host.now())
            app.thinker.ask(match.game.id, job.name, done, **job.arguments)

    def _answered(self, job: Job, began: float, answer: Any) -> None:
        self._is_asking = False
        self._job_seconds.append(self._app.host.now() - began)
        job.take(answer)
        self._think()
