"""An online game on show: its lobby, its table and its result."""

from functools import partial

from flipside.core.language import _
from flipside.online.player import REMATCH
from flipside.online.relay import Reach
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.kit.widgets import Action, icon_button
from flipside.ui.online.actions import QUIET_SECONDS, Actions
from flipside.ui.online.bubbles import Bubbles
from flipside.ui.online.game import OnlineGame
from flipside.ui.online.joining import draw_full_table, draw_invitation
from flipside.ui.online.keeper import OnlineKeeper
from flipside.ui.online.lobby import Lobby
from flipside.ui.online.lounge import Lounge
from flipside.ui.online.prompts import LONG_WAIT_SECONDS, Prompts
from flipside.ui.play.frame import Frame, draw_frame
from flipside.ui.play.result import with_result
from flipside.ui.shell.app import App
from flipside.ui.shell.screen import Screen

BLIP_SECONDS = 3
"""A connection that is back within this is not worth a warning."""
NEXT_STEPS = ("again", "review", "share")


class OnlineScreen(Screen):
    def __init__(self, app: App, lounge: Lounge, online: OnlineGame) -> None:
        self._app, self._lounge, self._online = app, lounge, online
        self.game = online.room.invitation.game
        online.take_in_news()
        self._saver = OnlineKeeper(app, lounge, online)
        self._loop = self._saver.loop
        self._actions = Actions(app, lounge, online)
        self._lobby = Lobby(app, lounge, online)
        self._bubbles = Bubbles(app, online)
        self._prompts = Prompts(app.taps, online, self._actions, self._open_lobby)
        self._lacked_someone = online.lacks_someone
        self._wants_lobby = not online.room.ledger.seating.is_full
        self._has_timer = False
        self._cut_off_since: float | None = None

    @property
    def title(self) -> str:
        return self._online.title

    def opened(self) -> None:
        self._loop.open(catch_up=not self._shows_lobby)
        self._lounge.show(self, self._online, self._follow)
        if self._app.screen is self:
            self._follow()

    def record(self) -> str:
        match = self._online.game.match
        return match.dumps() if match.is_over else ""

    # Following the game

    def _follow(self) -> None:
        online = self._online
        if online.reach is not Reach.CUT_OFF:
            self._cut_off_since = None
        elif self._cut_off_since is None:
            self._cut_off_since = self._app.host.now()
            self._app.later(BLIP_SECONDS + 0.1, lambda: None)
        if self._lacked_someone and not online.lacks_someone:
            self._wants_lobby = False
            self._app.taps.page_changed()
        self._lacked_someone = online.lacks_someone
        if self._shows_lobby:
            self._lobby.prepare()
        self._saver.follow()
        self._redraw_as_time_passes()
        self._bubbles.follow(self._loop.names())

    def _redraw_as_time_passes(self) -> None:
        """A long wait brings offers. One timer is enough, however many moves cut waits short."""
        watched = self._actions.seconds_watched
        due = [at - watched for at in (LONG_WAIT_SECONDS, QUIET_SECONDS) if at > watched]

        def ring() -> None:
            self._has_timer = False
            self._redraw_as_time_passes()

        if due and not self._has_timer:
            self._has_timer = True
            self._app.later(min(due[0], LONG_WAIT_SECONDS) + 0.1, ring)

    # The lobby

    @property
    def _shows_lobby(self) -> bool:
        return self._wants_lobby or not self._online.room.standing.has_begun

    def _open_lobby(self) -> None:
        self._wants_lobby = True
        self._app.taps.page_changed()
        self._lobby.prepare()

    def _close_lobby(self) -> None:
        self._wants_lobby = False
        self._app.taps.page_changed()

    # Drawing

    def draw(self) -> Node:
        online, loop = self._online, self._loop
        if online.player.seat is None and not online.room.ledger.seating.is_contested:
            return draw_invitation(online, draw_full_table(online))
        frame = Frame(self.title, dict, self._menu, self._status(), tools=self._draw_tools())
        since = self._cut_off_since
        is_cut_off = since is not None and self._app.host.now() - since >= BLIP_SECONDS
        if loop.shows_result and not online.room.standing.is_halted:
            steps = [each for each in self._actions.afterwards(loop) if each.glyph in NEXT_STEPS]
            frame = with_result(frame, loop, self._remarks(), steps)
        elif not loop.stage.match.is_over or online.room.standing.is_halted:
            prompt = self._prompts.draw(
                loop.names(), is_cut_off=is_cut_off, is_in_lobby=self._shows_lobby
            )
            frame = frame._replace(panel=prompt, layout="has-prompt" if prompt else "")
        if self._shows_lobby:
            close = self._close_lobby if online.room.standing.has_begun else None
            lobby, layout = self._lobby.draw(close), f"{frame.layout} in-lobby"
            frame = frame._replace(table=h("div"), cover=lobby, layout=layout)
        else:
            frame = frame._replace(cover=self._bubbles.draw())
        page = draw_frame(loop.stage, frame)
        page.attributes["data-delivery"] = "sent" if online.room.is_delivered else "unsent"
        return page

    def _status(self) -> str:
        online, loop = self._online, self._loop
        standing = online.room.standing
        if self._shows_lobby:
            return self._lobby.status
        if standing.is_halted:
            return _("Play has stopped")
        waiting = loop.waiting_words()
        if not waiting:
            return ""
        if not online.room.is_delivered:
            return _("Not sent yet") if online.reach is Reach.CUT_OFF else _("Sending…")
        people = [turn.seat for turn in standing.head.turns if turn.by_person]
        if people[-1:] == [online.player.seat]:
            # Translators: the player's move has left their device. {waiting} is "Waiting for Ann".
            return _("Sent · {waiting}", waiting=waiting)
        return waiting

    def _remarks(self) -> list[str]:
        online, names = self._online, self._loop.names()
        askers = set(online.player.seats_that_said(REMATCH)) - {online.player.seat}
        remarks = [_("{name} wants a rematch.", name=names[seat]) for seat in sorted(askers)]
        if not online.room.is_delivered:
            is_cut_off = online.reach is Reach.CUT_OFF
            remarks.append(
                _("No relay answers. What you did is saved here, and will be sent later.")
                if is_cut_off
                else _("Sending…")
            )
        return remarks

    def _draw_tools(self) -> Child:
        loop, actions = self._loop, self._actions
        if self._shows_lobby:
            return None
        react = icon_button("speak", _("Say something"), actions.react)
        if loop.stage.match.is_over:
            show_result = partial(setattr, loop, "shows_result", True)
            return react, icon_button("review", _("Result"), show_result)
        motion = self._online.player.take_back
        return react, icon_button(
            "undo", _("Ask to take back"), motion and actions.agreeing(motion)
        )

    def _menu(self) -> list[Action]:
        if self._loop.stage.match.is_over:
            return self._actions.afterwards(self._loop)
        invite = Action("people", _("Invite"), self._open_lobby)
        return [*[invite] * self._online.lacks_someone, *self._actions.in_play()]
