"""A move in the making: a card, then a lane, then perhaps a target and where it goes."""

from enum import Enum
from typing import NamedTuple, TypeAlias

from flipside.games.sunrise import aids
from flipside.games.sunrise.aids import Offer
from flipside.games.sunrise.board import Slot
from flipside.games.sunrise.state import SunriseView
from flipside.ui.kit.reuse import Reused

_swaps, _offers = Reused(aids.swaps), Reused(aids.offers)


class Command(Enum):
    CONFIRM = "confirm"
    CANCEL = "cancel"
    KEEP = "keep"


Spot: TypeAlias = str | int | Slot | Command
"""Something to tap: a card in the hand, a lane, a slot or a button."""


class Picks(NamedTuple):
    card: str | None = None
    slot: Slot | None = None
    target: Slot | None = None
    to: Slot | None = None

    @property
    def made(self) -> tuple[str | Slot, ...]:
        return tuple(part for part in self if part is not None)


def picks_of(offer: Offer) -> Picks:
    return Picks(offer.card, offer.slot, offer.target, offer.to)


class Draft:
    """The legal moves, narrowed by what has been picked. A part with one answer picks itself."""

    def __init__(self, view: SunriseView, picks: Picks) -> None:
        self.swaps, self.offers = _swaps(view), _offers(view)
        card = view.drawn or picks.card

        left = [offer for offer in self.offers if offer.card == card]
        self.landings = _distinct([offer.slot for offer in left])
        slot = _settled(picks.slot, self.landings)

        left = [offer for offer in left if offer.slot == slot]
        self.targets = _distinct([offer.target for offer in left])
        target = _settled(picks.target, self.targets)

        left = [offer for offer in left if offer.target == target]
        self.destinations = _distinct([offer.to for offer in left])
        to = _settled(picks.to, self.destinations)

        self.picks = Picks(card, slot, target, to)
        self.offer = next((offer for offer in left if offer.to == to), None)
        """The whole play, once nothing is left to pick."""

    @property
    def step(self) -> str | None:
        """The move that confirming would make."""
        if self.offer:
            return self.offer.step
        return self.swaps.get(self.picks.card) if self.picks.card else None

    @property
    def open_slots(self) -> list[Slot]:
        """The empty slots that a tap on a lane stands for. Heka's target has the first claim."""
        return self.destinations or self.landings

    @property
    def awaited(self) -> list[Slot]:
        """The slots among which the player must now choose."""
        if self.offer:
            return []
        if self.picks.slot is None:
            return self.landings
        return self.destinations if self.picks.target else self.targets

    def picking(self, slot: Slot) -> Picks | None:
        """The picks after a tap on a slot, or None if it is no part of any move."""
        card, landing, target, _ = self.picks
        if slot in self.targets:
            return self.picks if slot == target else Picks(card, landing, slot)
        if slot in self.destinations:
            return Picks(card, landing, target, slot)
        if slot == landing:
            return self.picks
        return Picks(card, slot) if slot in self.open_slots else None

    def wanted(self, step: str | None) -> Picks:
        """The picks that make a step."""
        offers = [picks_of(offer) for offer in self.offers if offer.step == step]
        if offers:
            return self.picks if self.picks in offers else offers[0]
        return Picks(next((card for card, swap in self.swaps.items() if swap == step), None))

    def next_towards(self, step: str | None) -> Spot | None:
        """What to tap next, from here, to make a step."""
        if step is not None and step == self.swaps.get(None):
            return Command.KEEP
        wanted = self.wanted(step)
        if wanted.card is None:
            return None
        if wanted.card != self.picks.card:
            return wanted.card
        if wanted.slot != self.picks.slot and self.destinations:
            return Command.CANCEL
        missing = (part for part, mine in zip(wanted, self.picks, strict=True) if part != mine)
        return next(missing, Command.CONFIRM)


def _distinct(slots: list[Slot | None]) -> list[Slot]:
    return [slot for slot in dict.fromkeys(slots) if slot]


def _settled(picked: Slot | None, choices: list[Slot]) -> Slot | None:
    if len(choices) == 1:
        return choices[0]
    return picked if picked in choices else None
