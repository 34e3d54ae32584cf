"""Other cards in Verso: another face on the pile, or another back to a card that was flipped."""

from collections.abc import Iterator, Sequence
from random import Random

from flipside.core.contract import CHANCE
from flipside.core.language import _
from flipside.core.match import Played
from flipside.diagrams.verso import face_words
from flipside.games.verso.cards import (
    CARDS_WITH,
    COLOUR_NAMES,
    JOKER,
    Card,
    Face,
    Sides,
    other_side,
)
from flipside.games.verso.notation import deal_step, deals
from flipside.games.verso.state import VersoState
from flipside.studies.redeal import DealtCard, OtherCard, Redealer, latest_deal


class VersoRedealer(Redealer):
    def draws(self, history: Sequence[Played], names: Sequence[str]) -> list[DealtCard]:
        if not history:
            return []
        deal, state = latest_deal(history), history[-1].beats[-1].state
        assert isinstance(state, VersoState)
        deck = _Deck(history, state)
        found = []
        if deal.start:
            before = history[deal.start - 1].before
            assert isinstance(before, VersoState)
            for was, card in zip(before.table.cards(), deck.cards, strict=False):
                if card.back and not was.back:
                    title = _("{card} turned into {back}", card=card.back.name, back=card.face.name)
                    found.append(DealtCard(title, list(deck.other_backs(card.id, card.back))))
        for card in deck.cards:
            if card == state.table.top or deck.places[card.id] in deal:
                title = _("On the pile: {card}", card=face_words(card.face))
                found.append(DealtCard(title, list(deck.other_faces(card))))
        return found

    def name(self, step: str, others: Sequence[str]) -> str:
        card, face = deals()[step]
        if any(deals()[other][1].name == face.name for other in others):
            return f"{face_words(face)} / {other_side(card, face).name}"
        return face.name


def _other_card(face: Face, changes: dict[int, str]) -> OtherCard:
    sign = f"{'★' if face.value == JOKER else face.value} {'•' * face.points}"
    return OtherCard(face_words(face), changes, sign, COLOUR_NAMES[face.colour])


class _Deck:
    def __init__(self, history: Sequence[Played], state: VersoState) -> None:
        self.places = [at for at, played in enumerate(history) if played.mover == CHANCE]
        """Where in the history each card was dealt."""
        self.cards = state.table.cards()
        self._dealt = state.dealt

    def other_faces(self, card: Card) -> Iterator[OtherCard]:
        for face in sorted(CARDS_WITH, key=lambda face: (face.colour, face.points, face.value)):
            if face != card.face and (change := self._fresh(card.id, face)):
                yield _other_card(face, change)._replace(column=face.value)

    def other_backs(self, card_id: int, face: Face) -> Iterator[OtherCard]:
        for sides in CARDS_WITH[face]:
            changes = self._dealing(card_id, sides, face)
            if sides in self._dealt:
                # For all that anyone has seen, the card that is really this one may be another.
                holder = self.cards[self._dealt.index(sides)]
                if holder.back or not (change := self._fresh(holder.id, holder.face, card_id)):
                    continue
                changes |= change
            yield _other_card(other_side(sides, face), changes)

    def _fresh(self, card_id: int, face: Face, freed: int | None = None) -> dict[int, str]:
        """Deals some card with this face that is not in play, if there is one."""
        taken = {sides for each, sides in enumerate(self._dealt) if each != freed}
        free = [sides for sides in CARDS_WITH[face] if sides not in taken]
        return self._dealing(card_id, Random(card_id).choice(free), face) if free else {}

    def _dealing(self, card_id: int, sides: Sides, face: Face) -> dict[int, str]:
        return {self.places[card_id]: deal_step(sides, face)}


REDEALER = VersoRedealer()
