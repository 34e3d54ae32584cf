"""Verso's hidden deal: one deck, of which every face is shown to all or to none."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from flipside.core.contract import CHANCE, State
from flipside.core.errors import IllegalMove
from flipside.games.verso.backs import Candidates, refit, sample_deal
from flipside.games.verso.cards import CARDS_WITH, DECK, Face, other_side, sides
from flipside.games.verso.notation import deal_step
from flipside.games.verso.state import VersoState
from flipside.games.verso.table import empty_table
from flipside.online.deal.contract import HiddenDeal, SealedFace, SeenGame

FACES = {face.code: face for face in CARDS_WITH}


class SeenVerso(NamedTuple):
    state: VersoState
    needs: tuple[SealedFace, ...] = ()
    pending_move: str | None = None
    log: tuple[str | Face, ...] = ()
    """Each move, and the face that each card was dealt with."""
    options: tuple[tuple[tuple[Face, Face], ...], ...] = ()
    """For each card dealt, the cards of the deck that have the faces which it has shown."""

    def steps(self) -> list[str]:
        dealt = iter(self.state.dealt)
        return [
            each if isinstance(each, str) else deal_step(next(dealt), each) for each in self.log
        ]

    def after_move(self, move: str, card: str | None) -> SeenVerso:
        """Which cards a move turns over never depends on what is under them."""
        after = self.state.play(move)
        turned = [
            SealedFace(0, 2 * new.id + 1)
            for new in after.table.cards()
            if new.back and len(self.options[new.id]) > 1
        ]
        top = [SealedFace(0, 2 * len(after.dealt))] if after.mover == CHANCE else []
        if turned:
            return self._replace(needs=(*turned, *top), pending_move=move)
        return SeenVerso(after, (*top,), None, (*self.log, move), self.options)

    def after_showing(self, cards: Sequence[str | None]) -> SeenVerso:
        options: Candidates = dict(enumerate(map(list, self.options)))
        lying, top = self.state.table.cards(), None
        try:
            for need, code in zip(self.needs, cards, strict=True):
                face, (card, is_back) = FACES[code or ""], divmod(need.place, 2)
                if is_back:
                    options[card] = [e for e in options[card] if e == sides(lying[card].face, face)]
                else:
                    top, options[card] = face, list(CARDS_WITH[face])
            dealt = refit(self.state.dealt, options)
        except (KeyError, ValueError):
            raise IllegalMove("The deck has no such cards.") from None
        state, log = VersoState(self.state.table, dealt[: len(lying)]), self.log
        if self.pending_move:
            state, log = state.play(self.pending_move), (*log, self.pending_move)
        if top:
            state, log = state.play(deal_step(dealt[-1], top)), (*log, top)
        return SeenVerso(state, (), None, log, tuple(map(tuple, options.values())))


class VersoDeal(HiddenDeal):
    cards = tuple((one.code, other.code) for one, other in DECK)

    def begin(self, state: State) -> SeenGame:
        assert isinstance(state, VersoState)
        return SeenVerso(state, (SealedFace(0, 0),))

    def cards_used(self, players: int) -> int:
        return empty_table(players, ()).pile

    def chance_step(self, state: State, deck: Callable[[int], Sequence[Sequence[str]]]) -> str:
        assert isinstance(state, VersoState)
        face, back = map(FACES.__getitem__, deck(0)[len(state.dealt)])
        return deal_step(sides(face, back), face)

    def improvise(self, seen: SeenGame, rng: Random) -> list[str]:
        assert isinstance(seen, SeenVerso)
        lying, dealt = seen.state.table.cards(), sample_deal(seen.state.table, rng)

        def face(card: int, is_back: int) -> Face:
            if is_back:
                return other_side(dealt[card], lying[card].face)
            return rng.choice(rng.choice([each for each in DECK if each not in dealt]))

        return [face(*divmod(need.place, 2)).code for need in seen.needs]


DEAL = VersoDeal()
