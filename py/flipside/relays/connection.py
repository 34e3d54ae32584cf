"""One socket to one relay, in the words of NIP-01: requests, events, and their answers."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple

from flipside.relays.event import SignedEvent, read_event
from flipside.relays.reading import Unreadable, read_json
from flipside.relays.transport import Transport

Filter = dict[str, Any]

ANSWER_SECONDS = 10
MAX_FRAME_LENGTH = 66_000
FLOOD_FRAMES = 400
"""In `ANSWER_SECONDS`, besides the stored events that were asked for."""


class Request(NamedTuple):
    found: Callable[[SignedEvent], None]
    done: Callable[[], None] | None
    """With none, the request stays open for new events."""


class Connection:
    """Whatever goes wrong, it ends, with the relay's reason if it gave one."""

    def __init__(
        self,
        url: str,
        transport: Transport,
        opened: Callable[[], None],
        lost: Callable[[str], None],
    ) -> None:
        self.is_open = False
        self._transport, self._lost = transport, lost
        self._is_closed = False
        self._numbers = count(1)
        self._requests: dict[str, Request] = {}
        self._owed: dict[str, int] = {}
        """For each request that is not yet answered in full, how many more events it may bring."""
        self._writes: dict[str, Callable[[bool, str], None]] = {}
        self._frames = 0

        def on_open() -> None:
            self.is_open = True
            opened()

        self._socket = transport.connect(url, on_open, self._received, lambda: lost(""))
        self.later(ANSWER_SECONDS, lambda: None if self.is_open else lost(""))

    def close(self) -> None:
        self.is_open, self._is_closed = False, True
        self._socket.close()

    def later(self, seconds: float, action: Callable[[], object]) -> None:
        def run() -> None:
            if not self._is_closed:
                action()

        self._transport.later(seconds, run)

    def ask(
        self,
        filters: Sequence[Filter],
        found: Callable[[SignedEvent], None],
        done: Callable[[], None] | None = None,
    ) -> str:
        id = str(next(self._numbers))
        self._requests[id] = Request(found, done)
        self._owed[id] = sum(each["limit"] for each in filters)
        self._send("REQ", id, *filters)
        self._expect_progress(id)
        return id

    def _expect_progress(self, id: str) -> None:
        owed = self._owed[id]

        def check() -> None:
            if self._owed.get(id) == owed:
                self._lost("")
            elif id in self._owed:
                self._expect_progress(id)

        self.later(ANSWER_SECONDS, check)

    def stop_asking(self, id: str) -> None:
        self._owed.pop(id, None)
        if self._requests.pop(id, None):
            self._send("CLOSE", id)

    def write(self, event: SignedEvent, answered: Callable[[bool, str], None]) -> None:
        self._writes[event.id] = answered
        self._send("EVENT", event.fields())
        self.later(
            ANSWER_SECONDS, lambda: self._writes.get(event.id) is answered and self._lost("")
        )

    def _send(self, *frame: object) -> None:
        if not self._is_closed:
            self._socket.send(json.dumps(frame, separators=(",", ":")))

    def _received(self, text: str) -> None:
        if not self._frames:
            self.later(ANSWER_SECONDS, self._forget_frames)
        self._frames += 1
        if self._frames > FLOOD_FRAMES:
            self._lost("")
        elif len(text) <= MAX_FRAME_LENGTH:
            with suppress(Unreadable):
                self._read(read_json(text))

    def _forget_frames(self) -> None:
        self._frames = 0

    def _read(self, frame: object) -> None:
        match frame:
            case ["EVENT", str(id), fields] if id in self._requests:
                if self._owed.get(id):
                    self._owed[id] -= 1
                    self._frames = max(self._frames - 1, 1)
                self._requests[id].found(read_event(fields))
            case ["EOSE", str(id), *_rest] if id in self._owed:
                del self._owed[id]
                if done := self._requests[id].done:
                    self.stop_asking(id)
                    done()
            case ["CLOSED", str(id), *reason] if id in self._requests:
                self._lost("".join(map(str, reason)))
            case ["OK", str(id), bool(is_taken), *reason] if id in self._writes:
                self._writes.pop(id)(is_taken, "".join(map(str, reason)))
