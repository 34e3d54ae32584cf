"""Who wins a lane, with every step of the working."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple

from flipside.games.sunrise.board import Board, Slot
from flipside.games.sunrise.cards import (
    APIS_CALM,
    APIS_FURY,
    BOOK_DROP,
    CARDS,
    ECLIPSE_GAP,
    Ability,
    Card,
)

# Plague goes first, so the other two count from its zero.
VALUE_CHANGES: dict[Ability, Callable[[int], int]] = {
    Ability.ZERO_VALUE: lambda value: 0,
    Ability.RAISE_VALUE: lambda value: value + 1,
    Ability.LOWER_VALUE: lambda value: value - BOOK_DROP,
}


class Outcome(Enum):
    TIED = "tied"
    ECLIPSED = "eclipsed"
    HIGHER = "higher"
    LOWER = "lower"


class Change(NamedTuple):
    """A card's effect on its lane's value."""

    card: str
    value: int
    """The value once this card has acted."""


class Fighter(NamedTuple):
    slot: Slot
    card: str
    power: int


class Fight(NamedTuple):
    lane: int
    base: int
    """The lane's value before any card changes it."""
    changes: tuple[Change, ...]
    value: int
    fighters: tuple[Fighter, ...]
    totals: tuple[int, int]
    verdict: Outcome
    winner: int | None
    strikes: tuple[str, ...]
    """The cards that each give the winner 1 extra damage to deal."""


def fight(board: Board, lane: int, base: int) -> Fight:
    """How a lane resolves. On a view's board, the cards that it cannot see count for nothing."""
    cards = [(slot, CARDS[p.card], p.silenced) for slot, p in board.cards(lane) if p.card]
    active = {
        card.in_combat: (slot.seat, card.id) for slot, card, silenced in cards if not silenced
    }

    value, changes = base, []
    for ability, change in VALUE_CHANGES.items():
        if ability in active:
            value = change(value)
            changes.append(Change(active[ability][1], value))

    fighters = [Fighter(slot, card.id, power(card, value, quiet)) for slot, card, quiet in cards]
    totals = (_total(fighters, 0), _total(fighters, 1))

    gap = totals[0] - totals[1]
    if gap == 0:
        verdict, winner = Outcome.TIED, None
    elif Ability.BIG_GAP_DRAWS in active and abs(gap) >= ECLIPSE_GAP:
        verdict, winner = Outcome.ECLIPSED, None
    elif Ability.LOWER_WINS in active:
        verdict, winner = Outcome.LOWER, 0 if gap < 0 else 1
    else:
        verdict, winner = Outcome.HIGHER, 0 if gap > 0 else 1

    strikes = []
    if winner is not None:
        for ability, owner in ((Ability.BACKFIRE, 1 - winner), (Ability.POUNCE, winner)):
            if ability in active and active[ability][0] == owner:
                strikes.append(active[ability][1])

    return Fight(
        lane, base, tuple(changes), value, tuple(fighters), totals, verdict, winner, tuple(strikes)
    )


def power(card: Card, value: int, silenced: bool = False) -> int:
    """A card's power in a lane whose final value is `value`."""
    if card.in_combat is Ability.FURY and not silenced and value not in APIS_CALM:
        return APIS_FURY
    return card.power(value)


def _total(fighters: Sequence[Fighter], seat: int) -> int:
    return sum(fighter.power for fighter in fighters if fighter.slot.seat == seat)
