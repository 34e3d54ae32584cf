"""Sequences: the runs of cards that can be banked."""

from collections.abc import Iterator
from typing import NamedTuple

from flipside.games.verso.cards import COLOUR_LETTERS, JOKER, NUMBERS, Card, Row, cards_name

DISCARDED_BY_A_BANK = 2


class Run(NamedTuple):
    """A sequence: two or more cards in rising order, with any joker in the place that it fills."""

    cards: tuple[Card, ...]

    @property
    def colour(self) -> int:
        return self.cards[0].face.colour

    @property
    def points(self) -> int:
        return sum(card.face.points for card in self.cards)

    @property
    def discarded(self) -> tuple[Card, ...]:
        return self.cards[-DISCARDED_BY_A_BANK:]

    @property
    def step(self) -> str:
        values = "".join(card.face.symbol for card in self.cards)
        return f"bank {COLOUR_LETTERS[self.colour]}{values}"

    @property
    def name(self) -> str:
        return cards_name(self.colour, *(card.face.value for card in self.cards))


def runs_in(row: Row) -> Iterator[Run]:
    """Every sequence in a row, the parts of longer ones included."""
    by_value = {card.face.value: card for card in row}

    def extended(cards: tuple[Card, ...], number: int, joker: Card | None) -> Iterator[Run]:
        if len(cards) > 1:
            yield Run(cards)
        if number in NUMBERS:
            if number in by_value:
                yield from extended((*cards, by_value[number]), number + 1, joker)
            if joker:
                yield from extended((*cards, joker), number + 1, None)

    if len(row) > 1:
        for lowest in NUMBERS:
            yield from extended((), lowest, by_value.get(JOKER))
