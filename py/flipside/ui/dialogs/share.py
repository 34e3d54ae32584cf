"""The Share dialog: a game as a link, as a Same deal challenge, or as a record."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from flipside.core.limits import MAX_NAME_LENGTH
from flipside.core.words import counted
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.kit.widgets import button, choice
from flipside.ui.saves.arrival import can_challenge, code_for, own_seat
from flipside.ui.saves.save import FRIEND
from flipside.ui.shell.clipboard import Clipboard
from flipside.ui.shell.dialog import Dialog
from flipside.ui.shell.route import fragment_of

if TYPE_CHECKING:
    from flipside.ui.saves.game import SavedGame
    from flipside.ui.shell.app import App

ON_TRUST = (
    "Card games by link are played on trust. A link holds the whole deal, so anyone who takes it "
    "apart can see the hidden cards."
)
KINDS = {"game": "Link", "challenge": "Same deal", "record": "Record"}


def name_field(name: str, change: Callable[[str], None]) -> Node:
    return h(
        "label.field",
        h("span", "Your name ", h("small", "(optional)")),
        h(
            "input",
            type="text",
            value=name,
            maxlength=MAX_NAME_LENGTH,
            autocomplete="nickname",
            on_input=lambda typed: change(typed[:MAX_NAME_LENGTH]),
        ),
    )


class ShareDialog(Dialog):
    def __init__(self, app: App, game: SavedGame) -> None:
        self._app, self._game = app, game
        match, seat = game.match, own_seat(game)
        mover = match.state.mover
        self._is_friends_turn = mover is not None and game.seats[mover] == FRIEND
        self.title = "Send your move" if self._is_friends_turn else "Share this game"
        self._asks_name = seat is not None and not (match.names and match.names[seat].strip())
        self._kind = "game"
        self._clipboard = Clipboard(app)
        self._qr: Node | None = None
        self._url = self._make_url()

    def draw(self) -> Child:
        kinds = {k: v for k, v in KINDS.items() if k != "challenge" or can_challenge(self._game)}
        return h(
            "div.stack.share",
            choice("Share as", kinds, self._kind, self._pick),
            self._draw_record() if self._kind == "record" else self._draw_link(),
            data_theme_of=self._game.match.game.id,
        )

    def _draw_link(self) -> Child:
        host = self._app.host
        share = partial(host.share, self._invitation(), self._url)
        name = self._asks_name and name_field(self._app.settings.name, self._sign)
        qr_toggle = partial(setattr, self, "_qr", None) if self._qr else self._ask_for_qr
        return (
            self._qr or (h("p", self._explanation()), name),
            h(
                "input.share-link",
                type="text",
                value=self._url,
                readonly=True,
                aria_label="Link",
            ),
            self._game.match.game.has_chance and h("p.small", ON_TRUST),
            h(
                "div.actions.sticky",
                host.can_share and button("Send", share, kind="primary", glyph="share", key="send"),
                self._clipboard.button(
                    "Copy link", self._url, kind="" if host.can_share else "primary"
                ),
                button("QR code", qr_toggle, aria_pressed=self._qr is not None, key="qr"),
            ),
        )

    def _draw_record(self) -> Child:
        match = self._game.match
        record = match.dumps()
        filename = f"{match.game.id}-{self._app.host.today()}.txt"
        download = partial(self._app.host.download, filename, record)
        # Whoever is still playing must not come upon the hidden cards by accident.
        is_secret = match.game.has_chance and match.state.mover is not None
        return (
            h("p", "Every step of the game as plain text, which any Flipside library can import."),
            h("p.small", "It names every card dealt, hidden ones too, so it is not shown here.")
            if is_secret
            else h("textarea", value=record, readonly=True, rows=7, aria_label="Record"),
            h(
                "div.actions.sticky",
                self._clipboard.button(
                    "Copy record", record, kind="primary", instead="Download it instead."
                ),
                button("Download", download, glyph="download", key="download"),
            ),
        )

    def _explanation(self) -> str:
        if self._kind == "challenge":
            return (
                "Your friend takes your seat, gets the same cards, and tries to beat your result."
            )
        if self._is_friends_turn:
            return "Your friend opens this link, plays, and sends a new one back."
        if self._game.match.state.mover is None:
            return "Whoever opens this link can step through the whole game."
        return "Open this link on another device to carry on from here."

    def _invitation(self) -> str:
        match = self._game.match
        title, seat = match.game.title, own_seat(self._game) or 0
        if self._kind != "challenge":
            return f"Your move in {title}" if self._is_friends_turn else f"A game of {title}"
        if match.players == 1:
            return (
                f"I scored {counted(match.state.scores[0], 'point')} in {title}. Can you beat it?"
            )
        result = "won" if seat in match.state.winners else "did not win"
        return f"I {result} this deal of {title}. Can you do better with the same cards?"

    def _make_url(self) -> str:
        name = self._app.settings.name.strip() if self._asks_name else ""
        code = code_for(self._game, challenge=self._kind == "challenge", name=name)
        return self._app.host.address + fragment_of({"record": code})

    def _pick(self, kind: str) -> None:
        self._kind, self._qr = kind, None
        self._url = self._make_url()

    def _sign(self, name: str) -> None:
        self._app.change_setting("name", name)
        self._url = self._make_url()

    def _ask_for_qr(self) -> None:
        self._app.host.load_extra("segno", self._app.handler(self._show_qr))

    def _show_qr(self, has_loaded: bool) -> None:
        if not has_loaded:
            self._app.alert("The QR code maker could not be downloaded. Copy the link, or retry.")
            return
        from flipside.ui.kit.qr import qr_code

        self._qr = qr_code(self._url, "QR code of the link")
        if self._qr is None:
            self._app.alert("This game is too long for a QR code. Copy the link instead.")
