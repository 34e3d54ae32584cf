"""A table's menu: what can be done with this game, then the settings."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from flipside.ui.dialogs.settings import draw_settings
from flipside.ui.kit.markup import Child, h
from flipside.ui.kit.widgets import button
from flipside.ui.shell.dialog import Dialog

if TYPE_CHECKING:
    from flipside.ui.play.table_screen import TableScreen


class MenuItem(NamedTuple):
    glyph: str
    label: str
    action: Callable[[], object]


class Menu(Dialog):
    title = "Menu"

    def __init__(self, screen: TableScreen) -> None:
        self._screen = screen

    def draw(self) -> Child:
        screen = self._screen
        items = list(screen.menu_items())
        if screen.playback.seat is not None:
            items.append(MenuItem("speak", "Describe position", screen.describe))
        buttons = (button(i.label, partial(self._pick, i), glyph=i.glyph) for i in items)
        return h("div.menu", buttons), draw_settings(screen.app)

    def _pick(self, item: MenuItem) -> None:
        self._screen.app.close_dialog()
        item.action()
