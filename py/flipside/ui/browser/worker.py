"""The bridge to the worker: a second Python that runs `jobs` off the page's thread."""

import asyncio
from itertools import count
from typing import Any

import flipside_runtime
import js
from pyodide.ffi import JsException, create_proxy, to_js

WARM_DELAY_SECONDS = 0.05
SECONDS_TO_START = 60
SECONDS_TO_ANSWER = 15


class WorkerFailed(Exception):
    """The worker could not start, raised an error, died or fell silent."""


class Worker:
    """A page keeps one. After a failure, the next call starts a fresh Python."""

    def __init__(self) -> None:
        self._worker: Any = None
        self._started = False
        self.messages = ""
        """The page's language, compiled. The worker gets it with its next job."""
        self._messages_sent = ""
        self._ids = count(1)
        self._waiting: dict[int, asyncio.Future[str]] = {}
        self._watchdog: asyncio.Handle | None = None
        self._on_message = create_proxy(self._hear)
        self._on_error = create_proxy(self._crash)

    def warm(self, game: str = "") -> None:
        """Start the worker and fetch the game's learned data, once the page has drawn itself."""

        def begin() -> None:
            # Nobody waits for this; if the worker is broken, the first real call will say so.
            self._send("", game).add_done_callback(lambda done: done.exception())

        asyncio.get_event_loop().call_later(WARM_DELAY_SECONDS, begin)

    async def call(self, request: str, game: str = "") -> str:
        """The answer of `jobs.run(request)`, with the game's learned data at hand."""
        return await self._send(request, game)

    def _send(self, request: str, game: str) -> asyncio.Future[str]:
        job = next(self._ids)
        answer = self._waiting[job] = asyncio.get_event_loop().create_future()
        message = {"id": job, "game": game, "request": request}
        if self.messages != self._messages_sent:
            message["messages"] = self._messages_sent = self.messages
        try:
            if self._worker is None:
                self._worker = flipside_runtime.start_worker()
                self._worker.onmessage = self._on_message
                self._worker.onerror = self._on_error
            self._worker.postMessage(to_js(message, dict_converter=js.Object.fromEntries))
        except JsException as error:
            self._fail(f"The worker could not start: {error}")
        if self._watchdog is None:
            self._watch()
        return answer

    def _hear(self, event: Any) -> None:
        reply = event.data.to_py()
        if "error" in reply:
            self._fail(reply["error"])
            return
        self._started = True
        answer = self._waiting.pop(reply["id"])
        if not answer.cancelled():
            answer.set_result(reply["answer"])
        self._watch()

    def _crash(self, event: Any) -> None:
        event.preventDefault()
        self._fail(f"The worker stopped: {getattr(event, 'message', 'its script did not load')}")

    def _watch(self, silent_seconds: int = 0) -> None:
        """Counts silence second by second, so that time spent asleep in a pocket is not counted."""
        if self._watchdog:
            self._watchdog.cancel()
        self._watchdog = None
        if silent_seconds >= (SECONDS_TO_ANSWER if self._started else SECONDS_TO_START):
            self._fail(f"The worker was silent for {silent_seconds} seconds.")
        elif self._waiting:
            self._watchdog = asyncio.get_event_loop().call_later(1, self._watch, silent_seconds + 1)

    def _fail(self, cause: str) -> None:
        if self._worker is not None:
            self._worker.onmessage = self._worker.onerror = None
            self._worker.terminate()
        self._worker, self._started, self._messages_sent = None, False, ""
        waiting, self._waiting = self._waiting, {}
        self._watch()
        for answer in waiting.values():
            if not answer.cancelled():
                answer.set_exception(WorkerFailed(cause))
