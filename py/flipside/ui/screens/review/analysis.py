"""Fills in a review a piece at a time through the worker, so that it can be watched and stopped."""

from __future__ import annotations

from typing import Any

from flipside.coach.review import EFFORT, Review, Verdict
from flipside.core.language import _
from flipside.core.match import Match
from flipside.ui.shell.app import App

REVEALS_PER_JOB = 5


class Analysis:
    def __init__(self, app: App, match: Match, seat: int) -> None:
        self._app = app
        self._game = match.game.id
        self._is_asking = False
        self.review = Review(match, seat)
        self.is_running = False

    @property
    def is_done(self) -> bool:
        return self.review.progress == 1

    def start(self) -> None:
        self.is_running = not self.is_done
        if self.is_running and not self._is_asking:
            self._ask()

    def stop(self) -> None:
        self.is_running = False

    def _ask(self) -> None:
        review, ask = self.review, self._app.thinker.ask
        self._is_asking = True
        if len(review.verdicts) < len(review.decisions):
            _step, view, move = review.decisions[len(review.verdicts)]
            ask(self._game, "judge", self._add_verdict, view=view, move=move, effort=EFFORT)
        else:
            waiting = review.reveals[len(review.lucks) :]
            ask(self._game, "luck", self._add_lucks, reveals=waiting[:REVEALS_PER_JOB])

    def _add_verdict(self, fields: list[Any]) -> None:
        verdicts = self.review.verdicts
        verdicts[self.review.decisions[len(verdicts)].step] = Verdict(*fields)
        self._go_on()

    def _add_lucks(self, lucks: list[float]) -> None:
        self.review.lucks += lucks
        self._go_on()

    def _go_on(self) -> None:
        self._is_asking = False
        if self.is_running:
            self.start()
        if self.is_done:
            self._app.say(_("The review is ready."))
