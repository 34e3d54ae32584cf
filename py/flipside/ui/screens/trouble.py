"""The screens for a link that leads nowhere, for a part still on its way, and for our own fault."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.markup import Child, Node, h
from flipside.ui.kit.widgets import button
from flipside.ui.play.spoilers import Spoiler
from flipside.ui.shell.app import App
from flipside.ui.shell.clipboard import Clipboard
from flipside.ui.shell.packs import why_not_downloaded
from flipside.ui.shell.screen import Screen


class DeadEndScreen(Screen):
    is_an_alert = True

    def __init__(self, app: App, refusal: Refusal) -> None:
        self._app, self._refusal = app, refusal

    @property
    def title(self) -> str:
        is_final = not isinstance(self._refusal, Spoiler)
        return _("This link did not open") if is_final else _("Look at the cards?")

    def draw(self) -> Node:
        refusal = self._refusal
        return _page(
            self,
            h("p", str(refusal), role="alert"),
            _home_link(self._app, "primary"),
            button(_("Look anyway"), partial(self._look, refusal))
            if isinstance(refusal, Spoiler)
            else None,
        )

    def _look(self, spoiler: Spoiler) -> None:
        spoiler.accept()
        self._app.open(self._app.link)


class FetchingScreen(Screen):
    """Stands in for a screen whose code is in a pack that has not been fetched yet."""

    is_a_stand_in = True

    def __init__(self, app: App, packs: list[str], open_screen: Callable[[], Screen]) -> None:
        self._app, self._packs, self._open_screen = app, packs, open_screen
        self._has_failed = False

    @property
    def title(self) -> str:
        if not self._has_failed:
            return _("Loading…")
        is_outdated = self._app.host.is_outdated
        return _("There is a new version") if is_outdated else _("That could not be downloaded")

    def opened(self) -> None:
        self._has_failed = self.is_an_alert = False
        self._app.host.load_packs(self._packs, self._app.handler(self._arrive))

    def _arrive(self, has_arrived: bool) -> None:
        self._has_failed = self.is_an_alert = not has_arrived
        if has_arrived:
            self._app.show(self._open_screen())

    def draw(self) -> Node:
        if not self._has_failed:
            return _page(self)
        host = self._app.host
        if host.is_outdated:
            way_on = button(_("Reload"), host.reload, kind="primary")
        else:
            way_on = button(_("Try again"), self.opened, kind="primary")
        why = h("p", why_not_downloaded(host, _("Check your connection.")), role="alert")
        return _page(self, why, h("div.actions", way_on, _home_link(self._app, "")))


class CrashScreen(Screen):
    is_an_alert = True

    def __init__(self, app: App, error: Exception) -> None:
        import traceback

        self._app = app
        self._details = "".join(traceback.format_exception(error))
        self._record = ""
        self._note_copied: Callable[[], None] = lambda: None
        self._clipboard = Clipboard(app)
        app.host.report(self._details)
        # Whatever failed may fail again here, and this screen must still show.
        with suppress(Exception):
            self._record, self._note_copied = app.screen.record(), app.screen.note_record_copied

    @property
    def title(self) -> str:
        return _("Something went wrong")

    def draw(self) -> Node:
        app = self._app
        return _page(
            self,
            h("p", _("That was our fault. Your saved games are untouched."), role="alert"),
            h(
                "div.actions",
                button(_("Try again"), partial(app.open, app.link), kind="primary"),
                # It is never printed, since it names hidden cards.
                self._record
                and self._clipboard.button(
                    _("Copy the record"), self._record, before=self._note_copied
                ),
                _home_link(app, ""),
            ),
            h("details", h("summary", _("What happened")), h("pre", self._details, tabindex=0)),
        )


def _page(screen: Screen, *content: Child) -> Node:
    heading = h("h1", screen.title, tabindex=-1, data_focus_home=True)
    return h("main.page.narrow", h("div.box.stack", heading, content))


def _home_link(app: App, kind: str) -> Node:
    outside = {"href": app.host.address, "target": "_blank", "rel": "noopener"}
    return h(
        "a.button", _("Go to Flipside"), classes=[kind], **outside if app.embed else {"href": "#"}
    )
