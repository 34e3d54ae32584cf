"""The browser's side of online play: `web/carrier.js`, the page's visibility and notifications."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from typing import Any

import js
from pyodide.ffi import create_proxy

from flipside.online.carrier import Notary
from flipside.ui.browser.site import script
from flipside.ui.browser.timers import later

GLANCE_SECONDS = 5
"""Sockets outlive a look at another tab."""


class BrowserSocket:
    def __init__(self, socket: Any, forget: Callable[[], object]) -> None:
        self._socket = socket
        self._forget = forget

    def send(self, frame: str) -> None:
        self._socket.send(frame)

    def close(self) -> None:
        self._forget()
        self._socket.close()


class BrowserCarrier:
    def __init__(self) -> None:
        self._script = script("carrier.js")
        self.notary: Notary = self._script.makeNotary()
        self._numbers = count()
        self._listeners: dict[int, dict[str, Callable[..., None]]] = {}
        # One proxy for all sockets, so that none has to be freed.
        self._hear_proxy = create_proxy(self._hear)

    def now(self) -> float:
        return float(js.Date.now()) / 1000

    def later(self, seconds: float, callback: Callable[[], None]) -> None:
        later(seconds, callback)

    def connect(
        self,
        url: str,
        opened: Callable[[], None],
        received: Callable[[str], None],
        closed: Callable[[], None],
    ) -> BrowserSocket:
        number = next(self._numbers)
        self._listeners[number] = {"opened": opened, "received": received, "closed": closed}
        socket = self._script.connect(url, number, self._hear_proxy)
        return BrowserSocket(socket, lambda: self._listeners.pop(number, None))

    def _hear(self, number: int, what: str, *frame: str) -> None:
        if listeners := self._listeners.get(number):
            listeners[what](*frame)

    @property
    def is_hidden(self) -> bool:
        return bool(js.document.hidden)

    def on_return(self, callback: Callable[[], None]) -> None:
        hidden_at = self.now()

        def on_visibility(_event: Any) -> None:
            nonlocal hidden_at
            if self.is_hidden:
                hidden_at = self.now()
            elif self.now() - hidden_at > GLANCE_SECONDS:
                callback()

        js.document.addEventListener("visibilitychange", create_proxy(on_visibility))
        js.window.addEventListener("online", create_proxy(lambda _event: callback()))
        js.window.addEventListener("offline", create_proxy(lambda _event: callback()))

    @property
    def notifications(self) -> str:
        return str(self._script.permission())

    def ask_to_notify(self, done: Callable[[], None]) -> None:
        js.Notification.requestPermission().finally_(done)

    def notify(self, title: str, body: str, tag: str) -> None:
        self._script.notify(title, body, tag)
