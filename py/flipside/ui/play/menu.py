"""A table's menu: what can be done with this game, and the way to the settings."""

from collections.abc import Callable, Sequence
from functools import partial

from flipside.core.language import _
from flipside.markup import Child, h
from flipside.ui.kit.widgets import Action, button
from flipside.ui.shell.app import App
from flipside.ui.shell.dialog import Dialog
from flipside.ui.shell.settings import SettingsDialog


class Menu(Dialog):
    is_modal = False

    def __init__(self, app: App, actions: Callable[[], Sequence[Action]]) -> None:
        self._app, self._actions = app, actions

    @property
    def title(self) -> str:
        return _("Menu")

    def draw(self) -> Child:
        open_settings = partial(self._app.open_dialog, SettingsDialog(self._app))
        actions = *self._actions(), Action("settings", _("Settings"), open_settings)
        buttons = (button(a.label, partial(self._pick, a), glyph=a.glyph) for a in actions)
        return h("div.menu", buttons)

    def _pick(self, action: Action) -> None:
        self._app.close_dialog()
        action.run()
