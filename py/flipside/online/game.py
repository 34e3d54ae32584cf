"""What a person may do in an online game."""

from contextlib import suppress

from flipside.core.errors import IllegalMove, Refusal
from flipside.core.language import _
from flipside.online import duties
from flipside.online.deal.contract import HIDDEN
from flipside.online.deal.group import DealFault
from flipside.online.forks import choosing
from flipside.online.game_copy import GameCopy
from flipside.online.invitation import OPEN, Invitation
from flipside.online.messages import SPACE_FOR_EXTRAS, SPACE_FOR_MOVES
from flipside.online.referee import Motion
from flipside.online.seating import STAND_IN
from flipside.online.statements import Act, Statement, Verb, statement, tidy_name
from flipside.online.status import GamePhase
from flipside.relays.reading import is_key


class OnlineGame(GameCopy):
    """Each act names the point that its author was looking at, so a stale one does nothing."""

    # Taking a seat

    def join(self, secret: str, name: str) -> None:
        """The claim follows once a relay has shown that a seat is free."""
        self.sign_as(secret)
        self.rename(name)

    def rename(self, name: str) -> None:
        name = "" if self.invitation.among_strangers else name
        number, old = self._signatures.latest(self.room.key, Verb.NAME)
        if not number or tidy_name(name) != old:
            self._say([statement(Verb.NAME, number + 1, tidy_name(name))])

    def leave(self) -> None:
        """Once the seating is final, that is to resign. A host who leaves a lobby cancels it."""
        if self.status.phase is not GamePhase.LOBBY:
            self.resign()
        elif self.status.hands_out_seats:
            self.cancel()
        else:
            self._say([statement(Verb.LEAVE)])

    def remove(self, seat: int) -> None:
        self._check_hosting()
        sitter = self.facts.seating.sitters[seat]
        if is_key(sitter) and sitter != self.room.key:
            self._say([statement(Verb.REMOVE, sitter)])

    def cancel(self) -> None:
        self._check_hosting()
        self._say([statement(Verb.CANCEL)])

    def fill_with_computers(self) -> None:
        self._check_hosting()
        seating = self.facts.seating
        if len(seating.people) < 2:
            raise Refusal(_("An online game needs two people. Wait until a friend has joined."))
        sitters = [STAND_IN if sitter == OPEN else sitter for sitter in seating.sitters]
        self._say([statement(Verb.SEATS, *sitters)])

    def _check_hosting(self) -> None:
        if not self.status.hands_out_seats:
            raise _moved_on()

    # Playing

    def move(self, move: str, point: str) -> None:
        """Raises `IllegalMove`, saying why."""
        facts, state = self.facts, self.facts.head.seen.state
        if self.status.point != point or not self.status.is_my_turn:
            raise _moved_on()
        self._messages.check_space(SPACE_FOR_MOVES)
        state.play(move)
        if facts.deal and (card := facts.deal.game.hidden_card(state, move)):
            move = move.replace(card, HIDDEN + self._deal_secret.commit(point, card))
        self._say([statement(Verb.MOVE, move, at=point)])

    def move_for_computer(self, move: str, point: str) -> None:
        """With shares for this move alone, whatever move another device has signed."""
        facts, task, act = self.facts, self.status.computer_task, Act(Verb.COMPUTER, move)
        if task is None or task.point != point:
            return
        following, shares = facts.referee.positions.after(facts.head, act), []
        if following and not facts.is_alone:
            # A fault shows again, and is acted on, once the move counts.
            with suppress(DealFault):
                shares = duties.show_cards(facts, following)
        self._say([Statement(point, act), *shares])

    def resign(self) -> None:
        facts = self.facts
        if facts.seating.is_final and facts.is_in_play and facts.seat in facts.standing.playing:
            self._say([statement(Verb.RESIGN, at=facts.head.point)])

    def claim(self, seat: int) -> None:
        """That seat loses on time."""
        self.read_clocks()
        if seat not in self.status.claimable:
            raise _moved_on()
        self._say([statement(Verb.CLAIM, seat, at=self.status.point)])

    def react(self, kind: str) -> None:
        self._messages.check_space(SPACE_FOR_EXTRAS)
        number, _last = self._signatures.latest(self.room.key, Verb.REACT)
        self._say([statement(Verb.REACT, number + 1, kind)])

    # Agreeing

    def agree(self, motion: Motion) -> None:
        """To ask for a motion is to be the first to agree to it."""
        self._answer(motion.agreeing)

    def decline(self, motion: Motion) -> None:
        self._answer(motion.declining)

    def choose(self, option: Act, point: str) -> None:
        dispute = self.status.dispute
        if dispute is None or option not in dispute.options:
            raise _moved_on()
        self._answer(Statement(point, choosing(dispute.ballot, option)))

    def _answer(self, answer: Statement) -> None:
        facts = self.facts
        if answer.point != facts.head.point or not facts.is_in_play or facts.seat is None:
            raise _moved_on()
        self._say([answer])

    def ask_rematch(self) -> Invitation:
        """Join it with the same `secret`."""
        rematch = self.status.rematch
        if rematch is None or self.room.key not in rematch.seats:
            raise _moved_on()
        self._say([statement(Verb.REMATCH)])
        return rematch


def _moved_on() -> IllegalMove:
    return IllegalMove(_("The game has moved on. Here is how it stands now."))
