"""Theme, speed, sound and aids."""

from functools import partial

from flipside.core.language import _, pgettext
from flipside.ui.kit.markup import Node, h
from flipside.ui.kit.widgets import choice, switch
from flipside.ui.shell.app import App
from flipside.ui.shell.dialog import Dialog


def theme_titles() -> dict[str, str]:
    return {
        "auto": pgettext("theme", "Auto"),
        "light": pgettext("theme", "Light"),
        "dark": pgettext("theme", "Dark"),
    }


def draw_settings(app: App) -> Node:
    settings, change = app.settings, app.change_setting
    theme, speed = app.link.get("theme", settings.theme), app.link.get("speed", settings.speed)
    speeds = {
        "normal": pgettext("animation", "Normal"),
        "fast": pgettext("animation", "Fast"),
        "instant": pgettext("animation", "None"),
    }
    return h(
        "div.stack",
        choice(_("Theme"), theme_titles(), theme, partial(change, "theme")),
        choice(_("Animation"), speeds, speed, partial(change, "speed")),
        switch(_("Sound"), settings.sound, partial(change, "sound", not settings.sound)),
        switch(
            _("Aids"),
            settings.aids,
            partial(change, "aids", not settings.aids),
            _("Odds, forecasts and legal moves, from what you can see"),
        ),
    )


class SettingsDialog(Dialog):
    def __init__(self, app: App) -> None:
        self._app = app

    @property
    def title(self) -> str:
        return _("Settings")

    def draw(self) -> Node:
        return draw_settings(self._app)
