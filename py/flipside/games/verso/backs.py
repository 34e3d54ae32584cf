"""What may be under the cards that have shown only one face.

Each face is on only a few cards of the deck, so the backs constrain one another: a way to fill
them all in is a matching between the cards on the table and the cards of the deck.
"""

from functools import lru_cache
from random import Random
from typing import TypeVar

from flipside.games.verso.cards import CARDS_WITH, DECK, Card, Face, Sides, other_side, sides
from flipside.games.verso.table import VersoTableau

SHUFFLES_PER_CARD = 3

Candidates = dict[int, list[Sides]]
"""For the id of each card with an unseen back, the cards of the deck that it could be."""
Candidate = TypeVar("Candidate", Sides, int)
"""A card of the deck, or its place there."""
_PLACES = {card: place for place, card in enumerate(DECK)}


def candidates(table: VersoTableau) -> Candidates:
    """Rules out only the cards that were seen on both sides."""
    cards = table.cards()
    seen = {sides(card.face, card.back) for card in cards if card.back}
    return {
        card.id: [each for each in CARDS_WITH[card.face] if each not in seen]
        for card in cards
        if card.back is None
    }


def possible_backs(table: VersoTableau, card: Card) -> tuple[Face, ...]:
    """The backs that the cards seen so far do not rule out, sorted."""
    if card.back:
        return (card.back,)
    options = candidates(table)
    own = options.pop(card.id)
    others = _match(options)
    return tuple(
        other_side(each, card.face)
        for each in own
        if each not in others or _place(others[each], options, dict(others), {each})
    )


def sample_deal(table: VersoTableau, rng: Random) -> tuple[Sides, ...]:
    """The deck's card for each id, close to uniformly among the deals that fit the table."""
    random = rng.random  # Several times quicker than `choice` and `shuffle`.
    known, unknown = _by_place(table)
    options = {card_id: sorted(own, key=lambda _place: random()) for card_id, own in unknown}
    matching = _match(options)
    dealt = known | {card_id: each for each, card_id in matching.items()}
    hidden = list(options)
    # Lift a card, and let it take any candidate; a card that it displaces does the same. Each
    # such chain is as likely as its reverse, so repeating it evens out the first matching's bias.
    for _ in range(SHUFFLES_PER_CARD * len(hidden)):
        first = hidden[int(random() * len(hidden))]
        del matching[dealt[first]]
        lifted: int | None = first
        while lifted is not None:
            own = options[lifted]
            taken = dealt[lifted] = own[int(random() * len(own))]
            displaced = matching.get(taken)
            matching[taken] = lifted
            lifted = displaced
    return tuple([DECK[dealt[card_id]] for card_id in sorted(dealt)])


@lru_cache(1)  # Samples of one table come in runs.
def _by_place(table: VersoTableau) -> tuple[dict[int, int], list[tuple[int, list[int]]]]:
    """The cards seen on both sides, and the others' candidates. A place is quick to look up."""
    known = {card.id: _PLACES[sides(card.face, card.back)] for card in table.cards() if card.back}
    options = candidates(table).items()
    return known, [(card_id, [_PLACES[each] for each in own]) for card_id, own in options]


def refit(dealt: tuple[Sides, ...], options: Candidates) -> tuple[Sides, ...]:
    """A candidate for every id, with few changes from `dealt`. Raises `ValueError`."""
    kept = {each: card_id for card_id, each in enumerate(dealt) if each in options[card_id]}
    matching = _match(options, kept)
    return tuple(sorted(matching, key=matching.__getitem__))


def _match(
    options: dict[int, list[Candidate]], begun: dict[Candidate, int] | None = None
) -> dict[Candidate, int]:
    matching = dict(begun or {})
    placed = set(matching.values())
    for card_id in options:
        if card_id not in placed and not _place(card_id, options, matching, set()):
            raise ValueError("No deal of the deck fits the cards on this table.")
    return matching


def _place(
    card_id: int,
    options: dict[int, list[Candidate]],
    matching: dict[Candidate, int],
    tried: set[Candidate],
) -> bool:
    """Find the card a candidate, moving others aside along an augmenting path."""
    for each in sorted(options[card_id], key=matching.__contains__):
        if each not in tried:
            tried.add(each)
            if each not in matching or _place(matching[each], options, matching, tried):
                matching[each] = card_id
                return True
    return False
