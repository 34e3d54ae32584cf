"""The way back to what an embed's author put there."""

from contextlib import suppress

from flipside.core.language import _
from flipside.ui.kit.widgets import Action
from flipside.ui.saves.store import StorageFailed
from flipside.ui.shell.app import App


def start_again(app: App) -> Action:
    def run() -> None:
        with suppress(StorageFailed):
            app.library.delete(*(save.summary.id for save in app.library.listing().saves))
            app.library.empty_bin()
        # A copy of the link is opened as it is, and resumes nothing.
        app.go(dict(app.embed or {}))

    return Action("again", _("Start again"), run)
