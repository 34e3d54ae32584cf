"""A point in an online game's history, and the points that each act leads to."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from flipside.core.contract import CHANCE, State
from flipside.core.errors import IllegalMove
from flipside.online.deal.contract import HIDDEN, Need, SeenGame
from flipside.online.deal.group import DealFault
from flipside.online.deal.joint import JointDeal, SeatSecret
from flipside.online.deal.keys import DealSecret
from flipside.online.statements import Act, Verb, point_after

SHOWN = Act(Verb.SHOWN)
"""Nobody signs this act. It counts once the shares or the openings are there."""


class OpenGame(NamedTuple):
    """A game with nothing to deal, which every seat sees whole."""

    state: State
    moves: tuple[str, ...] = ()
    needs: Sequence[Need] = ()
    pending_move: str | None = None

    def steps(self) -> Sequence[str]:
        return self.moves

    def after_move(self, move: str, card: str | None) -> SeenGame:
        return OpenGame(self.state.play(move), (*self.moves, move))

    def after_showing(self, cards: Sequence[str | None]) -> SeenGame:
        return self


class SignedMove(NamedTuple):
    seat: int
    move: str
    by_person: bool
    before: Position


class Position(NamedTuple):
    point: str
    """The hash of the table and of every act since, take-backs and take-overs included."""
    seen: SeenGame
    moves: tuple[SignedMove, ...] = ()
    """Those that stand."""
    taken_over: frozenset[int] = frozenset()
    timed_out: frozenset[int] = frozenset()
    """Those of them that were claimed on time, and so have lost."""

    @property
    def mover(self) -> int | None:
        """None while cards wait to be shown, and at the end."""
        mover = self.seen.state.mover
        return None if self.seen.needs or mover == CHANCE else mover

    @property
    def is_finished(self) -> bool:
        return self.seen.state.mover is None

    def last_move_of(self, seat: int) -> int | None:
        """Where in `moves` the seat's person last moved."""
        for index in reversed(range(len(self.moves))):
            if self.moves[index].seat == seat and self.moves[index].by_person:
                return index
        return None


def committed_card(move: str, point: str, secret: DealSecret, cards: Sequence[str]) -> str | None:
    """The card that a signed move hides. Its author stores nothing, and finds it again so."""
    words = move.split(" ")
    return next((card for card in cards if HIDDEN + secret.commit(point, card) in words), None)


class Positions:
    """Works each one out once, as one seat sees it. It checks the rules, and not who may act."""

    def __init__(
        self, point: str, state: State, deal: JointDeal | None, viewer: SeatSecret | None
    ) -> None:
        self.first = Position(point, deal.game.begin(state) if deal else OpenGame(state))
        self._deal, self._viewer = deal, viewer
        self._known: dict[tuple[str, Act], Position] = {}

    def after(self, position: Position, act: Act) -> Position | None:
        """None for `SHOWN` while the cards wait. Raises `IllegalMove`."""
        found = self._known.get((position.point, act)) or self._work_out(position, act)
        if found:
            self._known[position.point, act] = found
        return found

    def _work_out(self, position: Position, act: Act) -> Position | None:
        seen, following = position.seen, position._replace(point=point_after(position.point, act))
        if act.verb == Verb.CLAIM:
            following = following._replace(timed_out=position.timed_out | {int(act.detail)})
        if act.verb in (Verb.TAKE_OVER, Verb.CLAIM):
            return following._replace(taken_over=position.taken_over | {int(act.detail)})
        if act.verb == Verb.TAKE_BACK:
            index = position.last_move_of(int(act.detail))
            if index is None:
                return None
            before = position.moves[index].before
            return following._replace(seen=before.seen, moves=before.moves)
        if act == SHOWN:
            assert self._deal
            try:
                cards = self._deal.show(position.point, seen.needs, self._viewer)
                return following._replace(seen=seen.after_showing(cards)) if cards else None
            except DealFault:
                raise IllegalMove("The shares open no card.") from None
        if act.verb == Verb.DEAL_ALONE:
            return following._replace(seen=seen.after_showing(act.detail.split(" ")))
        assert position.mover is not None
        made = SignedMove(position.mover, act.detail, act.verb == Verb.MOVE, position)
        seen = seen.after_move(made.move, self._own_card(made))
        return following._replace(seen=seen, moves=(*position.moves, made))

    def _own_card(self, made: SignedMove) -> str | None:
        viewer = self._viewer
        if not (self._deal and viewer and viewer.seat == made.seat and HIDDEN in made.move):
            return None
        card = committed_card(made.move, made.before.point, viewer.secret, self._deal.game.hideable)
        if card is None:
            raise IllegalMove("The commitment is to no card.")
        return card
