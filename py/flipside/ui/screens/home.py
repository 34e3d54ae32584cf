"""The home screen. The build draws it too, without an app, so that it shows before Python."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from flipside.core.language import _, ngettext
from flipside.core.words import sentences
from flipside.manifests import MANIFESTS
from flipside.markup import Node, h
from flipside.ui.kit.icons import icon
from flipside.ui.kit.widgets import icon_button, pips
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
DAILY_TASKS = 3

LOGO = h(
    "svg.logo",
    h("circle.logo-back", cx=16, cy=16, r=14),
    h("path.logo-front", d="M16 2a14 14 0 0 1 0 28 7 14 0 0 1 0-28z"),
    viewBox="0 0 32 32",
    aria_hidden=True,
)


class DailyProgress(NamedTuple):
    done: int = 0
    streak: int = 0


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
            tally = app.storage.results.tally(game)
            self._facts[game] = BoxFacts(usual, tally.now, tally.beaten)
        days = app.storage.days
        self._daily = DailyProgress(len(days.tasks(app.today)), days.streak(app.today))

    def draw(self) -> Node:
        app = self.app
        return draw_home(app, self._unfinished, self._facts, self._daily, bool(app.host.relays))


def draw_home(
    app: App | None = None,
    unfinished: Sequence[Summary] = (),
    facts: Mapping[str, BoxFacts] | None = None,
    daily: DailyProgress | None = None,
    has_relays: bool = False,
) -> Node:
    def open_settings() -> None:
        from flipside.ui.shell.settings import SettingsDialog

        if app:
            app.open_dialog(SettingsDialog(app))

    clubs = app.storage.clubs_joined() if app else {}
    together = _draw_together(app, clubs) if has_relays else None
    return h(
        "main.page.home",
        h(
            "header.masthead",
            LOGO,
            h("h1", "Flipside", tabindex=-1, data_focus_home=True),
            h("a.button.quiet", icon("library"), _("Library"), href="#library"),
            icon_button("settings", _("Settings"), open_settings, data_tap="settings"),
        ),
        _draw_daily(daily or DailyProgress()),
        together if clubs else None,
        _draw_unfinished(app, unfinished) if app and unfinished else None,
        h(
            "div.boxes",
            (draw_box(app, game, facts[game] if facts else BoxFacts()) for game in MANIFESTS),
        ),
        None if clubs else together,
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


def _draw_daily(progress: DailyProgress) -> Node:
    done, streak = progress
    facts = [
        done and _("{done} of {all} done", done=done, all=DAILY_TASKS),
        streak and ngettext("A streak of {n} day", "A streak of {n} days", streak),
    ]
    words = " · ".join(map(str, filter(None, facts))) or _("A deal and two puzzles, new each day")
    return h(
        "a.box.daily-link",
        icon("daily"),
        h("span", h("b", _("Today’s three")), h("small", words)),
        pips(task < done for task in range(DAILY_TASKS)),
        href="#daily",
    )


def _draw_together(app: App | None, clubs: Mapping[str, str]) -> Node:
    """The one entry for clubs, open tables and paired devices. A member's leads to their club."""
    id = next(iter(clubs)) if len(clubs) == 1 else ""
    title = (clubs[id] or _("Our club")) if id else _("Play together")
    words = None if clubs else h("small", _("A club, open tables, your devices"))
    call = app and app.clubs and app.clubs.call
    return h(
        "a.box.daily-link",
        icon("people"),
        h("span", h("b", h("bdi", title)), words),
        h("span.your-turn", call) if call else icon("next"),
        href=fragment_of({"club": id}),
        key="together",
    )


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
