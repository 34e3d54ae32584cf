"""The home screen. The build draws it too, without an app, so that it shows before Python."""

from __future__ import annotations

from collections.abc import Container
from typing import TYPE_CHECKING

from flipside.manifests import MANIFESTS
from flipside.ui.kit.icons import icon
from flipside.ui.kit.markup import Child, Handler, Node, h
from flipside.ui.kit.widgets import button, icon_button, opens_rules
from flipside.ui.library.summaries import company_words, standing_words, thumbnail, title_of
from flipside.ui.play.seats import DEFAULT_SEATS
from flipside.ui.saves.preferences import load_progress
from flipside.ui.shell.route import fragment_of
from flipside.ui.shell.screen import Screen

if TYPE_CHECKING:
    from flipside.ui.saves.save import Summary
    from flipside.ui.shell.app import App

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
    def opened(self) -> None:
        self.storage_changed()

    def storage_changed(self) -> None:
        # Games that were only opened must not push out those that were played.
        recent = self.app.library.in_progress(MOST_TO_LOOK_AT)
        played = [game for game in recent if game.move_count or game is recent[0]]
        self._unfinished = played[:MOST_TO_CONTINUE]
        self._learned = load_progress(self.app.host.store).tutorials

    def draw(self) -> Node:
        unfinished = _draw_unfinished(self._unfinished) if self._unfinished else None
        return draw_home(self.app, unfinished, self._learned)


def draw_home(
    app: App | None = None, unfinished: Child = None, learned: Container[str] = ()
) -> Node:
    def open_settings() -> None:
        from flipside.ui.dialogs.settings import SettingsDialog

        if app:
            app.open_dialog(SettingsDialog(app))

    return h(
        "main.page.home",
        h(
            "header.masthead",
            LOGO,
            h("h1", "Flipside", tabindex=-1, data_focus_home=True),
            h("a.button.quiet", icon("library"), "Library", href="#library"),
            icon_button("settings", "Settings", open_settings, data_tap="settings"),
        ),
        h("p.strapline", "Three games about turning pieces over."),
        unfinished,
        h(
            "div.boxes",
            (_draw_box(game, game in learned, _opens_setup(app, game)) for game in MANIFESTS),
        ),
        h(
            "a.box.daily-link",
            icon("daily"),
            h("span", h("b", "Today’s three"), h("small", "A deal and two puzzles, new each day")),
            icon("next"),
            href="#daily",
        ),
        h(
            "footer.credits",
            h("p.offline-note", icon("check"), "Ready to play offline"),
            h("p", " ".join(MANIFESTS[game].box().credit for game in MANIFESTS)),
            h("p", "An unofficial edition. No account, no tracking: games stay on this device."),
            h(
                "div.credit-links",
                h("a.button.quiet", "Put a game in your blog", href="example/"),
                h("a.button.quiet", "Licences", href="licenses/NOTICE.txt"),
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
    named = h("span.unseen", f" {box.title}")
    play = fragment_of({"game": game, "seats": ",".join(DEFAULT_SEATS)})
    return h(
        "section.box.game-box",
        thumbnail(game),
        h("div.box-words", h("h2", box.title), h("p", box.tagline), h("p.small", box.players)),
        h("a.button.primary.box-play", "Play", named, href=play),
        h(
            "div.box-links",
            h(
                "a.button.quiet",
                is_learned and icon("check"),
                "Learn",
                named,
                href=fragment_of({"learn": game}),
            ),
            button(("Rules", named), None, kind="quiet", **opens_rules(game)),
            h("a.button.quiet", "Puzzles", named, href=fragment_of({"puzzles": game})),
            button(("Set up", named), open_setup, kind="quiet", data_tap=f"setup-{game}"),
        ),
        data_theme_of=game,
    )


def _draw_unfinished(games: list[Summary]) -> Node:
    return h(
        "section.unfinished",
        h("h2.overline", "Carry on"),
        h("div.unfinished-games", map(_draw_summary, games)),
    )


def _draw_summary(game: Summary) -> Node:
    detail = f"{company_words(game)} · {standing_words(game).lower()}"
    return h(
        "a.box.unfinished-game",
        thumbnail(game.game),
        h("span", h("b", title_of(game)), h("small", h("bdi", detail))),
        icon("next"),
        key=game.id,
        href=fragment_of({"save": game.id}),
        data_theme_of=game.game,
    )
