"""The panel beside an online table: the one thing, if any, that its player must know or answer."""

from collections.abc import Sequence

from flipside.core.language import _
from flipside.core.words import listed, sentences
from flipside.online.message import Act, Verb
from flipside.online.standing import Dispute, Motion
from flipside.ui.kit.markup import Child, Handler, Node, h
from flipside.ui.kit.widgets import Action, button, icon_button
from flipside.ui.online.actions import QUIET_SECONDS, Actions
from flipside.ui.online.game import OnlineGame
from flipside.ui.shell.taps import Taps

LONG_WAIT_SECONDS = 20


class Prompts:
    def __init__(self, taps: Taps, game: OnlineGame, actions: Actions, invite: Handler) -> None:
        self._taps, self._game, self._actions, self._invite = taps, game, actions, invite
        self._dismissed: set[object] = set()

    def draw(self, names: Sequence[str], *, is_cut_off: bool, is_in_lobby: bool) -> Node | None:
        trouble = self._trouble(names, is_cut_off)
        if trouble or is_in_lobby:
            return trouble
        return self._question(names) or self._remark(names) or self._offer(names)

    def _trouble(self, names: Sequence[str], is_cut_off: bool) -> Node | None:
        game, by_link = self._game, self._actions.by_link
        if game.room.ledger.has_newer_player:
            return _prompt(_("This game needs a newer Flipside. Reload the page to update."))
        if game.room.ledger.seating.is_contested:
            return _prompt(_("The host’s device has changed the seats, so play stops."), by_link)
        if is_cut_off:
            words = (
                _("No relay answers, so new moves cannot arrive.")
                if game.room.is_delivered
                else _("No relay answers. What you did is saved here, and will be sent later.")
            )
            return _prompt(words, self._actions.try_again, by_link)
        return None

    # Questions

    def _question(self, names: Sequence[str]) -> Node | None:
        standing, own = self._game.room.standing, self._game.player.seat
        if standing.dispute:
            return self._dispute(standing.dispute, names)
        for motion in self._game.open_motions:
            if own in motion.undecided:
                return self._ask(motion, names)
        for motion in self._game.open_motions:
            if own in motion.agreed:
                waited_for = listed([names[seat] for seat in sorted(motion.undecided)])
                return _prompt(_("Waiting for an answer from {names}.", names=waited_for))
        return None

    def _ask(self, motion: Motion, names: Sequence[str]) -> Node:
        name, point = names[motion.seat], self._game.room.standing.head.name
        decline = self._actions.saying(self._game.player.decline, motion.act, point)
        return _prompt(
            _("{name} asks to take back a move.", name=name)
            if motion.act.verb == Verb.TAKE_BACK
            else _("{name} has gone quiet. Let a computer take over?", name=name),
            Action("check", _("Agree"), self._actions.agreeing(motion.act)),
            Action("close", _("Refuse"), decline),
        )

    def _dispute(self, dispute: Dispute, names: Sequence[str]) -> Node:
        player, point = self._game.player, self._game.room.standing.head.name
        if player.seat in dispute.chosen or player.seat not in self._game.room.standing.voters:
            words = _("Play goes on once everyone has chosen the same version.")
            return _prompt(words, self._actions.by_link)
        chosen = set(dispute.chosen.values())
        choices = [
            Action(
                "check" if option in chosen else "next",
                self._describe(option, names),
                self._actions.saying(player.choose, option, dispute.ballot, point),
            )
            for option in dispute.options
        ]
        number = len(self._game.room.standing.moves) + 1
        words = _("Move {number} was signed in two versions. Which one stands?", number=number)
        return _prompt(words, *choices)

    def _describe(self, option: Act, names: Sequence[str]) -> str:
        """A move's notation may name a hidden card, so it is told as this seat would see it."""
        if option.verb == Verb.TAKE_BACK:
            return _("Move taken back.")
        if option.verb == Verb.TAKE_OVER:
            return _("A computer now plays for {name}.", name=names[int(option.detail)])
        beats = self._game.room.standing.head.state.unfold(option.detail)
        events = (beat.event.seen_by(self._game.player.seat) for beat in beats if beat.event)
        return sentences([words for event in events if event and (words := event.words(names))][:2])

    # Things to know, and things to offer

    def _remark(self, names: Sequence[str]) -> Node | None:
        game = self._game
        ledger, standing, own = game.room.ledger, game.room.standing, game.player.seat
        if own is not None and standing.level_of(own):
            return self._dismissable("stand-in", _("A computer now plays your seat."))
        if game.leavers:
            words = _("{name} has moved this game to links.", name=names[game.leavers[0]])
            return _prompt(words, self._actions.by_link, self._actions.take_over)
        for old in ledger.rewritten():
            seat = ledger.seating.seat_of(old.event.author)
            if seat is not None and seat != own and old.event.id not in self._dismissed:
                words = _("{name} rewrote an earlier message. No move is lost.", name=names[seat])
                return self._dismissable(old.event.id, words)
        if game.lacks_someone:
            invite = Action("people", _("Invite"), self._invite)
            return self._dismissable("absent", _("Not everyone has joined yet."), invite)
        return None

    def _offer(self, names: Sequence[str]) -> Node | None:
        game, actions = self._game, self._actions
        mover, point = game.room.standing.mover, game.room.standing.head.name
        if mover is None or game.player.is_to_move or not game.player.is_playing:
            return None
        # At a move a day every seat is quiet, so only someone who has sat waiting is prompted.
        has_sat_waiting = actions.seconds_watched >= QUIET_SECONDS
        if has_sat_waiting and actions.take_over and point not in self._dismissed:
            words = _("{name} has gone quiet.", name=names[mover])
            return self._dismissable(point, words, actions.take_over)
        if actions.notifications and actions.seconds_watched >= LONG_WAIT_SECONDS:
            return self._dismissable("notifications", "", actions.notifications)
        return None

    def _dismissable(self, topic: object, words: str, *answers: Action) -> Node | None:
        def dismiss() -> None:
            self._dismissed.add(topic)
            self._taps.page_changed()

        close = icon_button("close", _("Dismiss"), dismiss)
        return None if topic in self._dismissed else _prompt(words, *answers, close=close)


def _prompt(words: str, *answers: Action | None, close: Child = None) -> Node:
    buttons = [button(a.label, a.run, glyph=a.glyph, key=a.label) for a in answers if a]
    return h(
        "div.prompt",
        words and h("p", words, role="status"),
        bool(buttons) and h("div.actions", buttons),
        close,
        key=words,
    )
