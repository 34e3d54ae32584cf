"""Sends thinking to the worker, and does it on the page if there is no worker to be had."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from flipside.ui.shell.app import App

# Thinking on the page blocks it, so it is kept short.
ON_PAGE_LIMITS = {"seconds": 0.1, "effort": 1000}
FAILURES_BEFORE_GIVING_UP = 2
WORKER_FAILED = (
    "The computer could not think in the background. "
    "The game goes on, but it will think less, and may play less well."
)


class Thinker:
    def __init__(self, app: App) -> None:
        self._app = app
        self._failures = 0

    def warm(self, game: str) -> None:
        if not self._failures:
            self._app.host.warm_worker(game)

    def ask(self, game: str, job: str, done: Callable[[Any], None], **arguments: Any) -> None:
        """Run a job of `jobs`. The answer is dropped if the screen has changed."""
        from flipside.ui.thinking import jobs

        app = self._app

        def think_here(has_data: bool) -> None:
            if not has_data:
                app.alert("The computer's knowledge could not be downloaded. Trying again soon.")
                app.later(10, fall_back)
                return
            limits = {
                k: min(arguments[k], most) for k, most in ON_PAGE_LIMITS.items() if k in arguments
            }
            done(json.loads(jobs.run(jobs.request(job, **arguments | limits))))

        def fall_back() -> None:
            app.host.load_extra(game, app.handler(think_here))

        def receive(answer: str | None) -> None:
            if answer is not None:
                self._failures = 0
                done(json.loads(answer))
                return
            self._failures += 1
            app.alert(WORKER_FAILED)
            fall_back()

        if self._failures >= FAILURES_BEFORE_GIVING_UP:
            fall_back()
        else:
            app.host.ask_worker(jobs.request(job, **arguments), game, app.handler(receive))
