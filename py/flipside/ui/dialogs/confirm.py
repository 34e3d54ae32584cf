"""A last question before something that cannot be taken back."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from flipside.ui.kit.markup import Child, h
from flipside.ui.kit.widgets import button
from flipside.ui.shell.dialog import Dialog

if TYPE_CHECKING:
    from flipside.ui.shell.app import App


class ConfirmErase(Dialog):
    title = "Erase for good?"

    def __init__(self, app: App, what: str, erase: Callable[[], None]) -> None:
        self._app, self._what, self._erase = app, what, erase

    def draw(self) -> Child:
        return (
            h("p", f"This erases {self._what} from this browser. Only a backup can undo it."),
            h(
                "div.actions",
                button("Keep", self._app.close_dialog, kind="primary"),
                button("Erase for good", self._confirm, glyph="delete"),
            ),
        )

    def _confirm(self) -> None:
        self._app.close_dialog()
        self._erase()
