"""The lobby: the invitation to send, and who has come."""

from collections.abc import Callable
from functools import partial

from flipside.core.language import _
from flipside.markup import Child, Node, h
from flipside.online.status import GamePhase, Role
from flipside.ui.dialogs.confirm import confirm
from flipside.ui.kit.widgets import Action, button, name_field
from flipside.ui.online.addresses import code_of, invitation_to
from flipside.ui.online.followed import FollowedGame
from flipside.ui.online.leaving import way_out
from flipside.ui.online.news import lobby_words
from flipside.ui.online.play import OnlinePlay
from flipside.ui.online.relay_states import silence_words
from flipside.ui.online.seats import draw_seats, draw_small_print
from flipside.ui.online.sharing import QrPicture, link_field
from flipside.ui.online.strangers import draw_open_table
from flipside.ui.shell.app import App
from flipside.ui.shell.clipboard import Clipboard

TYPING_SECONDS = 0.8


class Lobby:
    def __init__(self, app: App, play: OnlinePlay, followed: FollowedGame) -> None:
        self._app, self._play, self._followed = app, play, followed
        self._clipboard, self.qr = Clipboard(app), QrPicture(app)

    @property
    def _url(self) -> str:
        invitation = invitation_to(self._followed)
        return self._app.address_of({"join": code_of(invitation)}, invitation.game)

    @property
    def status(self) -> str:
        followed = self._followed
        if not followed.has_caught_up:
            return silence_words(self._play.pool)
        if not followed.status.is_sent:
            return _("Not sent yet") if self._play.trouble else _("Sending…")
        if followed.status.phase is not GamePhase.LOBBY:
            return _("This table is full")
        if not followed.status.has_heard_host:
            return _("Waiting for the host to come back")
        is_inviting = followed.status.hands_out_seats and not followed.invitation.among_strangers
        return _("The invitation is ready") if is_inviting else lobby_words(followed.status)

    def draw(self, close: Callable[[], None] | None) -> Node:
        app, followed = self._app, self._followed
        is_known, has_names = (
            followed.status.has_heard_host,
            not followed.invitation.among_strangers,
        )
        if followed.has_key and not has_names and followed.status.phase is GamePhase.LOBBY:
            return draw_open_table(app, followed)
        invites = is_known and followed.status.role is not Role.ASKING
        return h(
            "div.cover.lobby",
            h(
                "section.box.lobby-card",
                self._draw_link() if invites else self._draw_wait(),
                h(
                    "div.stack.lobby-people",
                    self._draw_advice(),
                    is_known
                    and draw_seats(
                        followed, self._remove if followed.status.hands_out_seats else None
                    ),
                    followed.has_key
                    and has_names
                    and followed.status.role is not Role.HOSTING
                    and name_field(app.settings.name, self._rename),
                    self._draw_ways_on(close),
                    draw_small_print(followed),
                    key="people",
                ),
                classes=[not invites and "has-no-link"],
            ),
        )

    def _draw_link(self) -> Child:
        url, can_share = self._url, self._app.host.can_share
        is_full = self._followed.status.has_everyone
        clubs, heading = self._play.clubs, _("Send this link to play")
        if clubs and clubs.is_members_key(self._followed.game.secret):
            heading = _("Your club can see this table")
        return (
            h("h2", _("Send this link to watch") if is_full else heading),
            self.qr.draw(url),
            h(
                "div.stack.lobby-link",
                link_field(url, data_invite=True),
                h(
                    "div.actions",
                    can_share and button(_("Send"), self._send, kind="primary", glyph="share"),
                    self._clipboard.button(
                        _("Copy link"), url, kind="" if can_share else "primary"
                    ),
                ),
            ),
        )

    def _draw_wait(self) -> Child:
        return h("h2", _("Waiting for a seat") if self._followed.has_key else _("Watch"))

    def _draw_advice(self) -> Child:
        followed, status = self._followed, self._followed.status
        if not status.has_heard_host:
            return h(
                "p", _("Nothing has been heard from this table yet. It may still have a seat.")
            )
        if not status.hands_out_seats or not status.is_sent:
            return None
        if followed.saved.match.game.has_chance or status.seat is None:
            words = _("The game begins when everyone has joined and this page is open.")
        else:
            words = _("You may close this page. The link will still work.")
        return h("p.small", words)

    def _draw_ways_on(self, close: Callable[[], None] | None) -> Child:
        followed, status = self._followed, self._followed.status
        ways: list[Child] = []
        if close:
            ways.append(
                button(_("Make your move") if status.is_my_turn else _("See the table"), close)
            )
        people = sum(seat.has_joined for seat in status.seats)
        if status.hands_out_seats and people > 1 and not status.is_full:
            fill = partial(followed.act, followed.game.fill_with_computers)
            ways.append(button(_("Fill the free seats with computers"), fill))
        if not followed.has_key and status.has_heard_host and not status.is_full:
            join = partial(self._app.go, {"join": followed.invitation.code()}, replace=True)
            ways.append(button(_("Join"), join))
        if way_on := self._play.clubs and self._play.clubs.way_on(followed):
            ways.append(button(way_on.label, way_on.run))
        elif status.phase is GamePhase.LOBBY and (leave := way_out(followed)):
            why = (
                _("The link will stop working.")
                if status.hands_out_seats
                else _("The others will be told.")
            )
            ask = partial(confirm, self._app, leave.label, why, leave)
            ways.append(button(leave.label, ask, kind="quiet", key="leave"))
        return ways

    def _remove(self, seat: int) -> None:
        followed = self._followed
        sitter = followed.status.seats[seat]

        def remove() -> None:
            # Someone else may have moved up into the seat while the question was on show.
            if followed.status.seats[seat] == sitter:
                followed.act(followed.game.remove, seat)

        label = _("Remove {name}", name=followed.saved.names[seat])
        why = _("Their seat will be free again.")
        confirm(self._app, label, why, Action("close", _("Remove"), remove))

    def _send(self) -> None:
        def done(worked: bool) -> None:
            if not worked:
                self._clipboard.copy(self._url)

        words = _("Play {game} with me", game=self._followed.title)
        self._app.host.share(words, self._url, self._app.handler(done))

    def _rename(self, name: str) -> None:
        def tell_others() -> None:
            if self._app.settings.name == name and not self._followed.has_ended:
                self._followed.act(self._followed.game.rename, name)

        self._app.change_setting("name", name)
        self._app.host.later(TYPING_SECONDS, self._app.background(tell_others))
