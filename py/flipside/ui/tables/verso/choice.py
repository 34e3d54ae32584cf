"""Choosing a bank by tapping cards. Every function picks among banks that the rules listed."""

from collections.abc import Sequence
from typing import NamedTuple

from flipside.games.verso.aids import Bank
from flipside.games.verso.cards import Card


class Choice(NamedTuple):
    cards: frozenset[Card]
    """Some cards of one row."""
    bank: Bank | None
    """What they would bank, if they are a sequence."""

    @property
    def colour(self) -> int:
        return min(self.cards).face.colour


def choice_of(bank: Bank) -> Choice:
    return Choice(frozenset(bank.run.cards), bank)


def banks_of(cards: frozenset[Card], banks: Sequence[Bank]) -> list[Bank]:
    """More than one only where a joker could stand at either end."""
    return [bank for bank in banks if cards == frozenset(bank.run.cards)]


def after_tap(choice: Choice | None, card: Card, banks: Sequence[Bank]) -> Choice | None:
    """The first tap in a row takes the best bank with that card. Later ones add or drop a card."""
    if choice is None or choice.colour != card.face.colour:
        return choice_of(next(bank for bank in banks if card in bank.run.cards))
    cards = choice.cards ^ {card}
    return Choice(cards, next(iter(banks_of(cards, banks)), None)) if cards else None


def with_joker_moved(choice: Choice, banks: Sequence[Bank]) -> Choice | None:
    others = (bank for bank in banks_of(choice.cards, banks) if bank != choice.bank)
    return next(map(choice_of, others), None)


def card_towards(choice: Choice, goal: Bank) -> Card | None:
    """The next card to tap on the way to a bank, or None once the cards are the right ones."""
    wanted = frozenset(goal.run.cards)
    return min(wanted - choice.cards or choice.cards - wanted, default=None)
