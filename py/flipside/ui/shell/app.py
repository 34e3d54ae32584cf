"""The shell: which screen and dialog are on show, and the redraw that follows every handler."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence
from functools import partial
from typing import Any, NamedTuple, ParamSpec, Protocol

from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.markup import Child, h
from flipside.ui.kit.sounds import Cue
from flipside.ui.library.games import GameLibrary
from flipside.ui.library.upkeep import Upkeep
from flipside.ui.shell import links
from flipside.ui.shell.dialog import Dialog
from flipside.ui.shell.host import Host
from flipside.ui.shell.languages import Languages
from flipside.ui.shell.links import Link
from flipside.ui.shell.messages import Messages
from flipside.ui.shell.packs import PackLoader
from flipside.ui.shell.safekeeping import Safekeeping
from flipside.ui.shell.screen import Screen
from flipside.ui.shell.taps import DOUBLE_TAP_SECONDS, Taps
from flipside.ui.shell.thinker import Thinker
from flipside.ui.storage.player_data import PlayerData
from flipside.ui.storage.settings import choose_setting, load_settings

Arguments = ParamSpec("Arguments")

TEMPOS = {"normal": 1.0, "fast": 0.45, "instant": 0.0}


class Routes(Protocol):
    """The screens that there are: `flipside.ui.routes`."""

    def open_screen(self, app: App, link: Link) -> Screen: ...

    def crash_screen(self, app: App, error: Exception) -> Screen: ...

    def start_background_tasks(self, app: App) -> None:
        """Called at the start, and when another tab has saved something."""


class GameNews(NamedTuple):
    """How a game stands, where its save cannot tell."""

    words: str
    call: str = ""
    """What the others wait for this player to do, in a word or two."""
    company: str | None = None
    """Instead of the names in its save."""


class BackgroundTask(Protocol):
    """Work that goes on whatever screen is on show, as online games do."""

    @property
    def badge(self) -> str:
        """What goes before the tab's title."""

    @property
    def pressing(self) -> list[str]:
        """The games that the home screen must show, however many there are."""

    def news_of(self, id: str) -> GameNews | None: ...

    def before_deleting(self, id: str, delete: Callable[[], None]) -> None:
        """Call `delete`, perhaps after a question."""

    def storage_changed(self) -> None: ...

    def screen_changed(self) -> None: ...


class Syncing(Protocol):
    """Keeps paired devices in step."""

    def storage_changed(self) -> None: ...

    def put_down(self) -> None:
        """The player has left a screen, or the page."""

    def ration(self, crowd: int, strict: Container[str]) -> None:
        """A club's members may all be at one address: see `RelayPool.ration`."""


class ClubNews(Protocol):
    """What other screens show of a player's clubs."""

    @property
    def call(self) -> str:
        """What a member might come for, in a few words."""

    def draw_scores(self, day: str, games: Sequence[str]) -> Child: ...


class App:
    screen: Screen

    def __init__(self, host: Host, routes: Routes) -> None:
        self.host = host
        self._routes = routes
        self.library = GameLibrary(host.store, host.now, today=lambda: self.today)
        self._upkeep = Upkeep(self.library)
        self.settings = load_settings(self.storage.settings)
        self.messages = Messages(self._later_anywhere)
        self.taps = Taps(self._later_anywhere)
        self.packs = PackLoader(host, self.messages, self.handler)
        self.thinker = Thinker(host, self.messages, self.handler)
        self.languages = Languages(host, self.messages, self.background, self._refresh_screen)
        self.safekeeping = Safekeeping(host)
        self.today: str = host.today()
        """The player's date. Screens read it here, and are refreshed when it changes."""
        self.link: Link = {}
        self.last_link: Link = {}
        """That of the screen before this one."""
        self.embed: Link | None = None
        """In someone's post: the link that its author gave."""
        self.dialog: Dialog | None = None
        self.background_task: BackgroundTask | None = None
        self.syncing: Syncing | None = None
        self.clubs: ClubNews | None = None
        self._visit = 0

    @property
    def storage(self) -> PlayerData:
        return self.library.storage

    def start(self, fragment: str) -> None:
        """Show what the address bar names: at first, and whenever it changes."""
        link, is_first = links.parse(fragment), not self._visit
        self._put_down()
        name = links.embed_name(link)
        if name != links.embed_name(self.embed or {}):
            self.library = GameLibrary(self.host.store, self.host.now, name, lambda: self.today)
            self._upkeep = Upkeep(self.library)
        self.embed = link if name else None
        self.taps.address_changed()
        self.handler(self._arrive)(link, is_first)
        if is_first:
            self._routes.start_background_tasks(self)

    def _arrive(self, link: Link, is_first: bool) -> None:
        if is_first and self.embed is None:
            self._upkeep.upgrade(is_starting=True)
        if "lang" in self.link and "lang" not in link and self.embed is None:
            # The page's own links are the same for everyone, so they name no language.
            link = {**link, "lang": self.link["lang"]}
            self.host.set_fragment(links.fragment_of(link), replace=True)
        self.open(link)

    # Moving between screens

    def open(self, link: Link) -> None:
        self._put_down()
        self.last_link, self.link = self.link, link
        self.show(self._routes.open_screen(self, link))

    def go(self, link: Link, *, replace: bool = False) -> None:
        self.rename(link, replace=replace)
        self.open(self.link)

    def rename(self, link: Link, *, replace: bool = True) -> None:
        """Change the address, so that a reload comes back to the same thing."""
        self.link = {**link, **{k: v for k, v in self.link.items() if k in links.LASTING}}
        # An embed keeps the address that its post gave it, and stays out of the post's history.
        if self.embed is None:
            self.host.set_fragment(links.fragment_of(self.link), replace=replace)

    def address_of(self, link: Link, game: str = "") -> str:
        """A link to send. With a game it uses that game's page, which chat apps preview."""
        return self.host.address + (game and f"{game}/") + links.fragment_of(link)

    def show(self, screen: Screen) -> None:
        self._put_down()
        if self._visit and not self.screen.is_a_stand_in:
            self.messages.hush()
        self._visit += 1
        self.screen = screen
        self.close_dialog()
        self.messages.remind()
        self._apply_settings()
        self._mind_storage(screen)
        screen.opened()
        if self.background_task:
            self.background_task.screen_changed()
        if self.syncing:
            self.syncing.put_down()

    def _put_down(self) -> None:
        if self._visit:
            self.screen.put_down()

    def _mind_storage(self, screen: Screen) -> None:
        """Advice about backups waits for a screen with no game on it."""
        keeping = self.safekeeping
        keeping.dismiss()
        is_calm = screen.game is None and not screen.is_a_stand_in
        if self.embed is None and is_calm and keeping.has_work(self.library):
            self.host.may_clear_storage(self.handler(partial(keeping.consider, self.library)))

    def _refresh_screen(self) -> None:
        self.screen.refresh()

    def open_dialog(self, dialog: Dialog | None) -> None:
        self.dialog = dialog
        self.taps.page_changed()

    def close_dialog(self) -> None:
        self.open_dialog(None)

    # Reacting

    def handler(self, action: Callable[Arguments, object]) -> Callable[Arguments, None]:
        """Wrap a callback: it redraws afterwards, and is dropped once the screen has changed."""
        visit, run = self._visit, self.background(action)

        def run_if_current(*arguments: Arguments.args, **named: Arguments.kwargs) -> None:
            if visit == self._visit:
                run(*arguments, **named)

        return run_if_current

    def background(self, action: Callable[Arguments, object]) -> Callable[Arguments, None]:
        """Wrap a callback that belongs to no screen. A refusal is told; all else is our fault."""

        def run(*arguments: Arguments.args, **named: Arguments.kwargs) -> None:
            try:
                self._notice_new_day()
                try:
                    action(*arguments, **named)
                except Refusal as refusal:
                    self.alert(str(refusal))
                self._redraw()
                if self._upkeep.tidy():
                    self._tell_of_damage()
            except Exception as error:
                self.show(self._routes.crash_screen(self, error))
                self._redraw()

        return run

    def _tell_of_damage(self) -> None:
        if not self.screen.is_an_alert:
            self.alert(_("Something stored here was damaged, and was set aside. See the library."))
        self.storage_changed()
        self._redraw()

    def later(self, seconds: float, action: Callable[[], object]) -> None:
        self.host.later(seconds, self.handler(action))

    def _later_anywhere(self, seconds: float, action: Callable[[], object]) -> None:
        self.host.later(seconds, self.background(action))

    def hold_taps(self, seconds: float = DOUBLE_TAP_SECONDS) -> None:
        if self.link.get("speed") != "instant":
            self.taps.hold(seconds)

    def wake(self) -> None:
        """Time has passed, perhaps past midnight, with nothing to redraw the page."""
        # A page is also hidden just before it is closed or reloaded.
        if not self.host.is_visible:
            self._put_down()
            if self.syncing:
                self.syncing.put_down()
        if self.host.today() != self.today:
            self.background(lambda: None)()

    def _notice_new_day(self) -> None:
        yesterday, self.today = self.today, self.host.today()
        if self.today != yesterday and self._visit:
            self.screen.refresh()

    def storage_changed(self) -> None:
        if self.embed is None:
            self._upkeep.upgrade(is_starting=False)
        self.storage.retry()
        self.settings = load_settings(self.storage.settings)
        self._apply_settings()
        if self.background_task:
            self.background_task.storage_changed()
        if self.syncing:
            self.syncing.storage_changed()
        self._routes.start_background_tasks(self)
        self.screen.refresh()

    def news_of(self, id: str) -> GameNews | None:
        return self.background_task.news_of(id) if self.background_task else None

    def keep_storage(self) -> None:
        """Never from someone's post."""
        if self.embed is None:
            self.safekeeping.ask_browser()

    def export_all(self) -> None:
        from flipside.ui.library.backup import backup_name, export_all

        self._put_down()
        self.host.download(backup_name(self.today), export_all(self.library))

    # Telling the player

    def alert(self, words: str) -> None:
        """Show and speak what went wrong, for a while."""
        self.messages.alert(words)

    def say(self, words: str) -> None:
        """Speak to a screen reader alone."""
        self.messages.say(words)

    def sound(self, cue: Cue | None) -> None:
        if cue and self.settings.sound:
            self.host.sound(cue)

    # Settings

    @property
    def tempo(self) -> float:
        return TEMPOS.get(self.link.get("speed", "").lower(), TEMPOS[self.settings.speed])

    def change_setting(self, name: str, value: Any) -> None:
        self.settings = self.settings._replace(**{name: value})
        choose_setting(self.storage.settings, name, value, self.host.now())
        parameter = "lang" if name == "language" else name
        if parameter in self.link:
            self.link = {k: v for k, v in self.link.items() if k != parameter}
            self.rename(self.link)
        self._apply_settings()

    def _apply_settings(self) -> None:
        self.host.set_appearance(self.link.get("theme", self.settings.theme), self.tempo)
        self.languages.follow(self.link.get("lang", ""), self.settings.language)

    # Drawing

    def _redraw(self) -> None:
        page = h("div", h("div.screen", self.screen.draw(), key=self._visit), self._draw_overlay())
        title = f"{self.screen.title} · Flipside" if self.screen.title else "Flipside"
        self.host.show(page, (self.background_task.badge if self.background_task else "") + title)
        self.host.ask_before_leaving(self.storage.problem is not None and self.embed is None)

    def _draw_overlay(self) -> Child:
        is_the_alert = not self.screen.is_an_alert
        messages = self.messages.draw(
            self.storage, self.export_all, self.taps, is_the_alert=is_the_alert
        )
        if self.dialog is None:
            make_room = partial(self.go, {"library": "backup"})
            return messages, self.safekeeping.draw(self.export_all, make_room)
        return self.dialog.draw_sheet(self.screen.game, messages, self.close_dialog)
