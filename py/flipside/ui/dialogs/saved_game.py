"""What can be done with one game in the library."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from flipside.ui.kit.markup import Child, h
from flipside.ui.kit.widgets import button
from flipside.ui.library.games import day_words
from flipside.ui.library.summaries import company_words, standing_words, title_of
from flipside.ui.saves.backup import export_game
from flipside.ui.shell.dialog import Dialog

if TYPE_CHECKING:
    from flipside.ui.saves.game import SavedGame
    from flipside.ui.shell.app import App


class SavedGameDialog(Dialog):
    def __init__(self, app: App, game: SavedGame, delete: Callable[[], None]) -> None:
        self._app, self._game, self._delete = app, game, delete
        self._summary = game.summary()
        self.title = title_of(self._summary)

    def draw(self) -> Child:
        summary, go = self._summary, self._app.go
        when = day_words(summary.updated, self._app.host.now())
        resume = "See the result" if summary.mover is None else "Resume"
        return h(
            "div.stack",
            h("p", f"{when} · ", h("bdi", company_words(summary)), f" · {standing_words(summary)}"),
            button(resume, partial(go, {"save": summary.id}), kind="primary", glyph="play"),
            h(
                "div.menu",
                button("Replay", partial(go, {"review": summary.id}), glyph="review"),
                button("Share", self._share, glyph="share"),
                button("Export", self._export, glyph="download"),
                button("Delete", self._delete, glyph="delete"),
            ),
            data_theme_of=summary.game,
        )

    def _share(self) -> None:
        from flipside.ui.dialogs.share import ShareDialog

        self._app.open_dialog(ShareDialog(self._app, self._game))

    def _export(self) -> None:
        host = self._app.host
        filename = f"flipside-{self._summary.game}-{host.today()}.json"
        host.download(filename, export_game(self._game))
