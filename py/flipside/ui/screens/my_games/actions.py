"""What can be done with one game in the library."""

from collections.abc import Callable
from functools import partial

from flipside.core.language import _
from flipside.ui.kit.markup import Child, h
from flipside.ui.kit.widgets import button
from flipside.ui.play.sight import Sight
from flipside.ui.saves.backup import export_game
from flipside.ui.saves.game import SavedGame
from flipside.ui.screens.my_games.rows import day_words
from flipside.ui.screens.summaries import company_words, standing_words, title_of
from flipside.ui.shell.app import App
from flipside.ui.shell.dialog import Dialog


class SavedGameDialog(Dialog):
    def __init__(self, app: App, game: SavedGame, delete: Callable[[], None]) -> None:
        self._app, self._game, self._delete = app, game, delete
        self._summary = game.summary()
        self._may_leave = not Sight(game.match, game.seats).is_sealed

    @property
    def title(self) -> str:
        return title_of(self._summary)

    def draw(self) -> Child:
        summary, go = self._summary, self._app.go
        when = day_words(self._app, summary.updated)
        resume = _("See the result") if summary.mover is None else _("Resume")
        return h(
            "div.stack",
            h("p", f"{when} · ", h("bdi", company_words(summary)), f" · {standing_words(summary)}"),
            button(resume, partial(go, {"save": summary.id}), kind="primary", glyph="play"),
            h(
                "div.menu",
                button(_("Replay"), partial(go, {"review": summary.id}), glyph="review"),
                self._may_leave and button(_("Share"), self._share, glyph="share"),
                self._may_leave and button(_("Export"), self._export, glyph="download"),
                button(_("Delete"), self._delete, glyph="delete"),
            ),
            data_theme_of=summary.game,
        )

    def _share(self) -> None:
        from flipside.ui.dialogs.share import ShareDialog

        self._app.open_dialog(ShareDialog(self._app, self._game))

    def _export(self) -> None:
        filename = f"flipside-{self._summary.game}-{self._app.today}.json"
        self._app.host.download(filename, export_game(self._game))
