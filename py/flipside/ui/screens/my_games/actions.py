"""What can be done with one game in the library."""

from functools import partial

from flipside.core.language import _
from flipside.ui.kit.markup import Handler, h
from flipside.ui.kit.widgets import button
from flipside.ui.play.sight import Sight
from flipside.ui.saves.backup import export_game
from flipside.ui.saves.game import SavedGame
from flipside.ui.screens.my_games.rows import day_words
from flipside.ui.screens.summaries import company_words, standing_words, title_of
from flipside.ui.shell.app import App
from flipside.ui.shell.dialog import Sheet


def show_actions(app: App, game: SavedGame, delete: Handler) -> None:
    def share() -> None:
        from flipside.ui.dialogs.share import ShareDialog

        app.open_dialog(ShareDialog(app, game))

    def export() -> None:
        app.host.download(f"flipside-{summary.game}-{app.today}.json", export_game(game))

    summary, may_leave = game.summary(), not Sight(game.match, game.seats).is_sealed
    when = day_words(app, summary.updated)
    resume = _("See the result") if summary.mover is None else _("Resume")
    actions = h(
        "div.stack",
        h("p", f"{when} · ", h("bdi", company_words(summary)), f" · {standing_words(summary)}"),
        button(resume, partial(app.go, {"save": game.id}), kind="primary", glyph="play"),
        h(
            "div.menu",
            button(_("Replay"), partial(app.go, {"review": game.id}), glyph="review"),
            may_leave and button(_("Share"), share, glyph="share"),
            may_leave and button(_("Export"), export, glyph="download"),
            button(_("Delete"), delete, glyph="delete"),
        ),
        data_theme_of=summary.game,
    )
    app.open_dialog(Sheet(title_of(summary), lambda: actions))
