"""Buttons that copy a text, and show that they did."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from flipside.ui.kit.markup import Node
from flipside.ui.kit.widgets import button

if TYPE_CHECKING:
    from flipside.ui.shell.app import App


class Clipboard:
    def __init__(self, app: App) -> None:
        self._app = app
        self._copied: str | None = None

    def button(
        self, label: str, text: str, *, kind: str = "", instead: str = "Copy it from its box."
    ) -> Node:
        """`instead` says what to do if the browser refuses."""
        is_copied = text == self._copied
        return button(
            "Copied" if is_copied else label,
            partial(self._copy, text, instead),
            kind=kind,
            glyph="check" if is_copied else "copy",
            key="copy",
        )

    def _copy(self, text: str, instead: str) -> None:
        def done(worked: bool) -> None:
            if worked:
                self._copied = text
                self._app.say("Copied")
            else:
                self._app.alert(f"The browser refused to copy. {instead}")

        self._app.host.copy(text, self._app.handler(done))
