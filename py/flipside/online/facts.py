"""All that one device can work out about a game, from what has been signed."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from flipside.online.audit import MET_A_FAULT, shown_secrets
from flipside.online.deal.contract import SealedFace
from flipside.online.deal.joint import JointDeal, SeatSecret
from flipside.online.invitation import OPEN, Invitation
from flipside.online.referee import Referee
from flipside.online.seating import STAND_IN, Seating
from flipside.online.statements import Signatures, Verb
from flipside.relays.reading import is_key


class SeatedTable(NamedTuple):
    """What lasts for as long as the seating does."""

    seating: Seating
    viewer: SeatSecret | None
    """This device's person, if they have a seat."""
    deal: JointDeal | None
    referee_for: Callable[[SeatSecret | None], Referee]


class GameFacts:
    """They hold until something more is signed."""

    def __init__(
        self, invitation: Invitation, signatures: Signatures, key: str, table: SeatedTable
    ) -> None:
        self.invitation, self.signatures, self.key = invitation, signatures, key
        self.seating, self.viewer, self.deal, self.referee_for = table
        self.seat = self.viewer.seat if self.viewer else None
        self.referee = self.referee_for(self.viewer)
        self.standing = self.referee.judge()
        self.head = self.standing.head

    def has_said(self, verb: Verb) -> bool:
        return bool(self.signatures.said(self.key, verb))

    def seats_that_said(self, verb: Verb, at: str | None = None) -> frozenset[int]:
        return frozenset(
            seat
            for seat, key in self.seating.people.items()
            if any(at in (None, each.point) for each in self.signatures.said(key, verb))
        )

    def level_of(self, seat: int) -> str | None:
        """The level that plays a seat, unless a person does."""
        sitter = self.seating.sitters[seat]
        if sitter == OPEN or seat in self.standing.playing:
            return None
        return STAND_IN if is_key(sitter) else sitter

    @property
    def is_under_way(self) -> bool:
        """With no cards and one seat to fill, whose move is whose is plain from the start."""
        if self.seating.is_final or self.seating.is_cancelled:
            return self.seating.is_final
        seats = self.invitation.seats
        is_plain = seats.count(OPEN) <= 1 and self.invitation.host in seats
        return is_plain and not self.referee.has_chance

    @cached_property
    def is_stopped(self) -> bool:
        """Whether the deal has gone wrong before the end, or is no longer a secret."""
        deal, path = self.deal, self.standing.path
        if not deal or self.standing.is_over:
            return False
        if MET_A_FAULT in deal.notes or deal.double_dealers() or any(r.has_fault for r in path):
            return True
        if self.is_alone:
            return False
        keys = [deal.people[seat] for seat in shown_secrets(deal, self.signatures)]
        points = {each.point for key in keys for each in self.signatures.said(key, Verb.SECRET)}
        return bool(points) and any(ruling.position.point in points for ruling in path)

    @property
    def has_ended(self) -> bool:
        return self.seating.is_final and (self.standing.is_over or self.is_stopped)

    @property
    def is_in_play(self) -> bool:
        return self.is_under_way and not self.standing.is_over and not self.is_stopped

    @property
    def crew(self) -> frozenset[int]:
        """The people whose devices deal, and move for computers."""
        return self.standing.playing or frozenset(self.seating.people)

    @property
    def is_alone(self) -> bool:
        return len(self.standing.playing) < 2

    @property
    def debtors(self) -> frozenset[int]:
        """The people whose clocks run. A computer cannot take a seat that has yet to deal."""
        standing, mover = self.standing, self.head.mover
        is_undealt = self.deal and len(standing.path) == 1 and len(self.seating.sitters) > 2
        if not (self.seating.is_final and self.is_in_play) or standing.dispute or is_undealt:
            return frozenset()
        return standing.playing & ({mover} if mover in standing.playing else self.devices_awaited())

    def devices_awaited(self) -> frozenset[int]:
        """The people whose devices have yet to do what needs no tap."""
        head, deal = self.head, self.deal
        if not self.is_in_play or self.standing.dispute:
            return frozenset()
        if head.mover is not None:
            is_computers = self.level_of(head.mover) is not None
            signed = self.seats_that_said(Verb.COMPUTER, head.point) if is_computers else self.crew
            return self.crew - signed
        if self.is_alone or not deal:
            return self.crew
        is_first = len(self.standing.path) == 1
        if isinstance(need := head.seen.needs[0], SealedFace):
            for dealer in deal.dealers:
                if not deal.passes(dealer, need.deck) or (is_first and deal.unserved(dealer)):
                    return frozenset([dealer])
        # A share that is of no use is as good as none.
        return self.crew & deal.owing(head.point, head.seen.needs) or self.crew - {self.seat}
