"""Which screen each link leads to. A screen's code is imported when it is first opened."""

from functools import partial

from flipside.core.errors import Refusal
from flipside.ui.library.online import is_online, needs_relays
from flipside.ui.players.people import ANYONE, ONLINE
from flipside.ui.shell.app import App
from flipside.ui.shell.links import Link
from flipside.ui.shell.screen import Screen
from flipside.ui.storage.player_data import PAIRING, SEARCHES

# What must be fetched before a link with this parameter can be opened. See site/packs.py.
PACKS = {
    **dict.fromkeys(("study", "notes", "analyse"), "studio"),
    **dict.fromkeys(("puzzle", "puzzles", "daily"), "puzzles"),
    "library": "library",
    "devices": "devices",
    "club": "clubs",
    "rivals": "rivals",
    "course": "course",
}
RETRY_SECONDS = 30


def open_screen(app: App, link: Link) -> Screen:
    if link.get("devices"):
        # It is as private as a password.
        app.rename({"devices": ""})
    try:
        resumed = _resumed(app, link)
        if missing := [pack for pack in _packs_for(app, resumed) if not app.host.has_pack(pack)]:
            from flipside.ui.screens.trouble import FetchingScreen

            return FetchingScreen(app, missing, partial(open_screen, app, link))
        return _screen_for(app, resumed)
    except Refusal as refusal:
        from flipside.ui.screens.trouble import DeadEndScreen

        return DeadEndScreen(app, refusal)


def _packs_for(app: App, link: Link) -> list[str]:
    packs = [pack for parameter, pack in PACKS.items() if parameter in link]
    return packs + ["online"] * _is_online(app, link) + ["strangers"] * _is_with_anyone(link)


def crash_screen(app: App, error: Exception) -> Screen:
    from flipside.ui.screens.trouble import CrashScreen

    return CrashScreen(app, error)


def start_background_tasks(app: App) -> None:
    """Follow online games, clubs, open tables and paired devices, where there are any."""

    def wake(pack: str, has_arrived: bool) -> None:
        if not has_arrived:
            app.host.later(RETRY_SECONDS, partial(start_background_tasks, app))
        elif pack == "online":
            from flipside.ui.online import routes

            routes.online_play(app)
        elif pack == "clubs":
            from flipside.ui.clubs.life import club_life

            club_life(app)
        elif pack == "strangers":
            from flipside.ui.strangers.matchmaker import matchmaker_of

            matchmaker_of(app).wake()
        else:
            from flipside.ui.devices.background import background_sync

            background_sync(app)

    if app.embed is not None or not app.host.relays:
        return
    ids = () if app.background_task else app.storage.online.ids()
    if any(needs_relays(app.library, id) for id in ids):
        app.host.load_packs(["online"], app.background(partial(wake, "online")))
    if not app.clubs and any(each.text for each in (app.storage.clubs.get() or {}).values()):
        app.host.load_packs(["clubs"], app.background(partial(wake, "clubs")))
    if app.storage.note(SEARCHES):
        app.host.load_packs(["strangers"], app.background(partial(wake, "strangers")))
    if not app.syncing and app.storage.note(PAIRING):
        app.host.load_packs(["devices"], app.background(partial(wake, "devices")))


def _is_online(app: App, link: Link) -> bool:
    if "save" in link:
        return app.embed is None and is_online(app.library, link["save"])
    is_new_game = "game" in link and "record" not in link
    is_invited = bool(link.keys() & {"join", "seat"})
    return is_invited or (is_new_game and ONLINE in link.get("seats", "").lower())


def _is_with_anyone(link: Link) -> bool:
    is_new_game = "game" in link and "record" not in link
    return "tables" in link or (is_new_game and ANYONE in link.get("seats", "").lower())


def _resumed(app: App, link: Link) -> Link:
    """An embed's address cannot change, so it carries on with whatever was last played in it."""
    if link is app.embed and (saves := [s for s in app.library.saves() if not s.deleted]):
        return {"save": saves[0].summary.id}
    return link


def _screen_for(app: App, link: Link) -> Screen:
    """The first parameter that a link has decides. `game` is last: others may carry it too."""
    if link.keys() & {"study", "notes", "analyse"}:
        from flipside.ui.studio.opening import open_link

        return open_link(app, link)
    if "devices" in link:
        from flipside.ui.devices.screen import DevicesScreen

        return DevicesScreen(app, link["devices"])
    if "club" in link:
        from flipside.ui.clubs.routes import open_club

        return open_club(app, link)
    if _is_with_anyone(link):
        from flipside.ui.strangers.screen import open_tables

        return open_tables(app, link)
    if _is_online(app, link):
        from flipside.ui.online import routes

        return routes.open_link(app, link)
    if "save" in link:
        from flipside.ui.screens.game.opening import resume

        return resume(app, link["save"])
    if "review" in link:
        from flipside.ui.screens.review.screen import open_saved

        return open_saved(app, link["review"])
    if "record" in link:
        from flipside.ui.screens.record import open_record

        return open_record(app, link)
    if "puzzle" in link:
        from flipside.ui.screens.puzzle import open_puzzle

        return open_puzzle(app, link)
    if "puzzles" in link:
        from flipside.ui.screens.puzzles import PuzzlesScreen

        return PuzzlesScreen(app, link)
    if "course" in link:
        from flipside.ui.studio.course import open_course

        return open_course(app, link)
    if "learn" in link:
        from flipside.ui.screens.lesson import LessonScreen

        return LessonScreen(app, link["learn"].lower(), link.get("page", ""))
    if "rivals" in link:
        from flipside.ui.screens.rivals import RivalsScreen

        return RivalsScreen(app, link["rivals"].lower())
    if "daily" in link:
        from flipside.ui.screens.daily import DailyScreen

        return DailyScreen(app)
    if "library" in link:
        from flipside.ui.screens.my_games.screen import LibraryScreen

        return LibraryScreen(app, link["library"])
    if "game" in link:
        from flipside.ui.screens.game.opening import start

        return start(app, link)
    from flipside.ui.screens.home import HomeScreen

    return HomeScreen(app)
