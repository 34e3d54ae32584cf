"""The lobby: the invitation to send, and who has come."""

from collections.abc import Callable

from flipside.core.language import _
from flipside.online.invitation import OPEN, is_key
from flipside.online.relay import Reach
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.kit.reuse import Reused
from flipside.ui.kit.widgets import button, name_field
from flipside.ui.online.game import OnlineGame
from flipside.ui.online.lounge import Lounge
from flipside.ui.online.parts import draw_seats, draw_small_print
from flipside.ui.shell.app import App
from flipside.ui.shell.clipboard import Clipboard

TYPING_SECONDS = 0.6


class Lobby:
    def __init__(self, app: App, lounge: Lounge, game: OnlineGame) -> None:
        self._app, self._lounge, self._game = app, lounge, game
        self._url = app.address_of({"join": game.room.code}, game.room.invitation.game)
        self._clipboard = Clipboard(app)
        self._draw_qr: Callable[[], Child] = lambda: None
        self._has_asked_for_qr = False

    def prepare(self) -> None:
        def make_qr() -> None:
            from flipside.ui.kit.qr import qr_code

            self._draw_qr = Reused(lambda: qr_code(self._url, _("QR code of the link")))

        if not self._has_asked_for_qr:
            self._has_asked_for_qr = True
            self._app.packs.need("qr", make_qr)

    @property
    def status(self) -> str:
        game = self._game
        if not game.room.is_delivered:
            return _("No relay answers") if game.reach is Reach.CUT_OFF else _("Connecting…")
        if game.room.ledger.seating.is_full and not game.room.standing.has_begun:
            return _("Waiting for the host to come back")
        return _("The invitation is ready") if game.player.is_host else _("Waiting for the others")

    def draw(self, close: Callable[[], None] | None) -> Node:
        app, game = self._app, self._game
        can_share = app.host.can_share
        return h(
            "div.cover.lobby",
            h(
                "section.box.lobby-card",
                h("h2", _("Send this link to play")),
                h("div.lobby-code", self._draw_qr()),
                h(
                    "div.stack.lobby-link",
                    h(
                        "input.share-link",
                        type="text",
                        value=self._url,
                        readonly=True,
                        aria_label=_("Link"),
                        data_invite=True,
                    ),
                    h(
                        "div.actions",
                        can_share and button(_("Send"), self._send, kind="primary", glyph="share"),
                        self._clipboard.button(
                            _("Copy link"), self._url, kind="" if can_share else "primary"
                        ),
                    ),
                ),
                h(
                    "div.stack.lobby-people",
                    self._draw_advice(),
                    draw_seats(game),
                    name_field(app.settings.name, self._rename),
                    self._draw_ways_to_begin(close),
                    draw_small_print(game),
                ),
            ),
        )

    def _draw_advice(self) -> Child:
        game = self._game
        if not game.player.is_host or not game.room.is_delivered:
            return None
        if game.room.standing.has_begun:
            may_close = _("You may close this page. The link will still work.")
            return None if self._app.storage.problem else h("p.small", may_close)
        return h("p.small", _("The game begins when everyone has joined and this page is open."))

    def _draw_ways_to_begin(self, close: Callable[[], None] | None) -> Child:
        player, seats = self._game.player, self._game.room.ledger.seating.seats
        if close:
            return button(_("Make your move") if player.is_to_move else _("See the table"), close)
        if player.is_host and OPEN in seats and sum(map(is_key, seats)) > 1:
            return button(_("Fill the free seats with computers"), self._fill)
        return None

    def _fill(self) -> None:
        self._game.player.fill_with_computers()
        self._lounge.said_something()

    def _send(self) -> None:
        def done(worked: bool) -> None:
            if not worked:
                self._clipboard.copy(self._url)

        words = _("Play {game} with me", game=self._game.title)
        self._app.host.share(words, self._url, self._app.handler(done))

    def _rename(self, name: str) -> None:
        def tell_others() -> None:
            if self._app.settings.name == name:
                self._game.player.rename(name)
                self._lounge.said_something()

        self._app.change_setting("name", name)
        self._app.host.later(TYPING_SECONDS, self._app.background(tell_others))
