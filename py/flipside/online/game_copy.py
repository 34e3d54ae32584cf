"""One device's copy of one online game. It keeps up with the room, and does what needs no tap."""

from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import TypeVar

from flipside.core import language
from flipside.core.match import Match
from flipside.manifests import MANIFESTS, load
from flipside.online import duties
from flipside.online.audit import MET_A_FAULT, Audit, Findings
from flipside.online.deal.group import DealFault, RistrettoGroup
from flipside.online.deal.joint import JointDeal, SeatSecret
from flipside.online.deal.keys import DealSecret
from flipside.online.facts import GameFacts, SeatedTable
from flipside.online.invitation import Invitation
from flipside.online.messages import GameMessages, stored_line
from flipside.online.positions import Positions
from flipside.online.projection import project, winners_of
from flipside.online.referee import Referee, Standing
from flipside.online.reporting import report
from flipside.online.seating import Seating, seat_everyone, seatings_given, sitting
from flipside.online.statements import POINT_LENGTH, Statement, Verb, digest, statement
from flipside.online.status import GamePhase, GameStatus
from flipside.online.turn_timer import TurnTimer
from flipside.relays.reading import Unreadable, is_key, read_json
from flipside.relays.room import Room
from flipside.relays.transport import Transport

Result = TypeVar("Result")
FACES_IN_A_SLICE = 8
"""Between slices of a shuffle or an audit, the page can take a tap."""
SECONDS_IN_LINE = 0.7
"""How long to leave a share to each device that is ahead in line, to spare the relays."""
SMALL_TALK = (Verb.NAME, Verb.REACT, Verb.REMATCH, Verb.DECLINE, Verb.SIT, Verb.DONE)
"""No audit need be repeated for these."""


class GameCopy:
    def __init__(
        self,
        invitation: Invitation,
        transport: Transport,
        group: RistrettoGroup,
        installation: str,
        is_caught_up: Callable[[Room], bool],
    ) -> None:
        self.invitation = invitation
        self.secret = ""
        """The signing key, or "" while this device only watches."""
        self.hidden: frozenset[str] = frozenset()
        """Strangers who are given no seat, and whose reactions and rematches are passed over."""
        self._transport, self._group, self._is_caught_up = transport, group, is_caught_up
        self._messages = GameMessages(invitation, transport, installation, self.refresh)
        self.room = self._messages.room
        self.room.on_change(self.refresh)
        self._signatures = self._messages.signatures
        self._deal_secret = DealSecret("")
        self._notes: dict[str, str] = {}
        self._table: SeatedTable | None = None
        self._facts: tuple[object, GameFacts] | None = None
        self._findings: tuple[tuple[str, int], Findings] | None = None
        self._match: tuple[object, Match] | None = None
        self._status: tuple[object, GameStatus] | None = None
        self._subscribers: list[Callable[[], None]] = []
        self._told: tuple[object, ...] = ()
        self._waited_at = self._waiting_at = ""
        self._is_due = self._is_busy = self._is_closed = False
        self._timer = TurnTimer(self.facts, transport, self.room) if invitation.clock else None
        self._is_ticking = False

    def sign_as(self, secret: str) -> None:
        self.secret, self._deal_secret = secret, DealSecret.of(secret, self.room.tag)
        self.room.sign_as(secret)
        self._table = self._facts = None
        self.refresh()

    def subscribe(self, subscriber: Callable[[], None]) -> Callable[[], None]:
        """It is called on a later tick, after any change. Returns the way to stop."""
        self._subscribers.append(subscriber)
        return partial(self._subscribers.remove, subscriber)

    def close(self) -> None:
        self._is_closed = True

    def dump(self) -> frozenset[str]:
        """All that must be stored, besides the invitation and `secret`, as lines of JSON."""
        notes = [stored_line(note=name, text=text) for name, text in self._notes.items()]
        return frozenset([*self._messages.dump(), *notes])

    def load(self, lines: Iterable[str]) -> None:
        """Merges any copy's dump. Whatever is damaged in it is passed over."""
        records = []
        for line in sorted(lines):
            with suppress(Unreadable):
                match read_json(line):
                    case {"note": str(name), "text": str(text)}:
                        self._notes.setdefault(name, text)
                    case dict(record):
                        records.append(record)
        # The host's messages say whose others are wanted.
        self._messages.load([e for e in records if e.get("pubkey") == self.invitation.host])
        self._admit(self._seating())
        self._messages.load(records)

    # How it stands

    @property
    def facts(self) -> GameFacts:
        version = len(self._signatures.changes), MET_A_FAULT in self._notes
        if self._facts is None or self._facts[0] != version:
            seating = self._seating()
            if self._table is None or self._table.seating != seating:
                self._table = self._seat(seating)
            self._facts = (
                version,
                GameFacts(self.invitation, self._signatures, self.room.key, self._table),
            )
        return self._facts[1]

    def _seating(self) -> Seating:
        return seat_everyone(self.invitation, self._signatures, self.room.key)

    def _seat(self, seating: Seating) -> SeatedTable:
        invitation, signatures, deal = self.invitation, self._signatures, None
        game, seat = load(MANIFESTS[invitation.game].deal), seating.seat_of(self.room.key)
        # Without cards, the host may move before there is a seating.
        point = digest(invitation.derive("start"), seating.sitters if game else ())[:POINT_LENGTH]
        if game and seating.is_final:
            tools = self._group, self._transport.crypto, self._notes
            deal = JointDeal(game, point, seating.sitters, signatures, *tools)
        state = Match.from_setup(invitation.setup).state

        @cache
        def referee_for(viewer: SeatSecret | None) -> Referee:
            return Referee(invitation, seating, signatures, Positions(point, state, deal, viewer))

        viewer = None if seat is None else SeatSecret(seat, self._deal_secret)
        return SeatedTable(seating, viewer, deal, referee_for)

    @property
    def _current_findings(self) -> Findings | None:
        """The last audit's, while a later one runs on the same game."""
        facts, known = self.facts, self._findings
        return known[1] if known and facts.has_ended and known[0][0] == facts.head.point else None

    @property
    def match(self) -> Match:
        """As this seat has seen it. Until the game is opened, it has stand-ins for unseen cards."""
        head, resigned = self.facts.head, self.facts.standing.resigned
        cheats, _unchecked, true_steps = self._current_findings or ({}, None, None)
        version = head.point, self.facts.seat, resigned, set(cheats), true_steps
        if self._match is None or self._match[0] != version:
            steps = head.seen.steps() if true_steps is None else true_steps
            earlier = self._match[1] if self._match else None
            match = project(self.invitation.setup, steps, resigned, cheats, earlier)
            self._match = version, match
        return self._match[1]

    @property
    def trail(self) -> tuple[str, ...]:
        """A name for each of the match's steps, which a change of stand-ins leaves as it is."""
        moves = iter(self.facts.head.moves)
        return tuple(next(moves).move if step.mover >= 0 else "" for step in self.match.history)

    @property
    def status(self) -> GameStatus:
        newer = frozenset(self._messages.newer_keys)
        facts, findings, is_sent = self.facts, self._current_findings, self._is_sent
        claimable = self._timer.claimable(facts) if self._timer else frozenset()
        version = facts, findings, is_sent, newer, claimable, self.hidden, language.current()
        if self._status is None or self._status[0] != version:
            cheats = findings.cheats if findings else ()
            winners = winners_of(self.match, cheats) if facts.has_ended else ()
            status = report(facts, findings, winners, is_sent, newer, claimable)
            if self.hidden.intersection(facts.seating.sitters):
                status = status._replace(reactions={}, rematch=None, rematch_askers=frozenset())
            self._status = version, status
        return self._status[1]

    @property
    def _is_sent(self) -> bool:
        return self.room.is_sent and not self._messages.unwritten

    def read_clocks(self) -> TurnTimer | None:
        """As they stand at this moment, if the table has any."""
        if timer := self._timer:
            timer.look(self.facts, is_sent=self._is_sent, is_in_touch=self._is_caught_up(self.room))
            if timer.debtors and not self._is_ticking:
                self._is_ticking = True
                self._later(timer.seconds_between_looks, self._tick)
        return timer

    def _tick(self) -> None:
        self._is_ticking = False
        timer = self.read_clocks()
        if timer and (timer.has_duties or self._told[:1] != (self.status,)):
            self.refresh()

    # Keeping up

    def refresh(self) -> None:
        """Look again soon, as when a relay has caught up."""
        if not self._is_due:
            self._is_due = True
            self._later(0, self._keep_up)

    def _later(self, seconds: float, callback: Callable[[], None]) -> None:
        self._transport.later(seconds, lambda: None if self._is_closed else callback())

    def _keep_up(self) -> None:
        self._do_duties()
        self._is_due = False
        news = self.status, self.dump()
        if news != self._told:
            self._told = news
            for subscriber in list(self._subscribers):
                subscriber()

    def _say(self, statements: Sequence[Statement]) -> None:
        """They leave at once, in one event with whatever follows from them."""
        self._sign(statements)
        self._do_duties(is_acting=True)
        self.refresh()

    def _sign(self, statements: Sequence[Statement]) -> None:
        timer = self.read_clocks()
        self._messages.say([*statements, *(timer.stamps(statements) if timer else ())])

    def _do_duties(self, *, is_acting: bool = False) -> None:
        self._admit(self.facts.seating)
        may_sign = bool(self.secret) and (is_acting or self._is_caught_up(self.room))
        while may_sign and (owed := self._owed()):
            self._sign(owed)
        if (timer := self.read_clocks()) and may_sign:
            self._messages.say(timer.take_duties())
        if not self._is_busy:
            self._begin_slow_work(may_sign)
        if may_sign:
            self._messages.mend()
        unwritten = {each.act.verb for each in self._messages.unwritten}
        # What a dealer says between shuffles can leave with the last of them.
        if unwritten and (is_acting or not self._is_busy or unwritten - {Verb.DECK, Verb.VALUE}):
            self._messages.say(self._holding_seat())
            self._messages.write()

    def _admit(self, seating: Seating) -> None:
        keys = {self.invitation.host, *seating.sitters}
        keys.update(*seatings_given(self.invitation, self._signatures)[:2])
        self._messages.admit(filter(is_key, keys), takes_claims=not seating.is_final)

    def _holding_seat(self) -> list[Statement]:
        facts = self.facts
        is_guest = facts.seat is not None and facts.key not in self.invitation.seats
        is_new = is_guest and facts.seating.is_final and not facts.has_said(Verb.SIT)
        return [sitting(facts.seating.sitters)] if is_new else []

    def _owed(self) -> list[Statement]:
        facts = self.facts
        if not facts.seating.is_final:
            mail_key = self._transport.crypto.public_key(self._deal_secret.mail_secret)
            # Coming to a rematch that was called off would begin it, with a resignation.
            is_inviting = facts.key == self.invitation.inviter
            if is_inviting and (unwelcome := self.hidden & {*facts.seating.sitters} - {facts.key}):
                return [statement(Verb.REMOVE, key) for key in unwelcome]
            is_informed = is_inviting or self._is_caught_up(self.room)
            claim = duties.claim_seat(facts, mail_key) if is_informed else []
            return claim or duties.seat_the_table(facts)
        try:
            owed = duties.show_secret(facts) or duties.give_values(facts) or self._cards_owed(facts)
        except DealFault:
            self._notes[MET_A_FAULT] = ""
            owed = duties.show_secret(self.facts)
        if not owed and facts.has_ended and facts.seat is not None and self._has_whole_end:
            owed = [statement(Verb.DONE, at=facts.head.point)]
        return [each for each in owed if facts.key not in self._signatures.signers(each)]

    @property
    def _has_whole_end(self) -> bool:
        status = self.status
        return status.phase is GamePhase.OVER and (status.is_opened or bool(status.cheats))

    def _cards_owed(self, facts: GameFacts) -> list[Statement]:
        point = facts.head.point
        if not facts.is_in_play or facts.standing.dispute:
            return []
        if (place := duties.place_in_line(facts)) and self._waited_at != point:
            if self._waiting_at != point:
                self._waiting_at = point
                self._later(place * SECONDS_IN_LINE, partial(self._stop_waiting, point))
            return []
        return duties.show_cards(facts, facts.head)

    def _stop_waiting(self, point: str) -> None:
        if point == self._waiting_at:
            self._waited_at = point
            self.refresh()

    # Shuffles and the audit

    def _begin_slow_work(self, may_sign: bool) -> None:
        facts = self.facts
        said = self._signatures.changes if facts.has_ended else ()
        audited = facts.head.point, sum(each.act.verb not in SMALL_TALK for each in said)
        if may_sign and (shuffle := duties.next_shuffle(facts)):
            self._work(shuffle, lambda deck: self._sign([deck]))
        elif (
            facts.deal and facts.has_ended and (not self._findings or self._findings[0] != audited)
        ):

            def keep(findings: Findings) -> None:
                self._findings = audited, findings

            def standing_as(viewer: SeatSecret) -> Standing:
                return facts.referee_for(viewer).judge()

            self._work(Audit(facts.deal, self._signatures, facts.standing, standing_as).run(), keep)

    def _work(self, work: Generator[None, None, Result], done: Callable[[Result], None]) -> None:
        def do_slice() -> None:
            try:
                for _face in range(FACES_IN_A_SLICE):
                    next(work)
            except StopIteration as stop:
                done(stop.value)
            except DealFault:
                self._notes[MET_A_FAULT] = ""
            else:
                self._later(0, do_slice)
                return
            self._is_busy = False
            self.refresh()

        self._is_busy = True
        self._later(0, do_slice)
