"""Passes on a few words and a link: by the share sheet, or else by the clipboard."""

from __future__ import annotations

from typing import TYPE_CHECKING

from flipside.ui.kit.markup import h
from flipside.ui.shell.dialog import Notice

if TYPE_CHECKING:
    from flipside.ui.shell.app import App


def send(app: App, words: str, url: str) -> None:
    if app.host.can_share:
        app.host.share(words, url)
        return
    text = f"{words}\n{url}"

    def show(copied: bool) -> None:
        field = h("textarea", value=text, readonly=True, rows=6, aria_label="Text to send")
        app.open_dialog(
            Notice("Copied, ready to paste" if copied else "Copy this to send it", field)
        )

    app.host.copy(text, app.handler(show))
