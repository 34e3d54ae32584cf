"""What an invitation opens. No relay is contacted until its reader joins or watches."""

from collections.abc import Callable
from functools import partial

from flipside.core.language import _
from flipside.markup import Child, Node, h
from flipside.online.invitation import OPEN
from flipside.online.status import GamePhase
from flipside.ui.kit.widgets import button, name_field, opens_rules, page_header
from flipside.ui.online.followed import FollowedGame
from flipside.ui.online.leaving import why_no_game
from flipside.ui.online.play import OnlinePlay
from flipside.ui.online.seats import clock_words, draw_seats, draw_small_print
from flipside.ui.screens.summaries import thumbnail
from flipside.ui.shell.app import App
from flipside.ui.shell.screen import Screen

PATIENCE_SECONDS = 3
"""How long the slower relays have to say who is at the table, once one has answered."""


class JoinScreen(Screen):
    def __init__(self, app: App, play: OnlinePlay, followed: FollowedGame, place: str) -> None:
        """`place` is where the browser was whose address this is, if it was at the table."""
        self._app, self._play, self._followed, self._place = app, play, followed, place
        self.game = followed.invitation.game
        self._key = (
            play.key_for(followed.invitation) if OPEN not in followed.invitation.seats else ""
        )
        self._is_joining = self._is_someone_else = self._has_waited = False

    @property
    def title(self) -> str:
        return self._followed.title

    @property
    def _is_full(self) -> bool:
        status = self._followed.status
        if self._key:
            return False
        return self._place == "table" or status.is_full or status.phase is not GamePhase.LOBBY

    @property
    def _namesake(self) -> str:
        """People open an invitation in a chat app's browser, and then again in their own."""
        name = self._app.settings.name.strip()
        is_seated = name and self._followed.status.seat_named(name) is not None
        return name if is_seated and not (self._is_someone_else or self._key) else ""

    def _join(self) -> None:
        self._is_joining = True
        self._play.show(self, self._followed, self._hear)
        self._app.later(PATIENCE_SECONDS, self._stop_waiting)
        self._hear()

    def _stop_waiting(self) -> None:
        self._has_waited = True
        self._hear()

    def _join_as_another(self) -> None:
        self._is_someone_else = True
        self._join()

    def _hear(self) -> None:
        followed = self._followed
        has_heard = followed.has_heard_from_all or (
            followed.has_caught_up and (followed.status.has_heard_host or self._has_waited)
        )
        is_barred = self._is_full or followed.never_began or followed.status.has_newer_player
        if self._is_joining and has_heard and not is_barred and not self._namesake:
            self._is_joining = False
            self._play.join(followed, self._key)
            self._app.go({"save": followed.id}, replace=True)

    def _watch(self) -> None:
        self._app.go({"join": self._followed.invitation.code(), "at": "watch"}, replace=True)

    def draw(self) -> Node:
        followed, watch = self._followed, partial(_draw_watch, self._watch)
        if followed.never_began:
            return draw_no_game(followed)
        if followed.status.has_newer_player:
            words = _("This game needs a newer Flipside. Reload the page to update.")
            return _draw_page(followed, h("p.notice", words, role="status"))
        if self._is_full:
            heading = h("h2", _("This table is full"))
            seats = followed.status.has_heard_host and draw_seats(followed)
            content = h("div.stack", heading, h("p", _how_to_move()), role="status")
            return _draw_page(followed, content, seats, watch(kind="primary"))
        if self._is_joining and (name := self._namesake):
            heading = h("h2", _("{name} is already at this table", name=name))
            return _draw_page(
                followed,
                h("div.stack", heading, h("p", _how_to_move()), role="status"),
                draw_seats(followed),
                h("div.who", button(_("I am someone else"), self._join_as_another), watch()),
            )
        return _draw_page(followed, self._draw_offer(watch(kind="quiet")))

    def _draw_offer(self, watch: Node) -> Child:
        app, invitation = self._app, self._followed.invitation
        game = self._followed.saved.match.game
        named = dict(zip(invitation.seats, invitation.names, strict=True))
        host = self._followed.status.host_name or named.get(invitation.host)
        options = [_(option.title) for option in game.options if option.id in invitation.options]
        players = len(invitation.seats)
        size = [f"{_('Players')}: {players}"] * (len(game.players) > 1)
        terms = " · ".join(filter(None, [*size, *options, clock_words(invitation)]))
        label = _("Connecting…") if self._is_joining else _("Join")
        return (
            h("h2", _("{name} invites you to play", name=host) if host else _("You are invited")),
            terms and h("p", terms),
            self._place == "lobby" and not self._key and h("p.notice", _how_to_move()),
            not invitation.among_strangers
            and name_field(app.settings.name, partial(app.change_setting, "name")),
            h(
                "div.who",
                button(label, self._join, kind="primary", data_join=True),
                h(
                    "div.actions",
                    watch,
                    button(_("Rules"), None, kind="quiet", **opens_rules(invitation.game)),
                ),
            ),
            draw_small_print(self._followed),
        )


def _how_to_move() -> str:
    return _(
        "Do you already have a seat here? Open the link again where you first did, "
        "and choose “Move to another device” in the menu."
    )


def _draw_watch(watch: Callable[[], None], kind: str = "") -> Node:
    return button(_("Watch"), watch, kind=kind, glyph="eye", data_watch=True)


def draw_no_game(followed: FollowedGame) -> Node:
    home = h("a.button.primary", _("Go to Flipside"), href="#")
    heading = h("h2", why_no_game(followed.status), role="status")
    return _draw_page(followed, heading, home)


def _draw_page(followed: FollowedGame, *content: Child) -> Node:
    game = followed.invitation.game
    return h(
        "main.page.invitation",
        page_header(followed.title),
        h("section.box", thumbnail(game), h("div.stack", content)),
        data_theme_of=game,
    )
