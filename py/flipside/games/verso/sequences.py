"""Sequences: the runs of cards that can be banked."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from flipside.games.verso.cards import COLOUR_LETTERS, JOKER, NUMBERS, Card, Face, Row, cards_name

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


def runs_in(row: Row) -> list[Run]:
    """Every sequence in a row, the parts of longer ones included."""
    return [Run(tuple([row[at] for at in places])) for places in _run_places(_values(row))]


def bank_steps(row: Row) -> list[str]:
    """The `step` of each of those."""
    return _steps(row[0].face.colour, _values(row)) if len(row) > 1 else []


def _values(row: Row) -> tuple[int, ...]:
    return tuple([card.face.value for card in row])


@cache
def _steps(colour: int, values: tuple[int, ...]) -> list[str]:
    return [run.step for run in runs_in(tuple(Card(0, Face(colour, each, 1)) for each in values))]


@cache
def _run_places(values: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Each sequence, as the places of its cards in the row."""

    def extended(
        places: tuple[int, ...], number: int, has_joker: bool
    ) -> Iterator[tuple[int, ...]]:
        if len(places) > 1:
            yield places
        if number in NUMBERS:
            if number in values:
                yield from extended((*places, values.index(number)), number + 1, has_joker)
            if has_joker:
                yield from extended((*places, values.index(JOKER)), number + 1, False)

    return [places for lowest in NUMBERS for places in extended((), lowest, JOKER in values)]
