"""Ties the pairing to the page. It outlives screens."""

from __future__ import annotations

from collections.abc import Container, Mapping

from flipside.core.language import _
from flipside.ui.devices.paired import PairedBrowser
from flipside.ui.devices.pairing import OtherDevice
from flipside.ui.devices.sync import SyncState
from flipside.ui.devices.timing import Attention
from flipside.ui.online.device import OnlineDevice
from flipside.ui.shell.app import App

REFRESH_SECONDS = 3
"""While a library arrives. A screen may read all of it at each refresh."""


class BackgroundSync:
    def __init__(self, app: App) -> None:
        self._app = app
        self.device: OnlineDevice = app.host.open_device()
        self.browser = PairedBrowser(
            app.storage,
            self.device,
            app.host.relays,
            self.device.model,
            self._changed,
            self._attention,
        )
        self._shown: object = None
        self._was_shut_out = self.browser.was_shut_out
        self._known = self._others
        self._is_refreshing = self._has_just_refreshed = False
        self.device.on_return(self._reconnect)

    @property
    def _others(self) -> Mapping[str, OtherDevice]:
        return self.browser.sync.pairing.others if self.browser.sync else {}

    def _attention(self) -> Attention:
        if self.device.is_hidden:
            return Attention.AWAY
        if "join" in self._app.link:
            return Attention.ONLINE_TABLE
        return Attention.TABLE if self._app.screen.game else Attention.BROWSING

    def _reconnect(self) -> None:
        if self.browser.sync:
            self.browser.sync.pool.reconnect()

    def storage_changed(self) -> None:
        if not self._is_refreshing:
            self.browser.other_tab_wrote()

    def put_down(self) -> None:
        if self.browser.sync:
            self.browser.sync.put_down()

    def ration(self, crowd: int, strict: Container[str]) -> None:
        if self.browser.sync:
            self.browser.sync.pool.ration(crowd, strict)

    def _changed(self) -> None:
        app, sync = self._app, self.browser.sync
        if self._was_shut_out != self.browser.was_shut_out:
            self._was_shut_out = not self._was_shut_out
            if self._was_shut_out and "devices" not in app.link:
                app.background(app.alert)(shut_out_words())
        known, self._known = self._known, self._others
        for key in self._known.keys() - known.keys() if "devices" not in app.link else ():
            app.background(app.alert)(_newcomer_words(self._known[key]))
        is_paced = sync and sync.state is SyncState.FETCHING and self._has_just_refreshed
        if sync and sync.lines.has_news and not is_paced:
            sync.lines.has_news, self._has_just_refreshed = False, True
            self.device.later(REFRESH_SECONDS, self._may_refresh)
            app.background(self._refresh)()
        shown = sync and (sync.state, sync.pairing, sync.pool.condition, sync.is_handing_over)
        if shown != self._shown:
            self._shown = shown
            if "devices" in app.link:
                app.background(lambda: None)()

    def _may_refresh(self) -> None:
        self._has_just_refreshed = False
        self._changed()

    def _refresh(self) -> None:
        self._is_refreshing = True
        try:
            self._app.storage_changed()
        finally:
            self._is_refreshing = False


def background_sync(app: App) -> BackgroundSync:
    if not isinstance(app.syncing, BackgroundSync):
        app.syncing = BackgroundSync(app)
    return app.syncing


def _newcomer_words(other: OtherDevice) -> str:
    """Whoever has found the link should not come in unnoticed."""
    return _(
        "Now paired with: {name}. If it is not yours, unpair it under Your devices in the library.",
        name=other.name or _("Another device"),
    )


def shut_out_words() -> str:
    return _(
        "The link that paired this device has been changed, so it is no longer paired. "
        "Its games are still here. To pair again, get a new link from another device."
    )
