"""The shell: which screen and dialog are on show, the settings, and what went wrong."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ParamSpec

from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.kit.widgets import button, icon_button
from flipside.ui.saves.library import Library
from flipside.ui.saves.preferences import load_settings, save_settings
from flipside.ui.shell import route
from flipside.ui.thinking.thinker import Thinker

if TYPE_CHECKING:
    from flipside.ui.kit.sounds import Cue
    from flipside.ui.shell.dialog import Dialog
    from flipside.ui.shell.host import Host
    from flipside.ui.shell.route import Link
    from flipside.ui.shell.screen import Screen

Arguments = ParamSpec("Arguments")

TEMPOS = {"normal": 1.0, "fast": 0.45, "instant": 0.0}
ALERT_SECONDS = 7


class App:
    screen: Screen

    def __init__(self, host: Host) -> None:
        self.host = host
        self.settings = load_settings(host.store)
        self.thinker = Thinker(self)
        self.link: Link = {}
        self.embed: str | None = None
        """In someone's post: the name under which this embed's saves are kept apart."""
        self.library = Library(host.store, host.now)
        self.dialog: Dialog | None = None
        self._visit = 0
        self._has_asked_to_keep = False
        self._message_count = 0
        self._alert: Node | None = None
        self._dismissed_problem: str | None = None
        self._speech: Node | None = None

    def start(self, fragment: str) -> None:
        """Show what the address bar names: at first, and whenever it changes."""
        embed = route.embed_name(route.parse(fragment))
        if embed != self.embed:
            self.embed = embed
            self.library = Library(self.host.store, self.host.now, embed)
        self.handler(self.open)(fragment)

    # Moving between screens

    def open(self, fragment: str) -> None:
        self.link = route.parse(fragment)
        try:
            screen = route.open_screen(self, self.link)
        except ValueError as error:
            from flipside.ui.screens.trouble import DeadEndScreen

            screen = DeadEndScreen(self, str(error))
        self.show(screen)

    def go(self, link: Link, *, replace: bool = False) -> None:
        self.rename(link, replace=replace)
        self.open(route.fragment_of(self.link))

    def rename(self, link: Link, *, replace: bool = True) -> None:
        """Change the address, so that a reload comes back to the same thing."""
        self.link = {**link, **{k: v for k, v in self.link.items() if k in route.LASTING}}
        # An embed keeps the address that its post gave it, and stays out of the post's history.
        if self.embed is None:
            self.host.set_fragment(route.fragment_of(self.link), replace=replace)

    def show(self, screen: Screen) -> None:
        self._visit += 1
        self.screen = screen
        self.dialog = None
        self.hush()
        self._apply_settings()
        screen.opened()

    def open_dialog(self, dialog: Dialog) -> None:
        self.dialog = dialog

    def close_dialog(self) -> None:
        self.dialog = None

    # Reacting

    def handler(self, action: Callable[Arguments, object]) -> Callable[Arguments, None]:
        """Wrap a callback: it redraws afterwards, and is dropped once the screen has changed."""
        visit = self._visit

        def run(*arguments: Arguments.args, **named: Arguments.kwargs) -> None:
            if visit != self._visit:
                return
            try:
                action(*arguments, **named)
                self._redraw()
            except Exception as error:
                from flipside.ui.screens.trouble import CrashScreen

                self.show(CrashScreen(self, error))
                self._redraw()

        return run

    def later(self, seconds: float, action: Callable[[], object]) -> None:
        self.host.later(seconds, self.handler(action))

    def storage_changed(self) -> None:
        self.settings = load_settings(self.host.store)
        self._apply_settings()
        self.screen.storage_changed()

    def keep_storage(self) -> None:
        """Ask once, and never from someone's post: some browsers put the question to the player."""
        if self.embed is None and not self._has_asked_to_keep:
            self._has_asked_to_keep = True
            self.host.keep_storage()

    # Telling the player

    def alert(self, words: str) -> None:
        """Show and speak what went wrong, for a while."""
        shown = self._alert = self._message("p.toast", words)
        self.later(
            ALERT_SECONDS + len(words) / 20, lambda: self.calm() if self._alert is shown else None
        )

    def calm(self) -> None:
        self._alert = None

    def hush(self) -> None:
        """Take away all that was said: it may name a card that the next player must not see."""
        self._alert = self._speech = None

    def say(self, words: str) -> None:
        """Speak to a screen reader alone."""
        self._speech = self._message("p", words)

    def sound(self, cue: Cue | None) -> None:
        if cue and self.settings.sound:
            self.host.sound(cue)

    def _message(self, selector: str, words: str) -> Node:
        # A new element each time, so that the same words are spoken again.
        self._message_count += 1
        return h(selector, words, key=self._message_count)

    # Settings

    @property
    def tempo(self) -> float:
        return TEMPOS.get(self.link.get("speed", "").lower(), TEMPOS[self.settings.speed])

    def change_setting(self, name: str, value: Any) -> None:
        self.settings = self.settings._replace(**{name: value})
        save_settings(self.host.store, self.settings)
        if name in self.link:
            self.link = {k: v for k, v in self.link.items() if k != name}
            self.rename(self.link)
        self._apply_settings()

    def _apply_settings(self) -> None:
        self.host.set_appearance(self.link.get("theme", self.settings.theme), self.tempo)

    # Drawing

    def _redraw(self) -> None:
        page = h("div", h("div.screen", self.screen.draw(), key=self._visit), self._draw_overlay())
        title = self.screen.title
        self.host.show(page, f"{title} · Flipside" if title else "Flipside")

    def _draw_overlay(self) -> Child:
        dialog, messages = self.dialog, self._draw_messages()
        if dialog is None:
            return messages
        match = self.screen.match_on_show()
        return dialog.draw_sheet(match.game.id if match else None, messages, self.close_dialog)

    def _draw_messages(self) -> Node:
        role = None if self.screen.is_an_alert else "alert"
        return h(
            "div.messages",
            h("div.alerts", self._draw_saving_problem(), self._alert, role=role),
            h("div.unseen", self._speech, aria_live="polite"),
        )

    def _draw_saving_problem(self) -> Node | None:
        problem = self.library.problem
        if problem is None or problem == self._dismissed_problem:
            return None
        return h(
            "div.toast.lasting",
            h("p", problem),
            button("Export", self.export_all),
            icon_button("close", "Dismiss", lambda: setattr(self, "_dismissed_problem", problem)),
        )

    def export_all(self) -> None:
        from flipside.ui.saves.backup import backup_name, export_all

        self.host.download(backup_name(self.host.today()), export_all(self.library, self.settings))
