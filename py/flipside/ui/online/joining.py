"""What an invitation opens: who is at the table, and Join."""

from functools import partial

from flipside.core.language import _
from flipside.online.relay import Reach
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.kit.widgets import button, name_field, opens_rules, page_header
from flipside.ui.online.game import OnlineGame
from flipside.ui.online.lounge import Lounge
from flipside.ui.online.parts import draw_seats, draw_small_print
from flipside.ui.screens.summaries import thumbnail
from flipside.ui.shell.app import App
from flipside.ui.shell.screen import Screen


class JoinScreen(Screen):
    def __init__(self, app: App, lounge: Lounge, game: OnlineGame) -> None:
        self._app, self._lounge, self._online = app, lounge, game
        self.game = game.room.invitation.game
        self._is_joining = False

    @property
    def title(self) -> str:
        return self._online.title

    def opened(self) -> None:
        self._lounge.show(self, self._online, self._follow)

    def _follow(self) -> None:
        online = self._online
        # Until a relay has answered, the seat may be taken, and its hand someone else's.
        has_heard = online.has_caught_up or online.reach is Reach.CUT_OFF
        if self._is_joining and has_heard and not online.room.ledger.seating.is_full:
            self._lounge.join(online)
        if online.room.key and online.player.seat is not None:
            self._app.go({"save": online.id}, replace=True)

    def _join(self) -> None:
        self._is_joining = True
        self._follow()

    def draw(self) -> Node:
        online = self._online
        is_full = online.room.ledger.seating.is_full
        return draw_invitation(online, draw_full_table(online) if is_full else self._draw_offer())

    def _draw_offer(self) -> Child:
        app, online = self._app, self._online
        invitation = online.room.invitation
        host = online.player.names[invitation.seats.index(invitation.host)]
        game = online.game.match.game
        options = [_(option.title) for option in game.options if option.id in invitation.options]
        warning = trouble_with(online)
        return (
            h("h2", _("{name} invites you to play", name=host) if host else _("You are invited")),
            bool(options) and h("p.small", " · ".join(options)),
            draw_seats(online),
            name_field(app.settings.name, partial(app.change_setting, "name")),
            warning and h("p.notice", warning, role="status"),
            h(
                "div.who",
                button(
                    _("Connecting…") if self._is_joining else _("Join"),
                    self._join,
                    kind="primary",
                    data_join=True,
                ),
                button(_("Rules"), None, kind="quiet", **opens_rules(invitation.game)),
            ),
            draw_small_print(online),
        )


def trouble_with(online: OnlineGame) -> str:
    if online.room.ledger.has_newer_player:
        return _("This game needs a newer Flipside. Reload the page to update.")
    if online.reach is Reach.CUT_OFF:
        return _("No relay answers. You can join now, and your friend will hear of it later.")
    return ""


def draw_invitation(online: OnlineGame, content: Child) -> Node:
    game = online.room.invitation.game
    return h(
        "main.page.invitation",
        page_header(online.title),
        h("section.box", thumbnail(game), h("div.stack", content)),
        data_theme_of=game,
    )


def draw_full_table(online: OnlineGame) -> Child:
    why = (
        _("Someone else took the last seat just before you.")
        if online.room.key
        else _("If one of these seats is yours, open the link in the browser where you joined.")
    )
    return (
        h("div.stack", h("h2", _("This table is full")), h("p", why), role="status"),
        draw_seats(online),
        h("a.button.primary", _("Go to Flipside"), href="#"),
    )
