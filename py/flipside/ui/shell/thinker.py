"""Sends thinking to the worker, and does it on the page if there is no worker to be had."""

import json
from collections.abc import Callable
from typing import Any

from flipside.core.language import _
from flipside.ui.shell.host import Host, Wrap
from flipside.ui.shell.messages import Messages
from flipside.ui.shell.packs import why_not_downloaded

# Thinking on the page blocks it, so it is kept short.
ON_PAGE_LIMITS = {"seconds": 0.1, "effort": 1000}
FAILURES_BEFORE_GIVING_UP = 2
RETRY_SECONDS = 10
# What a job needs besides its game's own pack.
JOB_PACKS = {
    **dict.fromkeys(("prove", "solve"), ("studio",)),
    **dict.fromkeys(("hint", "compare", "ideas-missed", "retry", "explain"), ("ideas",)),
}


class Thinker:
    """`wrap` is `App.handler`, which drops an answer once the screen has changed, or its like."""

    def __init__(self, host: Host, messages: Messages, wrap: Wrap) -> None:
        self._host, self._messages, self._wrap = host, messages, wrap
        self._failures = 0

    @property
    def has_worker(self) -> bool:
        return not self._failures

    def warm(self, game: str) -> None:
        if self.has_worker:
            self._host.warm_worker([game])

    def ask(self, game: str, job: str, done: Callable[[Any], None], **arguments: Any) -> None:
        """Run one of `jobs.JOBS`."""
        from flipside.ui.thinking import jobs

        host, alert, wrap = self._host, self._messages.alert, self._wrap
        packs = (game, *JOB_PACKS.get(job, ()))

        def think_here(has_data: bool) -> None:
            if not has_data:
                words = _("The computer’s knowledge could not be downloaded. Trying again soon.")
                alert(why_not_downloaded(host, words))
                host.later(RETRY_SECONDS, wrap(fall_back))
                return
            limits = {
                k: min(arguments[k], most) for k, most in ON_PAGE_LIMITS.items() if k in arguments
            }
            done(json.loads(jobs.run(jobs.request(job, **arguments | limits))))

        def fall_back() -> None:
            host.load_packs(packs, wrap(think_here))

        def receive(answer: str | None) -> None:
            if answer is not None:
                self._failures = 0
                done(json.loads(answer))
                return
            self._failures += 1
            alert(
                _(
                    "The computer could not think in the background. "
                    "The game goes on, but it will think less, and may play less well."
                )
            )
            fall_back()

        if self._failures >= FAILURES_BEFORE_GIVING_UP:
            fall_back()
        else:
            host.ask_worker(jobs.request(job, **arguments), packs, wrap(receive))
