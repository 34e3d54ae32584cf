"""A point in an online game's history, and the points that each act leads to."""

from __future__ import annotations

from typing import NamedTuple

from flipside.core.contract import CHANCE, State
from flipside.core.dealer import Dealer
from flipside.core.errors import IllegalMove
from flipside.online.invitation import Invitation
from flipside.online.message import POINT_DIGITS, Act, Verb, point_after


class Turn(NamedTuple):
    seat: int
    move: str
    by_person: bool
    before: State


class Point(NamedTuple):
    name: str
    """The hash of the invitation and of every act since, take-backs and take-overs included."""
    state: State
    turns: tuple[Turn, ...] = ()
    """The moves that stand."""
    taken_over: frozenset[int] = frozenset()

    def last_turn_of(self, seat: int) -> int | None:
        """Where in `turns` the seat's person last moved."""
        for index in reversed(range(len(self.turns))):
            if self.turns[index].seat == seat and self.turns[index].by_person:
                return index
        return None


class Points:
    """Works each point out once. It checks the game's rules, and not who may act."""

    def __init__(self, invitation: Invitation) -> None:
        self.first = Point(invitation.derive("start")[:POINT_DIGITS], invitation.new_match().state)
        self._dealer = Dealer(invitation.seed)
        self._known: dict[tuple[str, Act], Point] = {}

    def after(self, point: Point, act: Act) -> Point | None:
        """Nothing, if the act is against the rules."""
        found = self._known.get((point.name, act)) or self._work_out(point, act)
        if found:
            self._known[point.name, act] = found
        return found

    def _work_out(self, point: Point, act: Act) -> Point | None:
        state, turns = point.state, point.turns
        following = point._replace(name=point_after(point.name, act))
        if act.verb == Verb.TAKE_OVER:
            return following._replace(taken_over=point.taken_over | {int(act.detail)})
        if act.verb == Verb.TAKE_BACK:
            index = point.last_turn_of(int(act.detail))
            if index is None:
                return None
            return following._replace(state=turns[index].before, turns=turns[:index])
        assert state.mover is not None
        turn = Turn(state.mover, act.detail, act.verb == Verb.MOVE, state)
        try:
            state = state.play(turn.move)
        except IllegalMove:
            return None
        while state.mover == CHANCE:
            state = state.play(self._dealer.deal(state))
        return following._replace(state=state, turns=(*turns, turn))
