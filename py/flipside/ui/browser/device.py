"""The browser's side of online play: `web/device.js`, the page's visibility and notifications."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from typing import Any

import js
from pyodide.ffi import create_once_callable, create_proxy

from flipside.ui.browser.group import browser_group
from flipside.ui.browser.site import script
from flipside.ui.browser.timers import later

GLANCE_SECONDS = 5
"""Sockets outlive a look at another tab."""
MODELS = (
    {name: name for name in ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")},
    {"Firefox": "Firefox", "Edge": "Edg", "Chrome": "Chrome", "Safari": "Safari"},
)
"""Systems and browsers, each with its sign in a user agent. Earlier ones also claim later ones."""


class BrowserSocket:
    def __init__(self, socket: Any, forget: Callable[[], object]) -> None:
        self._socket = socket
        self._forget = forget

    def send(self, frame: str) -> None:
        self._socket.send(frame)

    def close(self) -> None:
        self._forget()
        self._socket.close()


class BrowserCryptography:
    def __init__(self, library: Any) -> None:
        self.new_secret: Callable[[], str] = library.newSecret
        self.public_key: Callable[[str], str] = library.publicKey
        self.sign: Callable[[str, str], str] = library.sign
        self.verify: Callable[[str], bool] = library.verify
        self.decrypt: Callable[[str, str, str], str | None] = library.decrypt
        self._encrypt = library.encrypt

    def encrypt(self, text: str, secret: str, peer: str) -> str:
        if (content := self._encrypt(text, secret, peer)) is None:
            raise ValueError("That is not a public key.")
        return str(content)


class BrowserDevice:
    def __init__(self) -> None:
        self._script = script("device.js")
        self.crypto = BrowserCryptography(self._script)
        self.group = browser_group()
        self._numbers = count()
        self._listeners: dict[int, dict[str, Callable[..., None]]] = {}
        # One proxy for all sockets, so that none has to be freed.
        self._hear_proxy = create_proxy(self._hear)

    def now(self) -> float:
        return float(js.Date.now()) / 1000

    def uptime(self) -> float:
        return float(js.performance.now()) / 1000

    def later(self, seconds: float, callback: Callable[[], None]) -> None:
        if seconds or not self.is_hidden:
            later(seconds, callback)
        else:
            self._script.soon(create_once_callable(callback))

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
    def model(self) -> str:
        agent = str(js.navigator.userAgent)
        found = ([name for name in names if names[name] in agent][:1] for names in MODELS)
        return " · ".join(name for first in found for name in first)

    @property
    def is_hidden(self) -> bool:
        return bool(js.document.hidden)

    @property
    def has_network(self) -> bool:
        return bool(js.navigator.onLine)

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
