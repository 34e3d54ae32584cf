"""An online game on show: its lobby, its table and its result."""

from functools import partial

from flipside.core.contract import CHANCE
from flipside.core.language import _
from flipside.core.words import listed, sentences
from flipside.markup import Child, Handler, Node, h
from flipside.online.status import GamePhase, Role
from flipside.ui.kit.widgets import Action, icon_button
from flipside.ui.online.actions import TableActions
from flipside.ui.online.addresses import link_of
from flipside.ui.online.bubbles import Bubbles
from flipside.ui.online.clocks import TableClocks, reminder
from flipside.ui.online.followed import FollowedGame
from flipside.ui.online.joining import draw_no_game
from flipside.ui.online.lobby import Lobby
from flipside.ui.online.loop import OnlineLoop
from flipside.ui.online.news import (
    cheat_words,
    device_words,
    dispute_words,
    rematch_words,
)
from flipside.ui.online.play import OnlinePlay
from flipside.ui.online.prompts import Prompts, prompt
from flipside.ui.play.frame import Frame, draw_frame
from flipside.ui.play.result import with_result
from flipside.ui.shell.app import App
from flipside.ui.shell.screen import Screen

NEXT_STEPS = ("again", "close", "review", "share")
MOST_STEPS = 3


class OnlineScreen(Screen):
    def __init__(self, app: App, play: OnlinePlay, followed: FollowedGame) -> None:
        self._app, self._play, self.followed = app, play, followed
        self.game = followed.invitation.game
        followed.keep(is_wanted=True)
        self.loop = OnlineLoop(app, followed)
        self.stage = self.loop.stage
        self._actions = TableActions(app, play, followed)
        self._lobby = Lobby(app, play, followed)
        self._bubbles = Bubbles(app, followed)
        self._clocks = TableClocks(app, followed)
        self._prompts = Prompts(app, play, followed, self._actions, partial(self._want_lobby, True))
        self._wants_lobby = self._lacked_someone = self._lacks_someone
        self._has_seen_table = followed.status.has_heard_host

    @property
    def title(self) -> str:
        return self.followed.title

    def opened(self) -> None:
        self.loop.open(catch_up=not self._shows_lobby)
        self._play.show(self, self.followed, self._hear)
        self._hear()

    def record(self) -> str:
        saved = self.followed.saved
        return saved.match.dumps() if saved.match.is_over and not saved.has_stand_ins else ""

    def _hear(self) -> None:
        followed = self.followed
        if not (link := link_of(followed)).items() <= self._app.link.items():
            self._app.rename(link)
        if (self._lacked_someone and not self._lacks_someone) or followed.has_ended:
            self._want_lobby(False)
        self._lacked_someone = self._lacks_someone
        if self._shows_lobby and followed.status.has_heard_host:
            self._lobby.qr.prepare()
        if self._has_seen_table:
            self.loop.follow()
        else:
            # Whoever has just come is shown the game as it stands, not played out from its start.
            self.loop.open()
            self._has_seen_table = followed.has_caught_up and followed.status.has_heard_host
        self._prompts.follow()
        self._clocks.follow()
        self._bubbles.follow(self.loop.names())

    # The lobby

    @property
    def _lacks_someone(self) -> bool:
        status = self.followed.status
        return status.phase is GamePhase.LOBBY and not status.has_everyone

    @property
    def _has_table(self) -> bool:
        """With nothing to deal, the first moves need not wait for the host's device."""
        status, game = self.followed.status, self.followed.saved.match.game
        is_seated = status.role is Role.SEATED and not self.followed.invitation.among_strangers
        return status.phase is not GamePhase.LOBBY or (is_seated and not game.has_chance)

    @property
    def _shows_lobby(self) -> bool:
        return self._wants_lobby or not self._has_table

    def _want_lobby(self, is_wanted: bool) -> None:
        self._wants_lobby = is_wanted
        self._app.taps.page_changed()
        if is_wanted:
            self._lobby.qr.prepare()

    # Drawing

    @property
    def _has_result(self) -> bool:
        """A win waits for the check of the deal. A resignation need not."""
        is_given_up = self.followed.has_resigned and self.stage.match.is_over
        return self.followed.status.phase is GamePhase.OVER or is_given_up

    def draw(self) -> Node:
        followed, status = self.followed, self.followed.status
        if followed.never_began:
            return draw_no_game(followed)
        tools = self._clocks.draw(self.loop.names()), self._draw_tools()
        frame = Frame(self.title, dict, self._menu, self._status(), tools=tools)
        if self._has_result and not self._shows_lobby:
            frame = self._with_result(frame)
        else:
            panel = self._prompts.draw(self.loop.names(), is_in_lobby=self._shows_lobby)
            frame = frame._replace(panel=panel, layout="has-prompt" if panel else "")
        if self._shows_lobby:
            close = partial(self._want_lobby, False) if self._has_table else None
            layout = f"{frame.layout} in-lobby"
            frame = frame._replace(table=h("div"), cover=self._lobby.draw(close), layout=layout)
        else:
            layout = f"{frame.layout} watching" if self.stage.sight.is_onlooker else frame.layout
            frame = frame._replace(cover=self._bubbles.draw(), layout=layout)
        page = draw_frame(self.stage, frame)
        page.attributes["data-delivery"] = "sent" if status.is_sent else "unsent"
        page.attributes["data-mover"] = self._mover()
        return page

    def _mover(self) -> str:
        """A wait for someone's device counts as their turn."""
        status = self.followed.status
        if self._has_result:
            return ""
        seats = [status.mover] if status.mover is not None else status.awaited
        return str(min(seats, default=0))

    def _with_result(self, frame: Frame) -> Frame:
        status, names = self.followed.status, self.loop.names()
        steps = [each for each in self._actions.afterwards(self.loop) if each.glyph in NEXT_STEPS]
        del steps[MOST_STEPS:]
        if not self.stage.match.is_over:
            winners = listed([names[seat] for seat in status.winners])
            verdict = _("The game goes to: {names}.", names=winners) if winners else ""
            words = sentences([*cheat_words(status, names), verdict])
            return frame._replace(panel=prompt(words, *steps), layout="has-prompt")
        return (
            with_result(frame, self.loop, self._remarks(), steps)
            if self.loop.shows_result
            else frame
        )

    def _remarks(self) -> list[str]:
        status, names = self.followed.status, self.loop.names()
        remarks = cheat_words(status, names)
        if status.disputed:
            remarks.append(dispute_words())
        if not status.is_opened:
            remarks.append(
                _("The hidden cards cannot be shown until another device opens the game.")
            )
        if status.seat in status.took_back:
            remarks.append(_("This game sets no record: an undo crossed a revealed card."))
        elif status.is_exposed:
            remarks.append(_("This game sets no record: its start or its cards were known."))
        if not status.is_sent:
            remarks.append(self._prompts.trouble or _("Sending…"))
        return remarks + rematch_words(self.followed, names)

    def _status(self) -> str:
        status = self.followed.status
        if self._shows_lobby:
            return self._lobby.status
        if status.dispute or (status.phase is GamePhase.OVER and not self.stage.match.is_over):
            return _("Play has stopped")
        if status.is_my_turn or self._has_result or not self.stage.playback.is_at_rest:
            return ""
        if not status.is_sent:
            return _("Not sent yet") if self._play.trouble else _("Sending…")
        waiting = self._waiting_words()
        if waiting and self._moved_last:
            # Translators: the player's move has left their device. {waiting} is "Waiting for Ann".
            return _("Sent · {waiting}", waiting=waiting)
        return waiting

    @property
    def _moved_last(self) -> bool:
        status = self.followed.status
        movers = [played.mover for played in self.stage.match.history if played.mover != CHANCE]
        movers += status.pending_move[:1] if status.pending_move else ()
        return [seat for seat in movers if not status.seats[seat].level][-1:] == [status.seat]

    def _waiting_words(self) -> str:
        status, names = self.followed.status, self.loop.names()
        if status.mover is not None:
            return "" if self.stage.sight.is_onlooker else self.loop.waiting_words()
        if status.phase is GamePhase.LOBBY:
            return self._lobby.status
        # In live play the other device answers before anyone could read its name.
        if self._prompts.wait.seconds and (words := device_words(status, names)):
            return words
        return _("Checking the deal…") if status.phase is GamePhase.CHECKING else _("Dealing")

    def _draw_tools(self) -> Child:
        status, actions = self.followed.status, self._actions
        if self._shows_lobby:
            return None
        react = status.seat is not None and icon_button("speak", _("Say something"), actions.react)
        if self._has_result:
            show_result = partial(setattr, self.loop, "shows_result", True)
            return react, self.stage.match.is_over and icon_button(
                "review", _("Result"), show_result
            )
        if self.followed.invitation.clock:
            return react
        take_back = self._take_back
        return react and (react, icon_button("undo", _("Ask to take back"), take_back))

    @property
    def _take_back(self) -> Handler | None:
        motion = self.followed.status.take_back
        return motion and self._actions.agreeing(motion)

    def _menu(self) -> list[Action]:
        if self._has_result:
            return self._actions.afterwards(self.loop)
        label = _("Invite") if self._lacks_someone else _("Invite someone to watch")
        invite = Action("people", label, partial(self._want_lobby, True))
        # Clocks take its place in the bar.
        take_back = self._take_back if self.followed.invitation.clock else None
        offers = (
            take_back and Action("undo", _("Ask to take back"), take_back),
            None if self._shows_lobby else invite,
            reminder(self._app, self.followed),
        )
        return [*filter(None, offers), *self._actions.in_play()]
