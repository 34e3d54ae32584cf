"""The screens for a link that leads nowhere, and for a fault of our own."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.kit.widgets import button
from flipside.ui.shell.clipboard import Clipboard
from flipside.ui.shell.route import fragment_of
from flipside.ui.shell.screen import Screen

if TYPE_CHECKING:
    from flipside.ui.shell.app import App


class DeadEndScreen(Screen):
    title = "This link did not open"
    is_an_alert = True

    def __init__(self, app: App, why: str) -> None:
        super().__init__(app)
        self._why = why

    def draw(self) -> Node:
        return _page(self, h("p", self._why, role="alert"), _home_link(self.app, "primary"))


class CrashScreen(Screen):
    title = "Something went wrong"
    is_an_alert = True

    def __init__(self, app: App, error: Exception) -> None:
        import traceback

        super().__init__(app)
        self._details = "".join(traceback.format_exception(error))
        self._record = ""
        self._clipboard = Clipboard(app)
        app.host.report(self._details)
        # Whatever failed may fail again here, and this screen must still show.
        with suppress(Exception):
            match = app.screen.match_on_show()
            self._record = match.dumps() if match else ""

    def draw(self) -> Node:
        app = self.app
        return _page(
            self,
            h("p", "That was our fault, not yours. Your saved games are untouched.", role="alert"),
            self._record and self._draw_record(),
            h(
                "div.actions",
                button("Try again", partial(app.open, fragment_of(app.link)), kind="primary"),
                _home_link(app, ""),
            ),
            h("details", h("summary", "What happened"), h("pre", self._details, tabindex=0)),
        )

    def _draw_record(self) -> Child:
        return (
            h(
                "label.field",
                "The game so far, which the library can import",
                h("textarea", value=self._record, readonly=True, rows=8),
            ),
            self._clipboard.button("Copy the record", self._record),
        )


def _page(screen: Screen, *content: Child) -> Node:
    heading = h("h1", screen.title, tabindex=-1, data_focus_home=True)
    return h("main.page.narrow", h("div.box.stack", heading, content))


def _home_link(app: App, kind: str) -> Node:
    outside = {"href": app.host.address, "target": "_blank", "rel": "noopener"}
    return h(
        "a.button", "Go to Flipside", classes=[kind], **outside if app.embed else {"href": "#"}
    )
