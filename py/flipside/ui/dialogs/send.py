"""Passes on a few words and a link: by the share sheet, or else by the clipboard."""

from flipside.core.language import _
from flipside.markup import h
from flipside.ui.shell.app import App
from flipside.ui.shell.dialog import Notice


def send(app: App, words: str, url: str) -> None:
    text = f"{words}\n{url}"

    def show(copied: bool) -> None:
        field = h("textarea", value=text, readonly=True, rows=6, aria_label=_("Text to send"))
        title = _("Copied, ready to paste") if copied else _("Copy this to send it")
        app.open_dialog(Notice(title, lambda: field))

    def copy_unless(was_shared: bool) -> None:
        if not was_shared:
            app.host.copy(text, app.handler(show))

    if app.host.can_share:
        app.host.share(words, url, app.handler(copy_unless))
    else:
        copy_unless(False)
