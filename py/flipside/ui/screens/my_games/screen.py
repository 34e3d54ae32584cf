"""The library: every game, the statistics, and the way in and out."""

from collections.abc import Callable
from functools import partial

from flipside.core.language import N_, _, ngettext
from flipside.manifests import MANIFESTS
from flipside.ui.dialogs.confirm import confirm
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.kit.widgets import Action, button, choice, page_header
from flipside.ui.saves.credit import is_finished
from flipside.ui.saves.importing import FATE_WORDS
from flipside.ui.saves.library import CannotOpen
from flipside.ui.saves.rated import rating_history
from flipside.ui.saves.save import Save
from flipside.ui.saves.statistics import statistics
from flipside.ui.saves.store import StorageFailed
from flipside.ui.saves.studies import (
    StoredStudy,
    erase_study,
    find_study,
    list_studies,
    store_study,
)
from flipside.ui.screens.my_games.actions import show_actions
from flipside.ui.screens.my_games.results import draw_results
from flipside.ui.screens.my_games.rows import draw_deleted, draw_game, draw_study
from flipside.ui.screens.my_games.transfer import Transfer
from flipside.ui.screens.summaries import thumbnail
from flipside.ui.shell.app import App
from flipside.ui.shell.screen import Screen
from flipside.ui.tables.parts import box_of

TABS = {"games": N_("Games"), "statistics": N_("Statistics"), "backup": N_("Backup")}
PLAYING, FINISHED, DELETED = N_("In progress"), N_("Finished"), N_("Deleted")
FIRST_ROWS = {PLAYING: 6, FINISHED: 12, DELETED: 0}
MORE_ROWS = 30
FEW_GAMES = 8
"""A shorter list needs no filter."""


class LibraryScreen(Screen):
    def __init__(self, app: App, tab: str) -> None:
        self.app = app
        self._tab = tab if tab in TABS else "games"
        self._only = ""
        self._rows = dict(FIRST_ROWS)
        self._just_deleted: str | None = None
        self._transfer = Transfer(app)
        self.refresh()

    @property
    def title(self) -> str:
        return _("Library")

    def refresh(self) -> None:
        self._listing = self.app.library.listing()
        self._kept = [save.summary for save in self._listing.saves if not save.deleted]
        self._studies = list_studies(self.app.storage)
        self._ratings = {game: rating_history(self.app.storage, game) for game in MANIFESTS}

    def draw(self) -> Node:
        tabs = {"games": self._draw_games, "statistics": self._draw_statistics}
        return h(
            "main.page.narrow.library",
            page_header(self.title),
            choice(
                _("Show"), {tab: _(title) for tab, title in TABS.items()}, self._tab, self._pick_tab
            ),
            self._draw_unreadable(),
            tabs[self._tab]() if self._tab in tabs else self._transfer.draw(len(self._kept)),
        )

    def _draw_statistics(self) -> Child:
        cards = [
            draw_results(self.app, game, statistics(self._kept, game), history)
            for game, history in self._ratings.items()
        ]
        scale = _(
            "Ratings are on this site’s own scale, one for each game. They count games against one "
            "rival, with no hint or undo. A question mark means that more games are needed."
        )
        return cards, h("p.small", scale)

    def _draw_games(self) -> Child:
        sections: dict[str, list[Save]] = {name: [] for name in FIRST_ROWS}
        for save in self._listing.saves:
            game = save.summary
            if save.deleted and game.id != self._just_deleted:
                sections[DELETED].append(save)
            elif self._only in ("", game.game):
                sections[FINISHED if is_finished(game) else PLAYING].append(save)
        return (
            (len(self._kept) > FEW_GAMES or bool(self._only)) and self._draw_filter(),
            not sections[PLAYING] and not sections[FINISHED] and self._draw_empty(),
            [self._draw_section(name, saves) for name, saves in sections.items() if saves],
            self._draw_studies(),
            self._draw_clearing(sections),
        )

    def _draw_filter(self) -> Node:
        def pick(game: str) -> None:
            self._only, self._rows = game, dict(FIRST_ROWS)

        titles = {"": _("All games")} | {game: box_of(game).title for game in MANIFESTS}
        options = [h("option", titles[g], value=g, selected=g == self._only) for g in titles]
        return h("select.library-filter", options, aria_label=_("Game"), on_input=pick)

    def _draw_empty(self) -> Node:
        return h(
            "section.box.stack.library-empty",
            h("div.fan", map(thumbnail, [self._only] if self._only else MANIFESTS)),
            h("h2", _("No games yet")),
            h("p", _("Every game that you play is kept here, move by move.")),
            h(
                "div.actions",
                h("a.button.primary", _("Choose a game"), href="#"),
                button(_("Import"), partial(self._pick_tab, "backup"), glyph="upload"),
            ),
        )

    def _draw_section(self, name: str, saves: list[Save]) -> Node:
        shown = self._rows[name]
        more = (
            _("Show {number} more", number=min(MORE_ROWS, len(saves) - shown))
            if shown
            else _("Show deleted games")
        )
        return h(
            "section.saved-section",
            h("h2.overline", f"{_(name)} · {len(saves)}"),
            shown > 0 and h("ul.box.saved-games", map(self._draw_row, saves[:shown])),
            len(saves) > shown and button(more, partial(self._show_more, name), kind="quiet"),
            key=name,
        )

    def _show_more(self, section: str) -> None:
        self._rows[section] += MORE_ROWS
        self.app.taps.page_changed()

    def _draw_row(self, save: Save) -> Node:
        game = save.summary
        if not save.deleted:
            return draw_game(self.app, game, partial(self._open_actions, game.id))
        restore = partial(self._change, partial(self.app.library.undelete, game.id), _("Restored."))
        return draw_deleted(self.app, game, restore, is_fresh=game.id == self._just_deleted)

    def _draw_studies(self) -> Child:
        rows = [self._draw_study(each) for each in self._studies if self._only in ("", each.game)]
        return bool(rows) and h(
            "section.saved-section",
            h("h2.overline", f"{_('Studies')} · {len(rows)}"),
            h("ul.box.saved-games", rows),
            key="studies",
        )

    def _draw_study(self, study: StoredStudy) -> Node:
        toggle = partial(self._set_study_deleted, study, not study.deleted)
        if study.deleted:
            return draw_deleted(self.app, study, toggle, is_fresh=study.id == self._just_deleted)
        return draw_study(self.app, study, toggle)

    def _set_study_deleted(self, study: StoredStudy, deleted: bool) -> None:
        self._just_deleted = study.id
        # Another tab may have added to it since this list was read.
        latest = find_study(self.app.storage, study.id) or study
        store = partial(store_study, self.app.storage, latest._replace(deleted=deleted))
        self._change(store, _("Deleted. Undo brings it back.") if deleted else _("Restored."))

    def _empty_bin(self) -> None:
        self.app.library.empty_bin()
        for study in list_studies(self.app.storage):
            if study.deleted:
                erase_study(self.app.storage, study.id)

    def _draw_clearing(self, sections: dict[str, list[Save]]) -> Node:
        """Deleted games still take room, so a full store needs a way to erase many at once."""
        library, finished = self.app.library, [save.summary.id for save in sections[FINISHED]]
        delete = partial(self._change, partial(library.delete, *finished), _("Deleted"))
        count = len(self._listing.saves) - len(self._kept) + sum(s.deleted for s in self._studies)
        erase = ngettext("Erase {n} deleted game", "Erase {n} deleted games", count)
        if any(study.deleted for study in self._studies):
            erase = _("Erase all that was deleted")
        return h(
            "div.actions",
            len(finished) > 1 and button(_("Delete all finished games"), delete, kind="quiet"),
            count > 0 and self._erase_button(erase, self._empty_bin),
        )

    def _draw_unreadable(self) -> Child:
        damaged, newer = len(self._listing.set_aside), len(self._listing.newer)
        return (
            damaged > 0
            and h(
                "div.notice.stack",
                h("p", FATE_WORDS["damaged"](damaged)),
                h(
                    "div.actions",
                    button(_("Export"), self.app.export_all, glyph="download"),
                    self._erase_button(_("Erase"), self.app.library.shelf.discard_set_aside),
                ),
            ),
            newer > 0 and h("p.notice", FATE_WORDS["newer"](newer)),
        )

    def _erase_button(self, label: str, erase: Callable[[], None]) -> Node:
        action = Action("delete", _("Erase for good"), partial(self._change, erase, _("Erased.")))
        ask = partial(confirm, self.app, label, _("Only a backup can undo this."), action)
        return button(label, ask, kind="quiet")

    def _pick_tab(self, tab: str) -> None:
        self._tab = tab
        self.app.taps.page_changed()
        self.app.rename({"library": "" if tab == "games" else tab})

    def _open_actions(self, id: str) -> None:
        try:
            game = self.app.library.open(id)
        except CannotOpen as refusal:
            self.app.alert(str(refusal))
            self.refresh()
        else:
            show_actions(self.app, game, partial(self._delete, id))

    def _delete(self, id: str) -> None:
        self.app.close_dialog()
        self._just_deleted = id
        self._change(partial(self.app.library.delete, id), _("Deleted. Undo brings it back."))

    def _change(self, change: Callable[[], None], done: str) -> None:
        try:
            change()
            self.app.say(done)
        except StorageFailed:
            self.app.alert(
                _("Nothing was changed, because this browser’s storage is full or blocked.")
            )
        # Another button now lies where this one did.
        self.app.taps.page_changed()
        self.app.storage_changed()
