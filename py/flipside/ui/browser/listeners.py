"""Passes the browser's events to the page, through a few shared listeners."""

from typing import Any

import js
from pyodide.ffi import create_proxy

from flipside.markup import Handler, ignore
from flipside.ui.browser.dom import Dom
from flipside.ui.browser.host import BrowserHost, take_fragment
from flipside.ui.browser.storage import STILLS_PREFIX
from flipside.ui.shell.app import App
from flipside.ui.shell.taps import Tap

# More than any import accepts, so that an oversized file is refused without being read whole.
MOST_FILE_BYTES = 32_000_000
# Safari's Enter at the end of composing has this code, and no `isComposing`.
INPUT_METHOD_KEY = 229
WAKE_MILLISECONDS = 60_000
FIELDS = "textarea, select, input:not([type=checkbox], [type=button])"


class Listeners:
    def __init__(self, app: App, dom: Dom, host: BrowserHost) -> None:
        self._app = app
        self._dom = dom
        self._host = host
        self._is_pointing = False
        """Whether the pointer has been used since the keyboard last chose a control."""

    def attach(self, early_taps: int) -> None:
        """`early_taps` is how many to obey of those that were made before now."""
        self._early_taps, self._since = early_taps, js.performance.now()
        for name, listener in {
            "pointerdown": self._point,
            "click": self._click,
            "keydown": self._key,
            "input": self._input,
            "close": self._close,
            "focusin": self._focus,
            "hashchange": self._hash,
            "storage": self._storage,
            # A page that comes back from the history's cache has missed other tabs' saves.
            "pageshow": self._storage,
        }.items():
            js.window.addEventListener(name, create_proxy(listener), True)
        wake = create_proxy(lambda *_event: self._app.wake())
        js.document.addEventListener("visibilitychange", wake)
        js.setInterval(wake, WAKE_MILLISECONDS)

    def _call(self, event: Any, name: str, *arguments: object) -> None:
        handlers = self._dom.handlers(event.target, name)
        if handlers and handlers[0] is not ignore:
            self._app.handler(handlers[0])(*arguments)

    def _point(self, event: Any) -> None:
        self._is_pointing = True
        self._call(event, "press")

    def _is_too_early(self, event: Any) -> bool:
        is_early = bool(event.timeStamp < self._since)
        self._early_taps -= is_early
        return is_early and self._early_taps < 0

    def _click(self, event: Any) -> None:
        # A click from the keyboard or a script has no place, and is never half of a double tap.
        tap = Tap(event.clientX, event.clientY, event.timeStamp / 1000)
        if event.detail and (self._is_too_early(event) or not self._app.taps.admit(tap)):
            event.preventDefault()
            event.stopPropagation()
            return
        self._host.wake_sound()
        if event.target.localName == "dialog":
            # Only its backdrop is not covered by a child.
            self._call(event, "close")
        elif event.target.closest("[data-rules]"):
            # The rules open and close by themselves.
            self._app.taps.page_changed()
        elif handlers := self._dom.handlers(event.target, "click"):
            self._app.messages.calm()
            self._app.handler(handlers[0])()

    def _key(self, event: Any) -> None:
        # Picking from a list of suggestions sends a key event that has no key.
        key = getattr(event, "key", "Tab")
        if key in ("Tab", "Enter", " "):
            self._is_pointing = False
        is_composing = key != "Tab" and (event.isComposing or event.keyCode == INPUT_METHOD_KEY)
        if key == "Tab" or event.ctrlKey or event.metaKey or event.altKey or is_composing:
            return
        target = event.target
        if key in ("Enter", " "):
            self._call(event, "press")
        handlers = self._key_handlers(target, key)

        def offer() -> None:
            if any(handler(key) for handler in handlers):
                event.preventDefault()
                if key == "Enter" and target.localName == "input":
                    target.select()

        if handlers:
            self._app.handler(offer)()
            if event.defaultPrevented:
                self._dom.follow_mark()

    def _key_handlers(self, target: Any, key: str) -> list[Handler]:
        """A field keeps its own keys. After a click, the screen hears keys before the board."""
        if target.matches(FIELDS):
            return self._dom.handlers(target, "key") if key in ("Enter", "Escape") else []
        if target.localName == "body":
            target = js.document.querySelector("#app [data-focus-home]") or target
        handlers = self._dom.handlers(target, "key")
        return handlers[::-1] if self._is_pointing and key != "Escape" else handlers

    def _input(self, event: Any) -> None:
        field = event.target
        if field.type != "file":
            self._call(event, "input", field.value)
        elif field.files.length and (handlers := self._dom.handlers(field, "file")):
            self._host.read_file(
                field.files.item(0), self._app.handler(handlers[0]), MOST_FILE_BYTES
            )
            field.value = ""

    def _close(self, event: Any) -> None:
        self._call(event, "close")

    def _focus(self, event: Any) -> None:
        """A dialog that is not modal must not hide the keyboard's place."""
        dialog = self._app.dialog
        if dialog and not dialog.is_modal and not event.target.closest("dialog, .messages"):
            self._app.handler(self._app.close_dialog)()

    def _hash(self, _event: Any) -> None:
        self._app.start(take_fragment())

    def _storage(self, event: Any) -> None:
        if str(getattr(event, "key", "")).startswith(STILLS_PREFIX):
            return
        self._app.handler(self._app.storage_changed)()
