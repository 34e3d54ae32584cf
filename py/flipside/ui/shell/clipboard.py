"""Buttons that copy a text, and show that they did."""

from collections.abc import Callable

from flipside.core.language import _
from flipside.markup import Node
from flipside.ui.kit.widgets import button
from flipside.ui.shell.app import App


class Clipboard:
    def __init__(self, app: App) -> None:
        self._app = app
        self._copied: str | None = None

    def button(
        self, label: str, text: str, *, kind: str = "", before: Callable[[], object] = str
    ) -> Node:
        def copy() -> None:
            before()
            self.copy(text)

        is_copied = text == self._copied
        return button(
            _("Copied") if is_copied else label,
            copy,
            kind=kind,
            glyph="check" if is_copied else "copy",
            key="copy",
        )

    def copy(self, text: str) -> None:
        def done(worked: bool) -> None:
            if worked:
                self._copied = text
                self._app.say(_("Copied"))
            else:
                self._app.alert(_("The browser refused to copy. Select the text, or download it."))

        self._app.host.copy(text, self._app.handler(done))
