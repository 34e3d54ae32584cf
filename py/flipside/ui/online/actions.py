"""What a person at an online table can do besides moving."""

from collections.abc import Callable
from functools import partial

from flipside.core.language import _
from flipside.online.invitation import Invitation
from flipside.online.message import Act
from flipside.online.player import REMATCH
from flipside.ui.dialogs.confirm import confirm, confirm_resigning
from flipside.ui.kit.widgets import Action
from flipside.ui.online.bubbles import ReactionDialog
from flipside.ui.online.game import OnlineGame
from flipside.ui.online.lounge import Lounge
from flipside.ui.online.mirror import go_on_by_link
from flipside.ui.play.game_loop import GameLoop
from flipside.ui.play.saver import LibrarySaver
from flipside.ui.players.people import HUMAN, ONLINE
from flipside.ui.shell.app import App

QUIET_SECONDS = 120
"""How long a seat may keep the others waiting before they can offer it to a computer."""


class Actions:
    def __init__(self, app: App, lounge: Lounge, game: OnlineGame) -> None:
        self._app, self._lounge, self._game = app, lounge, game
        self._player = game.player
        self._opened_at = app.host.now()

    def saying(self, say: Callable[..., None], *what: object) -> Callable[[], None]:
        """A handler that signs something, and passes it on."""

        def run() -> None:
            say(*what)
            self._app.hold_taps()
            self._lounge.said_something()

        return run

    def agreeing(self, motion: Act) -> Callable[[], None]:
        return self.saying(self._player.agree, motion, self._game.room.standing.head.name)

    @property
    def seconds_watched(self) -> float:
        """How long this screen has shown the same position."""
        return self._app.host.now() - max(self._game.game.updated, self._opened_at)

    @property
    def take_over(self) -> Action | None:
        """Only a device that is in touch can know that a seat is quiet."""
        motion, saved = self._player.take_over, self._game.game
        is_quiet = self._app.host.now() - saved.updated >= QUIET_SECONDS
        if not motion or not is_quiet or not self._game.has_caught_up:
            return None
        action = Action("skip", _("Let a computer take over"), self.agreeing(motion))
        why = _("{name} will not get the seat back.", name=saved.names[int(motion.detail)])
        return action._replace(run=partial(confirm, self._app, action.label, why, action))

    @property
    def notifications(self) -> Action | None:
        carrier = self._lounge.carrier
        if carrier.notifications != "default":
            return None
        redraw = self._app.handler(lambda *_answer: None)
        return Action("bell", _("Notify me on my turn"), partial(carrier.ask_to_notify, redraw))

    @property
    def try_again(self) -> Action:
        return Action("again", _("Try again"), self._lounge.reconnect)

    @property
    def by_link(self) -> Action | None:
        if not {HUMAN, ONLINE} <= set(self._game.game.seats):
            return None

        def leave() -> None:
            go_on_by_link(self._app.library, self._game.game)
            self._lounge.said_something()

        label = _("Carry on by link")
        why = _("After each move you send a link. This game cannot go back online.")
        ask = partial(confirm, self._app, label, why, Action("share", label, leave))
        return Action("share", label, ask)

    def react(self) -> None:
        def send(kind: str) -> None:
            self.saying(self._player.react, kind)()

        self._app.open_dialog(ReactionDialog(self._app, send))

    def in_play(self) -> list[Action]:
        offers = [self.notifications, self.take_over, self.by_link]
        if self._player.is_playing and self._game.room.ledger.seating.is_full:
            match = self._game.game.match
            resign = Action("flag", _("Resign"), self.saying(self._player.resign))
            ask = partial(confirm_resigning, self._app, match.players - len(match.resigned), resign)
            offers.append(resign._replace(run=ask))
        return [offer for offer in offers if offer]

    def afterwards(self, loop: GameLoop) -> list[Action]:
        """All that any finished game offers, but a rematch needs no new invitation."""
        from flipside.ui.screens.game.actions import GameActions

        saver = LibrarySaver(self._app, self._game.game)
        again, *rest = GameActions(self._app, saver, loop).menu()
        if invitation := self._player.rematch:
            return [again._replace(run=partial(self._rematch, invitation)), *rest]
        return [again, *rest] if HUMAN in self._game.game.seats else rest

    def _rematch(self, invitation: Invitation) -> None:
        # One that was begun earlier may have gone on by link, and must not begin again.
        if not self._app.library.has(invitation.identity):
            following = self._lounge.enter(invitation)
            self._game.room.share_key_with(following.room)
            self._lounge.join(following)
        self._player.announce(REMATCH)
        self._lounge.said_something()
        self._app.go({"save": invitation.identity}, replace=True)
