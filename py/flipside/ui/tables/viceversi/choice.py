"""A move being put together, one tapped disc at a time."""

from functools import lru_cache
from typing import NamedTuple

from flipside.games.viceversi import aids
from flipside.games.viceversi.aids import Group, Offer, Preview
from flipside.games.viceversi.events import Kind
from flipside.games.viceversi.refusals import Objection
from flipside.games.viceversi.state import ViceVersiView
from flipside.ui.tables.viceversi.discs import Sides


class PositionFacts(NamedTuple):
    """The engine's facts about a position, gathered once for all of its drawings."""

    sides: Sides
    groups: tuple[tuple[Group, ...], ...]
    """Each seat's, largest first."""
    offers: tuple[Offer, ...]
    barred: tuple[Offer, ...]

    def owner(self, square: str) -> int:
        return 0 if square in self.sides[0] else 1

    def largest(self, seat: int) -> frozenset[str]:
        return frozenset(s for group in self.groups[seat] if group.largest for s in group.squares)

    def allows(self, kind: Kind) -> bool:
        return any(offer.kind == kind for offer in self.offers)


@lru_cache(maxsize=8)
def survey(view: ViceVersiView) -> PositionFacts:
    groups = aids.groups(view, 0), aids.groups(view, 1)
    white, black = (frozenset(s for group in side for s in group.squares) for side in groups)
    return PositionFacts((white, black), groups, aids.offers(view), aids.barred_sandwiches(view))


class FirstEnd(NamedTuple):
    """One end of a sandwich, and where the other could be."""

    square: str
    partners: tuple[str, ...]
    barred: tuple[str, ...]


class Refused(NamedTuple):
    flips: tuple[str, ...]
    refusal: Objection


class DeadEnd(NamedTuple):
    """An enemy disc that is at the end of no line."""

    square: str


Choice = FirstEnd | Preview | Refused | DeadEnd | None


def after_tap(view: ViceVersiView, choice: Choice, square: str) -> Choice:
    facts = survey(view)
    if isinstance(choice, FirstEnd):
        if square == choice.square:
            return None
        for offer in facts.offers + facts.barred:
            # The line says which sandwich is meant just as well as its far end does.
            if choice.square in offer.flips and square in offer.flips + offer.line:
                return _tried(view, offer.flips)
        # A disc that can be given away is a change of mind. Any other was meant as the far end.
        if not any(offer.flips == (square,) for offer in facts.offers):
            return _tried(view, (choice.square, square))
    if not view.made or facts.owner(square) == view.seat:
        return _tried(view, (square,))
    partners, barred = _far_ends(facts.offers, square), _far_ends(facts.barred, square)
    if partners:
        return FirstEnd(square, partners, barred)
    return _tried(view, (square, barred[0])) if barred else DeadEnd(square)


def next_tap(choice: Choice, flips: tuple[str, ...]) -> str | None:
    """The disc to tap on the way to flipping these, or None if only the button is left."""
    if not flips or (isinstance(choice, Preview) and choice.offer.flips == flips):
        return None
    has_first = isinstance(choice, FirstEnd) and choice.square == flips[0]
    return flips[-1] if has_first else flips[0]


def loses(preview: Preview) -> bool:
    return preview.after.winners == (1 - preview.after.seat,)


def _tried(view: ViceVersiView, flips: tuple[str, ...]) -> Preview | Refused:
    step = aids.step_for(*flips)
    refusal = aids.refusal(view, step)
    return Refused(flips, refusal) if refusal else aids.preview(view, step)


def _far_ends(offers: tuple[Offer, ...], end: str) -> tuple[str, ...]:
    return tuple(far for offer in offers if end in offer.flips for far in offer.flips if far != end)
