"""The library: every game, the statistics, and the way in and out."""

from functools import cached_property, partial

from flipside.core.language import N_, _
from flipside.markup import Child, Node, h
from flipside.ui.kit.widgets import choice, page_header
from flipside.ui.screens.my_games.game_list import GameList
from flipside.ui.screens.my_games.results import draw_statistics
from flipside.ui.screens.my_games.transfer import Transfer
from flipside.ui.screens.my_games.unreadable import draw_unreadable
from flipside.ui.shell.app import App
from flipside.ui.shell.screen import Screen

TABS = {"games": N_("Games"), "statistics": N_("Statistics"), "backup": N_("Backup")}


class LibraryScreen(Screen):
    def __init__(self, app: App, tab: str) -> None:
        self.app = app
        self._tab = tab if tab in TABS else "games"
        self._list = GameList(app, partial(self._pick_tab, "backup"))
        self._transfer = Transfer(app)

    @property
    def title(self) -> str:
        return _("Library")

    def refresh(self) -> None:
        self._list.refresh()
        self._transfer.refresh()
        for drawn in ("_statistics", "_unreadable"):
            vars(self).pop(drawn, None)

    def draw(self) -> Node:
        tabs = {
            "games": self._list.draw,
            "statistics": lambda: self._statistics,
            "backup": self._transfer.draw,
        }
        titles = {tab: _(title) for tab, title in TABS.items()}
        return h(
            "main.page.narrow.library",
            page_header(self.title, self._draw_devices()),
            choice(_("Show"), titles, self._tab, self._pick_tab),
            self._unreadable,
            tabs[self._tab](),
        )

    def _draw_devices(self) -> Child:
        can_pair = self.app.embed is None and bool(self.app.host.relays)
        return can_pair and h("a.button.quiet", _("Your devices"), href="#devices")

    @cached_property
    def _statistics(self) -> Child:
        return draw_statistics(self.app)

    @cached_property
    def _unreadable(self) -> Child:
        return draw_unreadable(self.app)

    def _pick_tab(self, tab: str) -> None:
        self._tab = tab
        self.app.taps.page_changed()
        if tab == "games":
            self._list.write_address()
        else:
            self.app.rename({"library": tab})
