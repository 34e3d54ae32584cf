"""A last question before something that cannot be taken back."""

from flipside.core.language import _
from flipside.ui.kit.markup import Child, h
from flipside.ui.kit.widgets import Action, button
from flipside.ui.shell.app import App
from flipside.ui.shell.dialog import Dialog


class Confirm(Dialog):
    def __init__(self, app: App, question: str, consequence: str, action: Action) -> None:
        self._app, self._action = app, action
        self._question, self._consequence = question, consequence

    @property
    def title(self) -> str:
        return self._question

    def draw(self) -> Child:
        return (
            h("p", self._consequence),
            h(
                "div.actions",
                button(_("Cancel"), self._app.close_dialog, kind="primary"),
                button(self._action.label, self._confirm, glyph=self._action.glyph),
            ),
        )

    def _confirm(self) -> None:
        self._app.close_dialog()
        self._action.run()


def confirm(app: App, question: str, consequence: str, action: Action) -> None:
    app.open_dialog(Confirm(app, question, consequence, action))


def confirm_resigning(app: App, players_left: int, resign: Action) -> None:
    consequence = (
        _("You lose, and the computer finishes the game in your seat.")
        if players_left > 2
        else _("You lose, and the game ends.")
    )
    confirm(app, _("Resign this game?"), consequence, resign)
