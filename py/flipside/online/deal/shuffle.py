"""The two passes over a deck. A sealed face is the pair (r·G, face + r·key·G)."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import TypeVar

from flipside.online.deal.group import ELEMENT_BYTES, ORDER, RistrettoGroup, scalar, wide_hash

Item = TypeVar("Item")
SEALED_BYTES = 2 * ELEMENT_BYTES


def face_element(group: RistrettoGroup, face: str) -> bytes:
    """Equal faces are one element. To say which card a face is on would give away its back."""
    return group.from_hash(wide_hash("face", face))


def arrange(cards: Sequence[Sequence[Item]], key: int, deck: int) -> list[Sequence[Item]]:
    """Shuffled, and each turned over or not."""
    lots = sorted((wide_hash("place", key, deck, at), at) for at in range(len(cards)))
    return [cards[at][::-1] if lot[-1] & 1 else cards[at] for lot, at in lots]


def first_pass(
    group: RistrettoGroup, cards: Sequence[Sequence[bytes]], key: int, deck: int
) -> Iterator[bytes]:
    for index, face in enumerate(chain(*arrange(cards, key, deck))):
        mask = scalar("mask", key, deck, index)
        yield group.combine(mask) + group.combine(mask * key % ORDER, (1, face))


def second_pass(
    group: RistrettoGroup, cards: Sequence[Sequence[bytes]], key: int, deck: int, first_key: bytes
) -> Iterator[bytes]:
    """Adds this dealer's key to each sealed face, and leaves no trace of which it was."""
    for index, sealed in enumerate(chain(*arrange(cards, key, deck))):
        mask = scalar("mask", key, deck, index)
        left = group.combine(mask, (1, sealed[:ELEMENT_BYTES]))
        yield left + group.combine(0, (1, sealed[ELEMENT_BYTES:]), (key, left), (mask, first_key))
