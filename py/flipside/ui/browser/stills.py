"""Draws the stills when the player pauses or leaves, and hands them to `web/still.js` to keep."""

import json
from typing import Any

import flipside_runtime
import js
from pyodide.ffi import create_proxy

from flipside.ui import routes
from flipside.ui.browser.host import BrowserHost
from flipside.ui.shell import links
from flipside.ui.shell.app import App

PAUSE_MILLISECONDS = 900


class Stills:
    def __init__(self, app: App, host: BrowserHost) -> None:
        self._app, self._host = app, host
        self._table: str | None = None
        self._timer = 0
        self._on_pause = create_proxy(self._pause)

    def attach(self) -> None:
        leave = create_proxy(self._leave)
        js.window.addEventListener("pagehide", leave)
        js.document.addEventListener("visibilitychange", leave)
        self._host.on_show = self._wait_for_pause
        self._wait_for_pause()

    def _wait_for_pause(self) -> None:
        if "save" in self._app.link:
            self._table = links.fragment_of(self._app.link)
        js.clearTimeout(self._timer)
        self._timer = js.setTimeout(self._on_pause, PAUSE_MILLISECONDS)

    def _pause(self) -> None:
        """One at a time, so that a tap never waits long."""
        if self._draw_next():
            # This redraw fills again what the live page reuses, and waits for the next pause.
            self._app.background(lambda: None)()

    def _leave(self, event: Any) -> None:
        if event.type == "pagehide" or js.document.hidden:
            for _name in self._wanted():
                self._draw_next()

    def _wanted(self) -> dict[str, str]:
        if self._app.embed is not None or self._app.storage.problem:
            return {}
        return {"table": self._table, "home": "#"} if self._table else {"home": "#"}

    def _draw_next(self) -> bool:
        """Whether there was a still to draw, and it is now kept."""
        from flipside.ui.shell.still import draw_still

        for name, fragment in self._wanted().items():
            if flipside_runtime.has_still(fragment, self._host.language):
                continue
            still = draw_still(self._host, routes, fragment)
            drawn = still and still._asdict() | {"language": self._host.language}
            if flipside_runtime.keep_still(name, json.dumps(drawn)):
                return True
            if name == "table":
                self._table = None
        return False
