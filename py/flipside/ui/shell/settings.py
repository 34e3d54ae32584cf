"""Language, theme, speed, sound and aids."""

from functools import partial

from flipside.core.language import _, pgettext
from flipside.markup import Node, h
from flipside.ui.kit.widgets import choice, switch
from flipside.ui.shell.app import App
from flipside.ui.shell.dialog import Dialog


def theme_titles() -> dict[str, str]:
    return {
        "auto": pgettext("theme", "Auto"),
        "light": pgettext("theme", "Light"),
        "dark": pgettext("theme", "Dark"),
    }


def _draw_settings(app: App) -> Node:
    settings, change = app.settings, app.change_setting
    theme, speed = app.link.get("theme", settings.theme), app.link.get("speed", settings.speed)
    speeds = {
        "normal": pgettext("animation", "Normal"),
        "fast": pgettext("animation", "Fast"),
        "instant": pgettext("animation", "None"),
    }
    return h(
        "div.stack",
        len(app.host.languages) > 1 and _draw_language(app),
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


def _draw_language(app: App) -> Node:
    def choose(tag: str) -> None:
        app.languages.choose(tag, partial(app.change_setting, "language", tag))

    host = app.host
    is_named = "lang" in app.link or app.settings.language in host.languages
    chosen = host.language if is_named else "auto"
    options = [h("option", pgettext("language", "Automatic"), value="auto", selected=not is_named)]
    for tag, name in host.languages.items():
        options.append(h("option", name, value=tag, lang=tag, selected=tag == chosen))
    caveat = _("Translations were made by a model, and not checked by native speakers.")
    return h(
        "div.field",
        # After a failure, a new element shows the language that is really spoken.
        h(
            "label.field",
            _("Language"),
            h("select", options, key=app.languages.failures, on_input=choose),
        ),
        host.language != "en" and h("small", caveat),
    )


class SettingsDialog(Dialog):
    is_modal = False

    def __init__(self, app: App) -> None:
        self._app = app

    @property
    def title(self) -> str:
        return _("Settings")

    def draw(self) -> Node:
        return _draw_settings(self._app)
