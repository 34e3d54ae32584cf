"""The library: every game, the statistics, and the way in and out."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from flipside.core.words import counted
from flipside.manifests import MANIFESTS
from flipside.ui.dialogs.confirm import ConfirmErase
from flipside.ui.dialogs.saved_game import SavedGameDialog
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.kit.widgets import button, choice, page_header
from flipside.ui.library.games import draw_deleted, draw_game
from flipside.ui.library.results import draw_results
from flipside.ui.library.summaries import thumbnail
from flipside.ui.library.transfer import Transfer
from flipside.ui.saves.library import CannotOpen
from flipside.ui.saves.statistics import statistics
from flipside.ui.saves.store import StorageFailed
from flipside.ui.shell.screen import Screen

if TYPE_CHECKING:
    from flipside.ui.saves.save import Save
    from flipside.ui.shell.app import App
    from flipside.ui.shell.route import Link

TABS = {"games": "Games", "statistics": "Statistics", "backup": "Backup"}
PLAYING, FINISHED, DELETED = "In progress", "Finished", "Deleted"
FIRST_ROWS = {PLAYING: 6, FINISHED: 12, DELETED: 0}
MORE_ROWS = 30
FEW_GAMES = 8
"""A shorter list needs no filter."""


def open_library(app: App, link: Link) -> LibraryScreen:
    return LibraryScreen(app, link["library"])


class LibraryScreen(Screen):
    title = "Library"

    def __init__(self, app: App, tab: str) -> None:
        super().__init__(app)
        self._tab = tab if tab in TABS else "games"
        self._only = ""
        self._rows = dict(FIRST_ROWS)
        self._just_deleted: str | None = None
        self._transfer = Transfer(app, app.storage_changed)
        self.storage_changed()

    def storage_changed(self) -> None:
        self._listing = self.app.library.listing()
        self._kept = [save.summary for save in self._listing.saves if not save.deleted]

    def draw(self) -> Node:
        tabs = {"games": self._draw_games, "statistics": self._draw_statistics}
        return h(
            "main.page.narrow.library",
            page_header(self.title),
            choice("Show", TABS, self._tab, self._pick_tab),
            self._draw_unreadable(),
            tabs[self._tab]() if self._tab in tabs else self._transfer.draw(len(self._kept)),
        )

    def _draw_statistics(self) -> Child:
        now = self.app.host.now()
        return [draw_results(game, statistics(self._kept, game), now) for game in MANIFESTS]

    def _draw_games(self) -> Child:
        sections: dict[str, list[Save]] = {name: [] for name in FIRST_ROWS}
        for save in self._listing.saves:
            game = save.summary
            if save.deleted and game.id != self._just_deleted:
                sections[DELETED].append(save)
            elif self._only in ("", game.game):
                sections[FINISHED if game.mover is None else PLAYING].append(save)
        return (
            (len(self._kept) > FEW_GAMES or bool(self._only)) and self._draw_filter(),
            not sections[PLAYING] and not sections[FINISHED] and self._draw_empty(),
            [self._draw_section(name, saves) for name, saves in sections.items() if saves],
            self._draw_bin_tools(len(sections[DELETED])),
        )

    def _draw_filter(self) -> Node:
        def pick(game: str) -> None:
            self._only, self._rows = game, dict(FIRST_ROWS)

        titles = {"": "All games"} | {game: MANIFESTS[game].box().title for game in MANIFESTS}
        options = [h("option", titles[g], value=g, selected=g == self._only) for g in titles]
        return h("select.library-filter", options, aria_label="Game", on_input=pick)

    def _draw_empty(self) -> Node:
        return h(
            "section.box.stack.library-empty",
            h("div.fan", map(thumbnail, [self._only] if self._only else MANIFESTS)),
            h("h2", "No games yet"),
            h("p", "Every game that you play is kept here, move by move."),
            h(
                "div.actions",
                h("a.button.primary", "Choose a game", href="#"),
                button("Import", partial(self._pick_tab, "backup"), glyph="upload"),
            ),
        )

    def _draw_section(self, name: str, saves: list[Save]) -> Node:
        shown = self._rows[name]
        show_more = partial(self._rows.__setitem__, name, shown + MORE_ROWS)
        more = f"Show {min(MORE_ROWS, len(saves) - shown)} more" if shown else "Show deleted games"
        return h(
            "section.saved-section",
            h("h2.overline", f"{name} · {len(saves):,}"),
            shown > 0 and h("ul.box.saved-games", map(self._draw_row, saves[:shown])),
            len(saves) > shown and button(more, show_more, kind="quiet"),
            key=name,
        )

    def _draw_row(self, save: Save) -> Node:
        game, now = save.summary, self.app.host.now()
        if not save.deleted:
            return draw_game(game, now, partial(self._open_actions, game.id))
        restore = partial(self._change, partial(self.app.library.undelete, game.id), "Restored.")
        return draw_deleted(game, now, restore, is_fresh=game.id == self._just_deleted)

    def _draw_bin_tools(self, listed: int) -> Node | None:
        """Deleted games still take room, so a full store needs a way to erase them at once."""
        count = len(self._listing.saves) - len(self._kept)
        if not count or (listed and not self._rows[DELETED]):
            return None
        what = counted(count, "deleted game")
        return self._erase_button(f"Erase {what}", what, self.app.library.empty_bin)

    def _draw_unreadable(self) -> Child:
        damaged, newer = len(self._listing.set_aside), len(self._listing.newer)
        discard = self.app.library.shelf.discard_set_aside
        return (
            damaged > 0
            and h(
                "div.notice.stack",
                h("p", f"{counted(damaged, 'damaged save')} set aside. Other games are safe."),
                h(
                    "div.actions",
                    button("Export", self.app.export_all, glyph="download"),
                    self._erase_button("Erase", counted(damaged, "damaged save"), discard),
                ),
            ),
            newer > 0
            and h(
                "p.notice",
                f"{counted(newer, 'game')} from a newer version of Flipside left untouched. "
                "Reload the page to update.",
            ),
        )

    def _erase_button(self, label: str, what: str, erase: Callable[[], None]) -> Node:
        dialog = ConfirmErase(self.app, what, partial(self._change, erase, "Erased."))
        return button(label, partial(self.app.open_dialog, dialog), kind="quiet")

    def _pick_tab(self, tab: str) -> None:
        self._tab = tab
        self.app.rename({"library": "" if tab == "games" else tab})

    def _open_actions(self, id: str) -> None:
        try:
            game = self.app.library.open(id)
        except CannotOpen as refusal:
            self.app.alert(str(refusal))
            self.storage_changed()
        else:
            self.app.open_dialog(SavedGameDialog(self.app, game, partial(self._delete, id)))

    def _delete(self, id: str) -> None:
        self.app.close_dialog()
        self._just_deleted = id
        self._change(partial(self.app.library.delete, id), "Deleted. Undo brings it back.")

    def _change(self, change: Callable[[], None], done: str) -> None:
        try:
            change()
            self.app.say(done)
        except StorageFailed:
            self.app.alert(
                "Nothing was changed, because this browser's storage is full or blocked."
            )
        self.storage_changed()
