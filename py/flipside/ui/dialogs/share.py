"""The Share dialog: a game as a link, as a Same deal challenge, or as a record."""

from collections.abc import Callable
from functools import partial

from flipside.core.language import N_, _, ngettext
from flipside.markup import Child, Handler, Node, h
from flipside.ui.dialogs.send import send
from flipside.ui.kit.widgets import button, choice, name_field
from flipside.ui.library.arrival import can_challenge, code_for
from flipside.ui.library.game import SavedGame
from flipside.ui.library.games import look_ahead_marks
from flipside.ui.play.sight import Sight
from flipside.ui.play.spoilers import COPY_IS_HELP, copy_is_help, mark_copy
from flipside.ui.players.people import FRIEND, lone_seat
from flipside.ui.shell.app import App
from flipside.ui.shell.clipboard import Clipboard
from flipside.ui.shell.dialog import Dialog

ON_TRUST = N_(
    "Card games by link are played on trust. A link holds the whole deal, so anyone who takes it "
    "apart can see the hidden cards."
)


class ShareDialog(Dialog):
    def __init__(self, app: App, game: SavedGame) -> None:
        self._app, self._game = app, game
        match, seat = game.match, lone_seat(game.seats)
        self._is_friends_turn = game.mover is not None and game.seats[game.mover] == FRIEND
        self._asks_name = seat is not None and not (match.names and match.names[seat].strip())
        self._kind = "game"
        self._clipboard = Clipboard(app)
        self._qr: Node | None = None
        self._url = self._make_url()

    @property
    def title(self) -> str:
        return _("Send your move") if self._is_friends_turn else _("Share this game")

    def draw(self) -> Child:
        kinds = {"game": _("Link"), "challenge": _("Same deal"), "record": _("Record")}
        if not can_challenge(self._game):
            del kinds["challenge"]
        return h(
            "div.stack.share",
            choice(_("Share as"), kinds, self._kind, self._pick),
            self._draw_record() if self._kind == "record" else self._draw_link(),
            data_theme_of=self._game.match.game.id,
        )

    def _draw_link(self) -> Child:
        can_share = self._app.host.can_share
        share = self._marking(partial(send, self._app, self._invitation(), self._url))
        name = self._asks_name and name_field(self._app.settings.name, self._sign)
        qr_toggle = partial(setattr, self, "_qr", None) if self._qr else self._ask_for_qr
        return (
            self._qr or (h("p", self._explanation()), name),
            self._draw_cost()
            or h(
                "input.share-link",
                type="text",
                value=self._url,
                readonly=True,
                aria_label=_("Link"),
            ),
            self._game.match.game.has_chance
            and not copy_is_help(self._game)
            and h("p.small", _(ON_TRUST)),
            h(
                "div.actions.sticky",
                can_share and button(_("Send"), share, kind="primary", glyph="share", key="send"),
                self._copy_button(_("Copy link"), self._url, "" if can_share else "primary"),
                button(_("QR code"), qr_toggle, aria_pressed=self._qr is not None, key="qr"),
            ),
        )

    def _draw_record(self) -> Child:
        match = self._game.match
        record = match.dumps()
        download = partial(
            self._app.host.download, f"{match.game.id}-{self._app.today}.txt", record
        )
        return (
            h("p", _("The whole game as plain text, which any Flipside library can import.")),
            h("textarea", value=record, readonly=True, rows=7, aria_label=_("Record"))
            if Sight(match, self._game.seats).may_print_record
            else h("p.small", _("It names hidden cards too, so it is not shown here.")),
            self._draw_cost(),
            h(
                "div.actions.sticky",
                self._copy_button(_("Copy the record"), record, "primary"),
                button(_("Download"), self._marking(download), glyph="download", key="download"),
            ),
        )

    def _draw_cost(self) -> Child:
        return copy_is_help(self._game) and h("p.notice", _(COPY_IS_HELP))

    def _copy_button(self, label: str, text: str, kind: str) -> Node:
        return self._clipboard.button(label, text, kind=kind, before=self._mark)

    def _marking(self, leave: Callable[[], object]) -> Handler:
        def run() -> None:
            self._mark()
            leave()

        return run

    def _mark(self) -> None:
        mark_copy(self._app.library, self._game)

    def _explanation(self) -> str:
        if self._kind == "challenge":
            return _("Your friend takes your seat, gets the same cards, and tries to do better.")
        if self._is_friends_turn:
            return _("Your friend opens this link, plays, and sends a new one back.")
        if self._game.mover is None:
            return _("Whoever opens this link can step through the whole game.")
        return _("Open this link on another device to carry on from here.")

    def _invitation(self) -> str:
        match = self._game.match
        title = match.game.title
        if self._is_friends_turn:
            return _("Your move in {game}", game=title)
        if self._kind != "challenge":
            return _("A game of {game}", game=title)
        if match.players == 1:
            return ngettext(
                "I scored {n} point in {game}. Can you beat it?",
                "I scored {n} points in {game}. Can you beat it?",
                match.state.scores[0],
                game=title,
            )
        return _("I played this deal of {game}. Can you do better with the same cards?", game=title)

    def _make_url(self) -> str:
        name = self._app.settings.name.strip() if self._asks_name else ""
        marks = look_ahead_marks(self._game) if copy_is_help(self._game) else []
        code = code_for(self._game, challenge=self._kind == "challenge", name=name, marks=marks)
        return self._app.address_of({"record": code}, self._game.match.game.id)

    def _pick(self, kind: str) -> None:
        self._kind, self._qr = kind, None
        self._url = self._make_url()

    def _sign(self, name: str) -> None:
        self._app.change_setting("name", name)
        self._url = self._make_url()

    def _ask_for_qr(self) -> None:
        self._app.packs.need("qr", self._show_qr)

    def _show_qr(self) -> None:
        from flipside.ui.kit.qr import qr_code

        self._mark()
        self._qr = qr_code(self._url, _("QR code of the link"))
        if self._qr is None:
            self._app.alert(_("This game is too long for a QR code. Copy the link instead."))
