"""What can be done with the library's games."""

from collections.abc import Callable
from functools import partial

from flipside.core.language import _
from flipside.markup import Node, h
from flipside.ui.dialogs.confirm import confirm
from flipside.ui.kit.widgets import Action, button
from flipside.ui.library.backup import export_game
from flipside.ui.library.game import SavedGame
from flipside.ui.play.sight import Sight
from flipside.ui.play.spoilers import COPY_IS_HELP, copy_is_help, mark_copy
from flipside.ui.screens.my_games.rows import day_words
from flipside.ui.screens.summaries import account_of, title_of
from flipside.ui.shell.app import App
from flipside.ui.shell.dialog import Sheet
from flipside.ui.storage.backend import StorageFailed


def show_actions(app: App, game: SavedGame, delete: Callable[[], None]) -> None:
    def share() -> None:
        from flipside.ui.dialogs.share import ShareDialog

        app.open_dialog(ShareDialog(app, game))

    def export() -> None:
        mark_copy(app.library, game)
        app.host.download(f"flipside-{summary.game}-{app.today}.json", export_game(game))

    def ask_to_delete() -> None:
        if app.background_task:
            app.background_task.before_deleting(game.id, delete)
        else:
            delete()

    summary, may_leave = game.summary(), not Sight.of(game).is_sealed
    when = day_words(app, summary.updated)
    resume = _("See the result") if summary.mover is None else _("Resume")
    actions = h(
        "div.stack",
        h("p", h("bdi", " · ".join(filter(None, (when, *account_of(app, summary)))))),
        button(resume, partial(app.go, {"save": game.id}), kind="primary", glyph="play"),
        h(
            "div.menu",
            button(_("Replay"), partial(app.go, {"review": game.id}), glyph="review"),
            may_leave and button(_("Share"), share, glyph="share"),
            may_leave and button(_("Export"), export, glyph="download"),
            button(_("Delete"), ask_to_delete, glyph="delete"),
        ),
        copy_is_help(game) and h("p.small", _(COPY_IS_HELP)),
        data_theme_of=summary.game,
    )
    app.open_dialog(Sheet(title_of(summary), lambda: actions))


def make_change(app: App, change: Callable[[], None], done: str) -> None:
    try:
        change()
        app.say(done)
    except StorageFailed:
        app.alert(_("Nothing was changed, because this browser’s storage is full or blocked."))
    # Another button now lies where this one did.
    app.taps.page_changed()
    app.storage_changed()


def erase_button(app: App, label: str, erase: Callable[[], None]) -> Node:
    action = Action("delete", _("Erase for good"), partial(make_change, app, erase, _("Erased.")))
    ask = partial(confirm, app, label, _("Only a backup can undo this."), action)
    return button(label, ask, kind="quiet")
