"""The way back to what an embed's author put there."""

from flipside.core.language import _
from flipside.ui.kit.widgets import Action
from flipside.ui.shell.app import App


def start_again(app: App) -> Action:
    def run() -> None:
        app.library.remove(*app.storage.games.ids())
        # A copy of the link is opened as it is, and resumes nothing.
        app.go(dict(app.embed or {}))

    return Action("again", _("Start again"), run)
