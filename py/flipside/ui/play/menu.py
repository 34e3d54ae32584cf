"""A table's menu: what can be done with this game, then the settings."""

from collections.abc import Callable, Sequence
from functools import partial

from flipside.core.language import _
from flipside.ui.kit.markup import Child, h
from flipside.ui.kit.widgets import Action, button
from flipside.ui.shell.app import App
from flipside.ui.shell.dialog import Dialog
from flipside.ui.shell.settings import draw_settings


class Menu(Dialog):
    is_modal = False

    def __init__(self, app: App, actions: Callable[[], Sequence[Action]]) -> None:
        self._app, self._actions = app, actions

    @property
    def title(self) -> str:
        return _("Menu")

    def draw(self) -> Child:
        buttons = (button(a.label, partial(self._pick, a), glyph=a.glyph) for a in self._actions())
        return h("div.menu", buttons), draw_settings(self._app)

    def _pick(self, action: Action) -> None:
        self._app.close_dialog()
        action.run()
