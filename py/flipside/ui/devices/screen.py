"""Your devices: pairing, accepting a link, how things stand, and unpairing."""

from datetime import date
from functools import partial

from flipside.core.errors import Refusal
from flipside.core.language import N_, _, ngettext
from flipside.markup import Child, Node, h
from flipside.ui.devices.background import background_sync, shut_out_words
from flipside.ui.devices.pairing import OtherDevice
from flipside.ui.devices.posts import pairing_code, read_pairing_code
from flipside.ui.devices.sync import DeviceSync, SyncState
from flipside.ui.dialogs.confirm import confirm
from flipside.ui.kit.icons import icon
from flipside.ui.kit.widgets import Action, button, page_header
from flipside.ui.online.relay_states import RelaysDialog, trouble_words
from flipside.ui.online.sharing import QrPicture, link_field
from flipside.ui.shell.app import App
from flipside.ui.shell.clipboard import Clipboard
from flipside.ui.shell.screen import Screen

STATE_WORDS = {
    SyncState.CONNECTING: N_("Connecting…"),
    SyncState.FETCHING: N_("Fetching your games…"),
    SyncState.SENDING: N_("Sending your games…"),
    SyncState.FULL: N_("Some games have no room in this browser’s storage."),
    SyncState.NEWER: N_("Another device has a newer Flipside. Reload the page to update."),
    SyncState.MISSING: N_("Some games are only on another device. Open Flipside there."),
    SyncState.IN_STEP: N_("This device is in step."),
}
MINUTE, HOUR, DAY = 60, 3600, 24 * 3600
REDRAW_SECONDS = 30


class DevicesScreen(Screen):
    def __init__(self, app: App, code: str) -> None:
        """`code` is that of a link that was opened, which is already out of the address."""
        if app.embed is not None or not app.host.relays:
            raise Refusal(_("This page cannot pair devices. A backup carries your games across."))
        self._app, self._background = app, background_sync(app)
        self._browser = self._background.browser
        self._clipboard, self._qr = Clipboard(app), QrPicture(app)
        self._offered = self._pasted = ""
        self._shows_link = False
        if code:
            self._consider(code)

    @property
    def title(self) -> str:
        return _("Your devices")

    def opened(self) -> None:
        self._app.later(REDRAW_SECONDS, self.opened)

    def draw(self) -> Node:
        sync = self._browser.sync
        if self._offered:
            content: Child = self._draw_offer()
        elif sync:
            content = self._draw_standing(sync), self._draw_pairing(sync), self._draw_others(sync)
        else:
            content = self._draw_unpaired()
        is_alone = not self._offered and not (sync and sync.pairing.others)
        return h(
            "main.page.narrow.library.devices",
            page_header(self.title),
            content,
            is_alone and self._draw_pasting(),
            sync is not None
            and not self._offered
            and button(_("Unpair this device"), self._ask_to_leave, kind="quiet"),
        )

    # Pairing

    def _draw_unpaired(self) -> Node:
        return h(
            "section.box.stack",
            self._browser.was_shut_out and h("p.notice", shut_out_words(), role="status"),
            h("h2", _("Play on any of your devices")),
            h(
                "p",
                _(
                    "Pair them once, and your games, studies, ratings and progress follow you. "
                    "The same link brings them back if a browser is cleared."
                ),
            ),
            button(_("Pair a device"), self._pair, kind="primary", glyph="plus", data_pair=True),
            h("p.small", _("They travel encrypted, through relays. There is no account.")),
            key="unpaired",
        )

    def _pair(self) -> None:
        if self._browser.sync is None:
            self._browser.pair()
            self._app.keep_storage()
        self._shows_link = True
        self._app.taps.page_changed()
        self._qr.prepare()

    def _draw_pairing(self, sync: DeviceSync) -> Node:
        if not self._shows_link:
            label = _("Pair a device")
            return button(label, self._pair, kind="primary", glyph="plus", data_pair=True)
        url = self._app.address_of({"devices": pairing_code(sync.pairing.secret)})
        return h(
            "section.box.stack.move-seat",
            h("h2", _("Open this on your other device")),
            self._qr.draw(url),
            link_field(url, data_invite=True),
            self._clipboard.button(_("Copy link"), url, kind="primary"),
            h(
                "p.notice",
                _(
                    "Keep it like a password: it restores your games if a browser is cleared, "
                    "and whoever has it gets your library and can play as you."
                ),
            ),
            h(
                "p.small",
                _(
                    "On an iPhone’s Home Screen, Flipside starts empty. "
                    "Paste the link there, under Your devices in the library."
                ),
            ),
            button(_("Change the link"), self._ask_to_change_link, kind="quiet"),
            key="link",
        )

    # Accepting

    def _draw_pasting(self) -> Node:
        def on_key(key: str) -> bool:
            if key == "Enter":
                self._use_pasted()
            return key == "Enter"

        field = h(
            "input",
            type="text",
            value=self._pasted,
            autocomplete="off",
            spellcheck="false",
            on_input=partial(setattr, self, "_pasted"),
            on_key=on_key,
        )
        return h(
            "section.box.stack",
            h("label.field", _("Have a link from another device? Paste it here."), field),
            button(_("Use this link"), self._use_pasted),
            key="paste",
        )

    def _use_pasted(self) -> None:
        if "devices" not in self._pasted.lower():
            raise Refusal(_("That is not a pairing link. Copy it from Your devices, in full."))
        self._consider(self._pasted)
        self._pasted = ""
        self._app.taps.page_changed()

    def _consider(self, pasted: str) -> None:
        secret, sync = read_pairing_code(pasted), self._browser.sync
        self._offered = "" if sync and sync.pairing.secret == secret else secret

    def _draw_offer(self) -> Node:
        return h(
            "section.box.stack",
            h("h2", _("Pair this device?")),
            h(
                "p.notice",
                _(
                    "Whoever made this link will get this browser’s whole library, now and from "
                    "now on, and can play your online seats. Accept only a link of your own."
                ),
            ),
            h("p", _("Their games will be added to those here.")),
            self._browser.sync is not None
            and h("p", _("This device will leave those it is paired with.")),
            h(
                "div.actions",
                button(_("It is my link: pair"), self._accept, kind="primary", data_join=True),
                button(_("Cancel"), partial(setattr, self, "_offered", "")),
            ),
            key="offer",
        )

    def _accept(self) -> None:
        self._browser.pair(self._offered)
        self._offered, self._shows_link = "", False
        self._app.keep_storage()
        self._app.taps.page_changed()

    # How things stand

    def _draw_standing(self, sync: DeviceSync) -> Node:
        app, last = self._app, sync.pairing.in_step
        is_in_step = sync.state is SyncState.IN_STEP and not sync.is_handing_over
        is_busy = sync.state in (SyncState.CONNECTING, SyncState.FETCHING, SyncState.SENDING)
        trouble = trouble_words(sync.pool, self._background.device) if is_busy else ""
        state = SyncState.SENDING if sync.is_handing_over and not is_busy else sync.state
        when = _("Last in step: {when}", when=self._when(last)) if last else _("Not yet in step")
        words = h("span", h("b", trouble or _(STATE_WORDS[state]), role="status"), h("small", when))
        return h(
            "section.box.device",
            icon("check" if is_in_step else "again"),
            words,
            trouble and button(_("Details"), partial(app.open_dialog, RelaysDialog(sync.pool))),
            state is SyncState.FULL and h("a.button", _("Make room"), href="#library=backup"),
            classes=[is_in_step and "good"],
            data_in_step=is_in_step or None,
            key="standing",
        )

    def _when(self, time: int) -> str:
        ago = int(self._app.host.now()) - time
        if ago < 2 * MINUTE:
            return _("just now")
        if ago < HOUR:
            return ngettext("{n} minute ago", "{n} minutes ago", ago // MINUTE)
        if ago < DAY:
            return ngettext("{n} hour ago", "{n} hours ago", ago // HOUR)
        return self._app.host.write_date(date.fromtimestamp(time).isoformat(), "day and year")

    def _draw_others(self, sync: DeviceSync) -> Node:
        others = sync.pairing.others
        return h(
            "section.box.stack",
            h("h2", _("Paired with")),
            [self._draw_other(key, other) for key, other in others.items()]
            or h("p.small", _("No other device has been heard from yet.")),
            key="others",
        )

    def _draw_other(self, key: str, other: OtherDevice) -> Node:
        name = other.name or _("Another device")
        return h(
            "div.device",
            h(
                "span",
                h("b", h("bdi", name)),
                bool(other.heard)
                and h("small", _("Last heard from: {when}", when=self._when(other.heard))),
            ),
            button(_("Unpair"), partial(self._ask_to_unpair, key, name)),
            key=key,
        )

    # Unpairing

    def _ask_to_unpair(self, key: str, name: str) -> None:
        def unpair() -> None:
            self._browser.change_link(without=key)
            self._pair()

        consequence = _(
            "It keeps the games and online seats that it has, and gets no more. Your link changes, "
            "so keep the new one. Your other devices follow by themselves."
        )
        question = _("Unpair {name}?", name=name)
        confirm(self._app, question, consequence, Action("close", _("Unpair"), unpair))

    def _ask_to_change_link(self) -> None:
        consequence = _(
            "The old link will pair nothing more, so keep the new one. "
            "Your other devices follow by themselves."
        )
        action = Action("again", _("Change the link"), self._browser.change_link)
        confirm(self._app, action.label, consequence, action)

    def _ask_to_leave(self) -> None:
        def leave() -> None:
            self._browser.leave()
            self._shows_link = False

        consequence = _("Its games stay here, and are no longer kept in step.")
        action = Action("close", _("Unpair"), leave)
        confirm(self._app, _("Unpair this device?"), consequence, action)
