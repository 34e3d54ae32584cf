"""A transport for desktop Python, with `nostr-sdk`'s cryptography and real sockets.

It shares no code with the page's, so each checks the other.
"""

import heapq
import select
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any

import websocket

from flipside.relays.sdk import SdkCryptography
from tools.online.local_relay import ADDRESS


class DesktopSocket:
    def __init__(self, url: str, received: Callable[[str], None], frames: list[str]) -> None:
        self.connection: Any = websocket.create_connection(url, timeout=10, http_no_proxy=[ADDRESS])
        self.received = received
        self._frames = frames

    def fileno(self) -> int:
        return int(self.connection.fileno())

    def send(self, frame: str) -> None:
        self._frames.append(frame)
        self.connection.send(frame)

    def close(self) -> None:
        with suppress(OSError):
            self.connection.shutdown()


class DesktopTransport:
    """For relays that stay up. Nothing happens between calls of `run_until`."""

    def __init__(self) -> None:
        self.crypto = SdkCryptography()
        self.sent: list[str] = []
        self.received: list[str] = []
        self._sockets: list[DesktopSocket] = []
        self._timers: list[tuple[float, int, Callable[[], None]]] = []
        self._order = count()

    def now(self) -> float:
        return time.time()

    def uptime(self) -> float:
        return time.monotonic()

    def later(self, seconds: float, callback: Callable[[], None]) -> None:
        heapq.heappush(self._timers, (time.monotonic() + seconds, next(self._order), callback))

    def connect(
        self,
        url: str,
        opened: Callable[[], None],
        received: Callable[[str], None],
        closed: Callable[[], None],
    ) -> DesktopSocket:
        self._sockets.append(DesktopSocket(url, received, self.sent))
        self.later(0, opened)
        return self._sockets[-1]

    def run_until(self, is_done: Callable[[], object], patience: float = 30) -> None:
        deadline = time.monotonic() + patience
        while not is_done():
            if time.monotonic() > deadline:
                raise TimeoutError("What was waited for did not happen.")
            while self._timers and self._timers[0][0] <= time.monotonic():
                heapq.heappop(self._timers)[2]()
            self._sockets = [each for each in self._sockets if each.connection.connected]
            for ready in select.select(self._sockets, [], [], 0.005)[0]:
                self.received.append(str(ready.connection.recv()))
                ready.received(self.received[-1])

    def close(self) -> None:
        for each in self._sockets:
            each.close()
