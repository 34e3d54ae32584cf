"""What a person at an online table can do besides moving."""

from collections.abc import Callable
from functools import partial

from flipside.core.language import _, pgettext
from flipside.core.link import encode
from flipside.online.invitation import Invitation
from flipside.online.referee import Motion
from flipside.online.status import GamePhase, Role
from flipside.ui.dialogs.confirm import confirm, confirm_resigning
from flipside.ui.kit.widgets import Action
from flipside.ui.online.bubbles import ReactionDialog
from flipside.ui.online.by_link import go_on_by_link
from flipside.ui.online.followed import FollowedGame
from flipside.ui.online.leaving import way_out
from flipside.ui.online.play import OnlinePlay
from flipside.ui.online.relay_states import RelaysDialog
from flipside.ui.online.sharing import MoveSeatDialog
from flipside.ui.online.strangers import hide_opponent
from flipside.ui.play.game_loop import GameLoop
from flipside.ui.play.saver import LibrarySaver
from flipside.ui.players.people import HUMAN
from flipside.ui.shell.app import App

QUIET_SECONDS = 120
"""How long a seat may keep the others waiting before they can offer it to a computer."""


class TableActions:
    def __init__(self, app: App, play: OnlinePlay, followed: FollowedGame) -> None:
        self._app, self._play, self._followed = app, play, followed

    def saying(self, say: Callable[..., object], *what: object) -> Callable[[], None]:
        """A handler that signs something."""

        def run() -> None:
            self._followed.act(say, *what)
            self._app.hold_taps()

        return run

    def agreeing(self, motion: Motion) -> Callable[[], None]:
        return self.saying(self._followed.game.agree, motion)

    def react(self) -> None:
        def send(kind: str) -> None:
            self.saying(self._followed.game.react, kind)()

        self._app.open_dialog(ReactionDialog(self._app, send))

    @property
    def take_over(self) -> Action | None:
        """Only a device that is in touch can know that a seat is quiet."""
        followed = self._followed
        motion, save = followed.status.take_over, self._app.library.find(followed.id)
        is_quiet = save and self._app.host.now() - save.summary.updated >= QUIET_SECONDS
        if not motion or not is_quiet or not followed.has_caught_up:
            return None
        action = Action("skip", _("Let a computer take over"), self.agreeing(motion))
        why = _("{name} will not get the seat back.", name=followed.saved.names[motion.seat])
        return action._replace(run=partial(confirm, self._app, action.label, why, action))

    @property
    def notifications(self) -> Action | None:
        device = self._play.device
        if device.notifications != "default" or self._followed.status.seat is None:
            return None
        redraw = self._app.handler(lambda *_answer: None)
        return Action("bell", _("Notify me on my turn"), partial(device.ask_to_notify, redraw))

    @property
    def relays(self) -> Action | None:
        show = partial(self._app.open_dialog, RelaysDialog(self._play.pool))
        return (
            Action("gauge", pgettext("servers", "Relays"), show) if self._app.host.relays else None
        )

    @property
    def _has_links(self) -> bool:
        """A link would hold the whole deal, and there is no way to send one to a stranger."""
        followed = self._followed
        return not (followed.saved.match.game.has_chance or followed.invitation.among_strangers)

    @property
    def without_relays(self) -> Action | None:
        app, followed = self._app, self._followed
        if not followed.has_key or followed.has_ended:
            return None

        def put_away() -> None:
            app.library.delete(followed.id)
            app.go({}, replace=True)

        def use_links() -> None:
            go_on_by_link(app.library, followed.saved)
            app.go({"save": followed.id}, replace=True)

        if not self._has_links or HUMAN not in followed.saved.seats:
            action = Action("library", _("Put the game away"), put_away)
            why = _(
                "It waits among the library’s deleted games, and can go on when you restore it."
            )
        else:
            action = Action("share", _("Carry on by link"), use_links)
            why = _("After each move you send a link. This game cannot go back online.")
        return action._replace(run=partial(confirm, app, action.label, why, action))

    @property
    def _move_seat(self) -> Action | None:
        def show() -> None:
            self._app.open_dialog(MoveSeatDialog(self._app, self._followed))

        if self._play.clubs and self._play.clubs.is_members_key(self._followed.game.secret):
            # The link would give away their whole place in the club.
            return None
        has_place = self._followed.status.role in (Role.SEATED, Role.HOSTING, Role.ASKING)
        return Action("out", _("Move to another device"), show) if has_place else None

    @property
    def _resign(self) -> Action | None:
        resign, match = way_out(self._followed), self._followed.saved.match
        if resign is None or self._followed.status.phase is GamePhase.LOBBY:
            return None
        left = match.players - len(match.resigned)
        return resign._replace(run=partial(confirm_resigning, self._app, left, resign))

    def in_play(self) -> list[Action]:
        offers = [
            self._move_seat,
            self.notifications,
            self.take_over,
            self.relays,
            self.without_relays if self._has_links or self._play.trouble else None,
            hide_opponent(self._app, self._followed),
            self._resign,
        ]
        return [offer for offer in offers if offer]

    def afterwards(self, loop: GameLoop) -> list[Action]:
        """All that any finished game offers, but a rematch needs no new invitation."""
        from flipside.ui.screens.game.actions import GameActions

        app, followed, saved = self._app, self._followed, self._followed.saved
        rematch = self._ways_on()
        if not followed.has_key:
            record = {"record": encode(saved.match), "view": "replay"}
            review = Action("review", _("Review"), partial(app.go, record))
            return rematch + [review] * (not saved.has_stand_ins)
        hide = [each for each in [hide_opponent(app, followed)] if each]
        if saved.has_stand_ins or not saved.match.is_over:
            replay = Action("review", _("Replay"), partial(app.go, {"review": saved.id}))
            return [*rematch, replay, *hide]
        _again, *rest = GameActions(app, LibrarySaver(app, saved), loop).menu()
        return rematch + rest + hide

    def _ways_on(self) -> list[Action]:
        followed, clubs = self._followed, self._play.clubs
        if way_on := clubs and clubs.way_on(followed):
            return [way_on]
        if (invitation := followed.status.rematch) is None:
            return []
        if followed.game.room.key not in invitation.seats:
            watch = partial(self._app.go, {"join": invitation.code(), "at": "watch"}, replace=True)
            return [Action("again", _("Watch the rematch"), watch)] * bool(followed.rematch_askers)
        if followed.has_answered_rematch and not self._app.library.has(invitation.identity):
            return []
        refuse = Action("close", _("No thanks"), partial(self._refuse_rematch, invitation))
        agree = Action("again", _("Rematch"), partial(self._begin_rematch, invitation))
        return [agree, refuse] if followed.rematch_askers else [agree]

    def _refuse_rematch(self, invitation: Invitation) -> None:
        """Whoever asked is waiting at the next table, so that is where to tell them."""
        self._play.join(rematch := self._play.visit(invitation), self._followed.game.secret)
        rematch.act(rematch.game.leave)
        self._app.hold_taps()

    def _begin_rematch(self, invitation: Invitation) -> None:
        followed = self._followed
        # One that was begun earlier may have gone on by link, and must not begin again.
        if not self._app.library.has(invitation.identity):
            self._play.join(self._play.visit(invitation), followed.game.secret)
        followed.act(followed.game.ask_rematch)
        self._app.go({"save": invitation.identity}, replace=True)
