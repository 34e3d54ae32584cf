"""A link to hand on, as text and as a QR code: a table's invitation, or one player's seat."""

from collections.abc import Callable
from typing import Any

from flipside.core.language import _
from flipside.markup import Child, Node, h
from flipside.online.invitation import seat_code
from flipside.ui.kit.reuse import Reused
from flipside.ui.online.followed import FollowedGame
from flipside.ui.shell.app import App
from flipside.ui.shell.clipboard import Clipboard
from flipside.ui.shell.dialog import Dialog


class QrPicture:
    """Empty until its library has arrived."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._draw: Callable[[str, str], Child] = lambda _url, _label: None
        self._has_asked = False

    def prepare(self) -> None:
        def arrive() -> None:
            from flipside.ui.kit.qr import qr_code

            self._draw = Reused(qr_code)

        if not self._has_asked:
            self._has_asked = True
            self._app.packs.need("qr", arrive)

    def draw(self, url: str) -> Node:
        return h("div.lobby-code", self._draw(url, _("QR code of the link")))


def link_field(url: str, **attributes: Any) -> Node:
    return h(
        "input.share-link",
        type="text",
        value=url,
        readonly=True,
        aria_label=_("Link"),
        **attributes,
    )


class MoveSeatDialog(Dialog):
    def __init__(self, app: App, followed: FollowedGame) -> None:
        code = seat_code(followed.invitation, followed.game.secret)
        self._url = app.address_of({"seat": code}, followed.invitation.game)
        self._clipboard, self._qr = Clipboard(app), QrPicture(app)
        self._qr.prepare()

    @property
    def title(self) -> str:
        return _("Move to another device")

    def draw(self) -> Child:
        return h(
            "div.stack.move-seat",
            h("p", _("Scan the code, or open the link, where you want to go on playing.")),
            self._qr.draw(self._url),
            link_field(self._url),
            self._clipboard.button(_("Copy link"), self._url, kind="primary"),
            h(
                "p.notice",
                _("Keep it to yourself: whoever has it can play as you, and see your cards."),
            ),
        )
