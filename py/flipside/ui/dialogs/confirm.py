"""A last question before something that cannot be taken back."""

from flipside.core.language import _
from flipside.markup import h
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


def confirm_resigning(app: App, players_left: int, resign: Action, name: str = "") -> None:
    """`name` says whose seat it is, where several people share the screen."""
    if not name:
        goes_on = _("You lose, and the computer finishes the game in your seat.")
        question, ends = _("Resign this game?"), _("You lose, and the game ends.")
    else:
        goes_on = _("{name} loses, and the computer finishes the game in that seat.", name=name)
        question = _("Does {name} resign?", name=name)
        ends = _("{name} loses, and the game ends.", name=name)
    confirm(app, question, goes_on if players_left > 2 else ends, resign)
