"""The library's list of games and studies, and deleting them."""

from collections.abc import Callable
from functools import partial

from flipside.core.language import N_, _, ngettext
from flipside.manifests import MANIFESTS
from flipside.markup import Child, Handler, Node, h
from flipside.ui.dialogs.confirm import confirm
from flipside.ui.kit.widgets import Action, button
from flipside.ui.players.credit import is_finished
from flipside.ui.players.summary import Summary
from flipside.ui.screens.my_games.actions import erase_button, make_change, show_actions
from flipside.ui.screens.my_games.rows import draw_deleted, draw_game, draw_study
from flipside.ui.screens.my_games.search import (
    MOST_IN_A_PERIOD,
    Finder,
    LibraryQuery,
    draw_search,
    periods,
)
from flipside.ui.screens.summaries import thumbnail
from flipside.ui.shell.app import App
from flipside.ui.storage.save import Save
from flipside.ui.storage.studies import StoredStudy

PLAYING, FINISHED, STUDIES, DELETED = (
    N_("In progress"),
    N_("Finished"),
    N_("Studies"),
    N_("Deleted"),
)
FIRST_ROWS = {PLAYING: 6, FINISHED: 12, STUDIES: 12, DELETED: 0}
PARAMETERS = {PLAYING: "playing", FINISHED: "finished", STUDIES: "studies", DELETED: "deleted"}
"""In the address, so that Back finds each list as long as it was."""
MORE_ROWS = 30
FEW_GAMES = 8
"""A shorter list needs no search."""
ADDRESS_SECONDS = 0.4
"""Safari refuses to change the address more than a hundred times in thirty seconds."""


class GameList:
    def __init__(self, app: App, show_import: Handler) -> None:
        self._app, self._show_import = app, show_import
        self._query = LibraryQuery.in_link(app.link)
        given = {name: app.link.get(parameter, "") for name, parameter in PARAMETERS.items()}
        self._rows = {name: int(n) for name, n in given.items() if n.isdecimal() and len(n) < 5}
        self._just_deleted: str | None = None
        self._came_from = {app.last_link.get(name) for name in ("save", "review", "notes")}
        self._is_resting = False
        self.refresh()

    def refresh(self) -> None:
        self._saves, self._studies = self._app.library.saves(), self._app.storage.studies.all()
        kept = [save.summary.updated for save in self._saves if not save.deleted]
        kept += [study.updated for study in self._studies if not study.deleted]
        self._kept_count, self._months = len(kept), periods(self._app, kept)
        self._sort_into_sections()

    def _sort_into_sections(self) -> None:
        """What was deleted just now keeps its place."""
        finder = Finder(self._query)
        self._sections: dict[str, list[Save | StoredStudy]] = {name: [] for name in FIRST_ROWS}
        for save in self._saves:
            if finder.admits_game(game := save.summary):
                is_binned = save.deleted and game.id != self._just_deleted
                name = DELETED if is_binned else FINISHED if is_finished(game) else PLAYING
                self._sections[name].append(save)
        self._sections[STUDIES] += [each for each in self._studies if finder.admits_study(each)]

    def draw(self) -> Child:
        sections, is_searching = self._sections, any(self._query)
        is_empty = not (sections[PLAYING] or sections[FINISHED] or sections[STUDIES])
        has_search = self._kept_count > FEW_GAMES or is_searching
        return (
            has_search and draw_search(self._query, self._months, self._change_query),
            is_empty and (self._draw_no_match() if is_searching else self._draw_empty()),
            [self._draw_section(name, items) for name, items in sections.items() if items],
            not is_searching and self._draw_clearing(),
        )

    # Searching

    def _change_query(self, name: str, value: str) -> None:
        self._search(self._query._replace(**{name: value}), is_typing=name == "find")

    def _search(self, query: LibraryQuery, *, is_typing: bool = False) -> None:
        self._query, self._rows, self._came_from = query, {}, set()
        self._sort_into_sections()
        if not (is_typing and self._is_resting):
            self.write_address()
        if is_typing and not self._is_resting:
            self._is_resting = True
            self._app.later(ADDRESS_SECONDS, self._rested)

    def _rested(self) -> None:
        self._is_resting = False
        if self._app.link.get("library") == "":
            self.write_address()

    def write_address(self) -> None:
        rows = {PARAMETERS[name]: str(count) for name, count in self._rows.items()}
        self._app.rename({"library": "", **self._query.link, **rows})

    def _draw_no_match(self) -> Node:
        clear = button(_("Show everything"), partial(self._search, LibraryQuery()))
        return h("section.box.stack.library-empty", h("p", _("Nothing fits that search.")), clear)

    def _draw_empty(self) -> Node:
        return h(
            "section.box.stack.library-empty",
            h("div.fan", map(thumbnail, MANIFESTS)),
            h("h2", _("No games yet")),
            h("p", _("Every game that you play is kept here, move by move.")),
            h(
                "div.actions",
                h("a.button.primary", _("Choose a game"), href="#"),
                button(_("Import"), self._show_import, glyph="upload"),
            ),
        )

    # The lists

    def _draw_section(self, name: str, items: list[Save | StoredStudy]) -> Node:
        is_whole = self._query.month and name != DELETED
        shown = self._rows.get(name, MOST_IN_A_PERIOD if is_whole else FIRST_ROWS[name])
        more = (
            _("Show {number} more", number=min(MORE_ROWS, len(items) - shown))
            if shown
            else _("Show deleted games")
        )
        show_more = partial(self._show_rows, name, shown + MORE_ROWS)
        return h(
            "section.saved-section",
            h("h2.overline", f"{_(name)} · {len(items)}"),
            shown > 0 and h("ul.box.saved-games", map(self._draw_row, items[:shown])),
            len(items) > shown and button(more, show_more, kind="quiet"),
            key=name,
        )

    def _show_rows(self, section: str, count: int) -> None:
        self._rows[section] = count
        self.write_address()
        self._app.taps.page_changed()

    def _draw_row(self, stored: Save | StoredStudy) -> Node:
        app, item = self._app, stored.summary if isinstance(stored, Save) else stored
        toggle = partial(self._set_deleted, item, not stored.deleted)
        if stored.deleted:
            return draw_deleted(app, item, toggle, is_fresh=item.id == self._just_deleted)
        is_last = item.id in self._came_from
        if isinstance(item, StoredStudy):
            return draw_study(app, item, toggle, is_last=is_last)
        return draw_game(app, item, partial(self._open_actions, item.id), is_last=is_last)

    # Deleting

    def _open_actions(self, id: str) -> None:
        game = self._app.library.open(id)
        show_actions(self._app, game, partial(self._ask_to_delete, game.snapshot()))

    def _ask_to_delete(self, save: Save) -> None:
        delete = partial(self._set_deleted, save.summary, True)
        self._app.close_dialog()
        if save.is_resigned_by_deleting:
            consequence = _(
                "This game is rated and well under way, so deleting it counts as a loss."
            )
            action = Action("flag", _("Resign and delete"), delete)
            confirm(self._app, _("Resign this game?"), consequence, action)
        else:
            delete()

    def _set_deleted(self, item: Summary | StoredStudy, deleted: bool) -> None:
        library, self._just_deleted = self._app.library, item.id
        change: Callable[[], None] = partial(
            library.delete if deleted else library.undelete, item.id
        )
        if isinstance(item, StoredStudy):
            change = partial(library.storage.studies.set_deleted, item.id, deleted)
        make_change(
            self._app, change, _("Deleted. Undo brings it back.") if deleted else _("Restored.")
        )

    def _draw_clearing(self) -> Node:
        """Deleted games still take room, so a full store needs a way to erase many at once."""
        app, saves = self._app, self._saves
        finished = [s.summary.id for s in saves if is_finished(s.summary) and not s.deleted]
        delete = partial(make_change, app, partial(app.library.delete, *finished), _("Deleted"))
        count = len(saves) + len(self._studies) - self._kept_count
        erase = ngettext("Erase {n} deleted game", "Erase {n} deleted games", count)
        if any(study.deleted for study in self._studies):
            erase = _("Erase all that was deleted")
        return h(
            "div.actions",
            len(finished) > 1 and button(_("Delete all finished games"), delete, kind="quiet"),
            count > 0 and erase_button(app, erase, self._empty_bin),
        )

    def _empty_bin(self) -> None:
        self._app.storage.studies.erase_deleted()
        self._app.library.empty_bin()
