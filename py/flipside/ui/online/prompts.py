"""The panel beside an online table: the one thing, if any, that its player must know or answer."""

from collections.abc import Sequence

from flipside.core.language import _
from flipside.core.words import listed, sentences
from flipside.markup import Child, Handler, Node, h
from flipside.online.deal.contract import HIDDEN
from flipside.online.referee import Motion
from flipside.online.statements import Act, Verb
from flipside.online.status import GamePhase
from flipside.relays.condition import Condition
from flipside.ui.kit.widgets import Action, button, icon_button
from flipside.ui.online.actions import QUIET_SECONDS, TableActions
from flipside.ui.online.clocks import reminder
from flipside.ui.online.followed import FollowedGame
from flipside.ui.online.news import (
    cheat_words,
    device_words,
    dispute_words,
    motion_to_answer,
    motion_words,
    open_motions,
)
from flipside.ui.online.play import OnlinePlay
from flipside.ui.online.stopwatch import Stopwatch
from flipside.ui.shell.app import App

BLIP_SECONDS = 3
"""A connection that is back within this is not worth a warning."""
MOMENT_SECONDS = 1
LONG_WAIT_SECONDS = 20


class Prompts:
    def __init__(
        self,
        app: App,
        play: OnlinePlay,
        followed: FollowedGame,
        actions: TableActions,
        invite: Handler,
    ) -> None:
        self._app, self._play, self._followed = app, play, followed
        self._actions, self._invite = actions, invite
        self._dismissed: set[object] = set()
        self._trouble = Stopwatch(app, [BLIP_SECONDS])
        self.wait = Stopwatch(app, [MOMENT_SECONDS, BLIP_SECONDS, LONG_WAIT_SECONDS, QUIET_SECONDS])

    def follow(self) -> None:
        status = self._followed.status
        self._trouble.note(bool(self._play.trouble))
        self.wait.note((status.point, status.phase, status.awaited))

    @property
    def trouble(self) -> str:
        has_lasted = self._trouble.seconds or not self._app.host.relays
        if not has_lasted or not (words := self._play.trouble):
            return ""
        is_kept = not self._followed.status.is_sent and self._app.host.relays
        return sentences([words, _("What you did is saved, and will be sent.") if is_kept else ""])

    def draw(self, names: Sequence[str], *, is_in_lobby: bool) -> Node | None:
        if self._followed.status.has_newer_player:
            return prompt(_("This game needs a newer Flipside. Reload the page to update."))
        is_slow = self._play.pool.condition is Condition.SLOWED
        if self.trouble and not is_slow:
            return prompt(self.trouble, self._actions.relays, self._actions.without_relays)
        if is_in_lobby:
            return None
        slowness = self._dismissable("slow", self.trouble) if self.trouble else None
        return self._question(names) or self._remark(names) or slowness or self._offer(names)

    # Questions

    def _question(self, names: Sequence[str]) -> Node | None:
        status = self._followed.status
        if status.dispute:
            return self._dispute(names)
        if status.claimable:
            return self._claim(min(status.claimable), names)
        if motion := motion_to_answer(status):
            return self._ask(motion, names)
        for motion in open_motions(status):
            if status.seat in motion.agreed:
                waited_for = listed([names[seat] for seat in sorted(motion.undecided)])
                return prompt(_("Waiting for an answer from {names}.", names=waited_for))
        return None

    def _claim(self, seat: int, names: Sequence[str]) -> Node:
        followed, match = self._followed, self._followed.saved.match
        is_last = match.players - len(match.resigned) == 2
        label = _("Claim the win") if is_last else _("Let a computer take over")
        claim = self._actions.saying(followed.game.claim, seat)
        return prompt(
            _("{name} ran out of time.", name=names[seat]),
            last=button(label, claim, kind="primary", glyph="flag", data_claim=True),
        )

    def _ask(self, motion: Motion, names: Sequence[str]) -> Node:
        return prompt(
            motion_words(motion, names),
            Action("check", _("Agree"), self._actions.agreeing(motion)),
            Action("close", _("Refuse"), self._actions.saying(self._followed.game.decline, motion)),
        )

    def _dispute(self, names: Sequence[str]) -> Node:
        followed, status = self._followed, self._followed.status
        assert status.dispute
        if not status.needs_me:
            return prompt(_("Play goes on once everyone has chosen the same version."))
        chosen = set(status.dispute.chosen.values())
        choices = [
            Action(
                "check" if option in chosen else "next",
                self._describe(option, names),
                self._actions.saying(followed.game.choose, option, status.point),
            )
            for option in status.dispute.options
        ]
        number = followed.saved.match.move_count + 1
        words = _("Move {number} was signed in two versions. Which one stands?", number=number)
        return prompt(words, *choices)

    def _describe(self, option: Act, names: Sequence[str]) -> str:
        if option.verb == Verb.TAKE_BACK:
            return _("Move taken back.")
        if option.verb == Verb.CLAIM:
            return _("{name} ran out of time.", name=names[int(option.detail)])
        if option.verb == Verb.TAKE_OVER:
            return _("A computer now plays for {name}.", name=names[int(option.detail)])
        return " ".join(HIDDEN if HIDDEN in word else word for word in option.detail.split())

    # Things to know, and things to offer

    def _remark(self, names: Sequence[str]) -> Node | None:
        status = self._followed.status
        if cheats := cheat_words(status, names):
            return self._dismissable(len(cheats), sentences(cheats))
        if (timer := self._followed.game.read_clocks()) and timer.overdue:
            words = _("{name} ran out of time.", name=names[min(timer.overdue)])
            return prompt(sentences([words, _("You can claim if no move comes in half a minute.")]))
        if status.disputed and "disputed" not in self._dismissed:
            return self._dismissable("disputed", dispute_words())
        if status.seat is not None and status.seats[status.seat].level:
            return self._dismissable("stand-in", _("A computer now plays your seat."))
        if status.is_exposed and "exposed" not in self._dismissed:
            words = _("This game sets no record: its start or its cards were known.")
            return self._dismissable("exposed", words)
        if status.phase is GamePhase.LOBBY and not status.has_everyone:
            invite = Action("people", _("Invite"), self._invite)
            return self._dismissable("absent", _("Not everyone has joined yet."), invite)
        return None

    def _offer(self, names: Sequence[str]) -> Node | None:
        status, actions, waited = self._followed.status, self._actions, self.wait.seconds
        if status.is_my_turn or status.seat is None:
            return None
        # At a move a day every seat is quiet, so only someone who has sat waiting is prompted.
        if waited >= QUIET_SECONDS and status.take_over and status.point not in self._dismissed:
            words = _("{name} has gone quiet.", name=names[status.take_over.seat])
            if take_over := actions.take_over:
                return self._dismissable(status.point, words, take_over)
        if (
            waited >= BLIP_SECONDS
            and device_words(status, names)
            and "device" not in self._dismissed
        ):
            words = _("The cards turn once another player opens Flipside. You may close this page.")
            return self._dismissable("device", words) if status.is_sent else None
        remind = waited >= BLIP_SECONDS and reminder(self._app, self._followed)
        if remind and "reminder" not in self._dismissed:
            words = _("A closed page cannot tell you that it is your turn.")
            return self._dismissable("reminder", words, remind)
        if actions.notifications and waited >= LONG_WAIT_SECONDS:
            return self._dismissable("notifications", "", actions.notifications)
        return None

    def _dismissable(self, topic: object, words: str, *answers: Action) -> Node | None:
        def dismiss() -> None:
            self._dismissed.add(topic)
            self._app.taps.page_changed()

        close = icon_button("close", _("Dismiss"), dismiss)
        return None if topic in self._dismissed else prompt(words, *answers, last=close)


def prompt(words: str, *answers: Action | None, last: Child = None) -> Node:
    buttons = [button(a.label, a.run, glyph=a.glyph, key=a.label) for a in answers if a]
    return h(
        "div.prompt",
        words and h("p", words, role="status"),
        bool(buttons) and h("div.actions", buttons),
        last,
        key=words,
    )
