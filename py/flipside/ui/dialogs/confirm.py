"""A last question before something that cannot be taken back."""

from flipside.core.language import _
from flipside.ui.kit.markup import h
from flipside.ui.kit.widgets import Action, button
from flipside.ui.shell.app import App
from flipside.ui.shell.dialog import Sheet


def confirm(app: App, question: str, consequence: str, action: Action) -> None:
    def run() -> None:
        app.close_dialog()
        action.run()

    buttons = h(
        "div.actions",
        button(_("Cancel"), app.close_dialog, kind="primary"),
        button(action.label, run, glyph=action.glyph),
    )
    app.open_dialog(Sheet(question, lambda: (h("p", consequence), buttons)))


def confirm_resigning(app: App, players_left: int, resign: Action) -> None:
    consequence = (
        _("You lose, and the computer finishes the game in your seat.")
        if players_left > 2
        else _("You lose, and the game ends.")
    )
    confirm(app, _("Resign this game?"), consequence, resign)
