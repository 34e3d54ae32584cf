"""Theme, speed, sound and aids."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from flipside.ui.kit.markup import Node, h
from flipside.ui.kit.widgets import choice, switch
from flipside.ui.shell.dialog import Dialog

if TYPE_CHECKING:
    from flipside.ui.shell.app import App

THEMES = {"auto": "Auto", "light": "Light", "dark": "Dark"}
SPEEDS = {"normal": "Normal", "fast": "Fast", "instant": "None"}


def draw_settings(app: App) -> Node:
    settings, change = app.settings, app.change_setting
    return h(
        "div.stack",
        choice("Theme", THEMES, app.link.get("theme", settings.theme), partial(change, "theme")),
        choice(
            "Animation", SPEEDS, app.link.get("speed", settings.speed), partial(change, "speed")
        ),
        switch("Sound", settings.sound, partial(change, "sound", not settings.sound)),
        switch(
            "Aids",
            settings.aids,
            partial(change, "aids", not settings.aids),
            "Odds, forecasts and legal moves, from what you can see",
        ),
    )


class SettingsDialog(Dialog):
    title = "Settings"

    def __init__(self, app: App) -> None:
        self._app = app

    def draw(self) -> Node:
        return draw_settings(self._app)
