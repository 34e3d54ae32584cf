"""The home screen. The build draws it too, without an app, so that it shows before Python."""

from __future__ import annotations

from collections.abc import Container

from flipside.core.language import _
from flipside.core.words import sentences
from flipside.manifests import MANIFESTS
from flipside.ui.kit.icons import icon
from flipside.ui.kit.markup import Child, Handler, Node, h
from flipside.ui.kit.widgets import button, icon_button, opens_rules
from flipside.ui.saves.people import DEFAULT_SEATS
from flipside.ui.saves.preferences import load_progress
from flipside.ui.saves.save import Summary
from flipside.ui.screens.summaries import company_words, standing_words, thumbnail, title_of
from flipside.ui.shell.app import App
from flipside.ui.shell.links import fragment_of
from flipside.ui.shell.screen import Screen

MOST_TO_CONTINUE = 3
MOST_TO_LOOK_AT = 12

LOGO = h(
    "svg.logo",
    h("circle.logo-back", cx=16, cy=16, r=14),
    h("path.logo-front", d="M16 2a14 14 0 0 1 0 28 7 14 0 0 1 0-28z"),
    viewBox="0 0 32 32",
    aria_hidden=True,
)


class HomeScreen(Screen):
    def __init__(self, app: App) -> None:
        self.app = app

    def opened(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        # Games that were only opened must not push out those that were played.
        recent = self.app.library.in_progress(MOST_TO_LOOK_AT)
        played = [game for game in recent if game.move_count or game is recent[0]]
        self._unfinished = played[:MOST_TO_CONTINUE]
        self._learned = load_progress(self.app.storage).tutorials

    def draw(self) -> Node:
        unfinished = _draw_unfinished(self._unfinished) if self._unfinished else None
        return draw_home(self.app, unfinished, self._learned)


def draw_home(
    app: App | None = None, unfinished: Child = None, learned: Container[str] = ()
) -> Node:
    def open_settings() -> None:
        from flipside.ui.shell.settings import SettingsDialog

        if app:
            app.open_dialog(SettingsDialog(app))

    return h(
        "main.page.home",
        h(
            "header.masthead",
            LOGO,
            h("h1", "Flipside", tabindex=-1, data_focus_home=True),
            h("a.button.quiet", icon("library"), _("Library"), href="#library"),
            icon_button("settings", _("Settings"), open_settings, data_tap="settings"),
        ),
        h("p.strapline", _("Three games about turning pieces over.")),
        unfinished,
        h(
            "div.boxes",
            (_draw_box(game, game in learned, _opens_setup(app, game)) for game in MANIFESTS),
        ),
        h(
            "a.box.daily-link",
            icon("daily"),
            h(
                "span",
                h("b", _("Today’s three")),
                h("small", _("A deal and two puzzles, new each day")),
            ),
            icon("next"),
            href="#daily",
        ),
        h(
            "footer.credits",
            h("p.offline-note", icon("check"), _("Ready to play offline")),
            h("p", sentences(_(MANIFESTS[game].box().credit) for game in MANIFESTS)),
            h("p", _("An unofficial edition. No account, no tracking: games stay on this device.")),
            h(
                "div.credit-links",
                h("a.button.quiet", _("Put a game in your blog"), href="example/"),
                h("a.button.quiet", _("Licences"), href="licenses/NOTICE.txt"),
            ),
        ),
    )


def _opens_setup(app: App | None, game: str) -> Handler:
    def open_setup() -> None:
        from flipside.ui.dialogs.setup import SetupDialog

        if app:
            app.open_dialog(SetupDialog(app, game))

    return open_setup


def _draw_box(game: str, is_learned: bool, open_setup: Handler) -> Node:
    box = MANIFESTS[game].box()
    title = box.title
    play = fragment_of({"game": game, "seats": ",".join(DEFAULT_SEATS)})
    return h(
        "section.box.game-box",
        thumbnail(game),
        h(
            "div.box-words",
            h("h2", box.title),
            h("p", _(box.tagline)),
            h("p.small", _(box.players)),
        ),
        h(
            "a.button.primary.box-play",
            _("Play"),
            href=play,
            aria_label=_("Play {game}", game=title),
        ),
        h(
            "div.box-links",
            h(
                "a.button.quiet",
                is_learned and icon("check"),
                _("Learn"),
                aria_label=_("Learn {game}", game=title),
                href=fragment_of({"learn": game}),
            ),
            button(
                _("Rules"),
                None,
                aria_label=_("Rules of {game}", game=title),
                kind="quiet",
                **opens_rules(game),
            ),
            h(
                "a.button.quiet",
                _("Puzzles"),
                aria_label=_("{game} puzzles", game=title),
                href=fragment_of({"puzzles": game}),
            ),
            button(
                _("Set up"),
                open_setup,
                aria_label=_("Set up {game}", game=title),
                kind="quiet",
                data_tap=f"setup-{game}",
            ),
        ),
        data_theme_of=game,
    )


def _draw_unfinished(games: list[Summary]) -> Node:
    return h(
        "section.unfinished",
        h("h2.overline", _("Carry on")),
        h("div.unfinished-games", map(_draw_summary, games)),
    )


def _draw_summary(game: Summary) -> Node:
    detail = f"{company_words(game)} · {standing_words(game)}"
    return h(
        "a.box.unfinished-game",
        thumbnail(game.game),
        h("span", h("b", title_of(game)), h("small", h("bdi", detail))),
        icon("next"),
        key=game.id,
        href=fragment_of({"save": game.id}),
        data_theme_of=game.game,
    )
