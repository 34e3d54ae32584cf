"""The bridge to the worker: a second Python that runs `jobs` off the page's thread."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import Any

import flipside_runtime
import js
from pyodide.ffi import JsException, create_proxy, to_js

from flipside.ui.browser.timers import later

WARM_DELAY_SECONDS = 0.05
SECONDS_TO_START = 60
SECONDS_TO_ANSWER = 15

Done = Callable[[str | None], None]
"""It gets None if the worker could not start, raised an error, died or fell silent."""


class Worker:
    """A page keeps one. After a failure, the next call starts a fresh Python."""

    def __init__(self) -> None:
        self._worker: Any = None
        self._started = False
        self.messages = ""
        """The page's language, compiled. The worker gets it with its next job."""
        self._messages_sent = ""
        self._ids = count(1)
        self._waiting: dict[int, Done] = {}
        self._watchdog = self._silent_seconds = 0
        self._on_message = create_proxy(self._hear)
        self._on_error = create_proxy(self._crash)
        self._on_second = create_proxy(self._count_silence)

    def warm(self, packs: Sequence[str]) -> None:
        """Start the worker and fetch its packs, once the page has drawn itself."""
        # Nobody waits for this; if the worker is broken, the first real call will say so.
        later(WARM_DELAY_SECONDS, lambda: self.ask("", packs, lambda _answer: None))

    def ask(self, request: str, packs: Sequence[str], done: Done) -> None:
        """For the answer of `jobs.run(request)`, with these packs at hand."""
        job = next(self._ids)
        self._waiting[job] = done
        if len(self._waiting) == 1:
            self._watch_afresh()
        message = {"id": job, "packs": list(packs), "request": request}
        if self.messages != self._messages_sent:
            message["messages"] = self._messages_sent = self.messages
        try:
            if self._worker is None:
                self._worker = flipside_runtime.start_worker()
                self._worker.onmessage = self._on_message
                self._worker.onerror = self._on_error
            self._worker.postMessage(to_js(message, dict_converter=js.Object.fromEntries))
        except JsException:
            self._fail()

    def _hear(self, event: Any) -> None:
        reply = event.data.to_py()
        if "error" in reply:
            js.console.warn(reply["error"])
            self._fail()
            return
        self._started = True
        done = self._waiting.pop(reply["id"])
        self._watch_afresh()
        done(reply["answer"])

    def _crash(self, event: Any) -> None:
        event.preventDefault()
        self._fail()

    def _watch_afresh(self) -> None:
        js.clearInterval(self._watchdog)
        self._silent_seconds = 0
        if self._waiting:
            self._watchdog = js.setInterval(self._on_second, 1000)

    def _count_silence(self) -> None:
        """Second by second, so that time spent asleep in a pocket is not counted."""
        self._silent_seconds += 1
        if self._silent_seconds >= (SECONDS_TO_ANSWER if self._started else SECONDS_TO_START):
            self._fail()

    def _fail(self) -> None:
        if self._worker is not None:
            self._worker.onmessage = self._worker.onerror = None
            self._worker.terminate()
        self._worker, self._started, self._messages_sent = None, False, ""
        waiting, self._waiting = self._waiting, {}
        self._watch_afresh()
        # Never before `ask` has returned.
        for done in waiting.values():
            later(0, partial(done, None))
