"""The home screen. The build draws it too, without an app, so that it shows before Python."""

from collections.abc import Mapping, Sequence

from flipside.core.language import _, ngettext
from flipside.core.words import sentences
from flipside.manifests import MANIFESTS
from flipside.ui.kit.icons import icon
from flipside.ui.kit.markup import Node, h
from flipside.ui.kit.widgets import icon_button
from flipside.ui.players.credit import is_finished
from flipside.ui.players.people import ONLINE
from flipside.ui.players.summary import Summary
from flipside.ui.screens.game_box import BoxFacts, draw_box
from flipside.ui.screens.summaries import (
    account_of,
    thumbnail,
    title_of,
)
from flipside.ui.shell.app import App
from flipside.ui.shell.links import fragment_of
from flipside.ui.shell.screen import Screen
from flipside.ui.storage.usual import usual_setup
from flipside.ui.tables.parts import box_of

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
        app, library = self.app, self.app.library
        pressing = app.background_task.pressing if app.background_task else ()
        saves = filter(None, map(library.find, pressing))
        waiting = sorted((save.summary for save in saves), key=lambda game: -game.updated)
        # Games that were only opened must not push out those that were played.
        recent = [game for game in library.in_progress(MOST_TO_LOOK_AT) if not is_finished(game)]
        played = [g for g in recent if g.move_count or g is recent[0] or ONLINE in g.seats]
        others = [game for game in played if game not in waiting]
        self._unfinished = waiting + others[: max(MOST_TO_CONTINUE - len(waiting), 0)]
        self._facts = {}
        for game in MANIFESTS:
            usual = usual_setup(app.storage, game)
            usual = usual._replace(seats=library.seated(game, usual.seats))
            self._facts[game] = BoxFacts(usual, library.rating(game), app.storage.has_learnt(game))
        self._streak = app.storage.days.streak(app.today)

    def draw(self) -> Node:
        return draw_home(self.app, self._unfinished, self._facts, self._streak)


def draw_home(
    app: App | None = None,
    unfinished: Sequence[Summary] = (),
    facts: Mapping[str, BoxFacts] | None = None,
    streak_days: int = 0,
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
        _draw_strapline(streak_days),
        _draw_unfinished(app, unfinished) if app and unfinished else None,
        h(
            "div.boxes",
            (draw_box(app, game, facts[game] if facts else BoxFacts()) for game in MANIFESTS),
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
        _draw_boards(),
        h(
            "footer.credits",
            h("p.offline-note", icon("check"), _("Ready to play offline")),
            h("p", sentences(_(box_of(game).credit) for game in MANIFESTS)),
            h(
                "p",
                _(
                    "An unofficial edition. "
                    "No account, no tracking: games are saved on this device."
                ),
            ),
            h(
                "div.credit-links",
                h("a.button.quiet", _("Put a game in your blog"), href="example/"),
                h("a.button.quiet", _("Licences"), href="licenses/NOTICE.txt"),
            ),
        ),
    )


def _draw_strapline(streak_days: int) -> Node:
    if not streak_days:
        return h("p.strapline", _("Three games about turning pieces over."))
    words = ngettext("A streak of {n} day", "A streak of {n} days", streak_days)
    return h("p.strapline.streak-words", words)


def _draw_boards() -> Node:
    links = (
        h(
            "a.button.quiet",
            box_of(game).title,
            href=fragment_of({"analyse": game}),
            aria_label=_("Analyse {game}", game=box_of(game).title),
        )
        for game in MANIFESTS
    )
    return h("nav.boards", h("h2.overline", _("Analyse")), h("div", links))


def _draw_unfinished(app: App, games: Sequence[Summary]) -> Node:
    return h(
        "section.unfinished",
        h("h2.overline", _("Carry on")),
        h("div.unfinished-games", (_draw_summary(app, game) for game in games)),
    )


def _draw_summary(app: App, game: Summary) -> Node:
    company, standing, call = account_of(app, game)
    detail = " · ".join(filter(None, (company, standing)))
    return h(
        "a.box.unfinished-game",
        thumbnail(game.game),
        h("span", h("b", title_of(game)), h("small", h("bdi", detail))),
        h("b.your-turn", call) if call else icon("next"),
        key=game.id,
        href=fragment_of({"save": game.id}),
        data_theme_of=game.game,
    )
