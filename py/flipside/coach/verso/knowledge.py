"""Exact odds, by counting the deals that fit the cards seen."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, Self

from flipside.ai.verso.odds import Backs
from flipside.ai.verso.rows import FACES, face_code
from flipside.games.verso.cards import DECK
from flipside.games.verso.table import VersoTableau

# A set of the deck's cards is a mask, with a bit for each.
_BITS: list[dict[int, int]] = [{} for _ in range(FACES)]
"""By face, then by back."""
for _place, _card in enumerate(DECK):
    _one, _other = map(face_code, _card)
    _BITS[_one][_other] = _BITS[_other][_one] = 1 << _place
_CARDS_WITH = [sum(bits.values()) for bits in _BITS]


class Knowledge(NamedTuple):
    half_seen: tuple[int, ...]
    """The face of each card that has shown only one, sorted."""
    seen: int
    """The cards that have shown both."""

    def after_dealing(self, face: int) -> Self:
        return self._replace(half_seen=tuple(sorted((*self.half_seen, face))))

    def after_flipping(self, face: int, back: int) -> Self:
        return self._replace(half_seen=self._others(face), seen=self.seen | _BITS[face][back])

    def backs(self, face: int) -> Backs:
        """For a half-seen card with this face."""
        return _as_chances(self._free(face, self._others(face)))

    def draws(self) -> Backs:
        """The faces that the next card may show."""
        free = (self._free(face, self.half_seen) for face in range(FACES))
        return _as_chances({face: sum(each.values()) for face, each in enumerate(free)})

    def _others(self, face: int) -> tuple[int, ...]:
        place = self.half_seen.index(face)
        return self.half_seen[:place] + self.half_seen[place + 1 :]

    def _free(self, face: int, rivals: tuple[int, ...]) -> dict[int, float]:
        """For each card with this face, by its back: the chance that no rival is that card."""
        unseen = ~self.seen
        linked = _linked(_CARDS_WITH[face] & unseen, [_CARDS_WITH[f] & unseen for f in rivals])
        return {
            back: _count_deals(_without(linked, bit)) / _count_deals(linked)
            for back, bit in _BITS[face].items()
            if bit & unseen
        }


def knowledge_at(table: VersoTableau) -> Knowledge:
    cards = table.cards()
    half_seen = sorted(face_code(card.face) for card in cards if not card.back)
    seen = sum(_BITS[face_code(card.face)][face_code(card.back)] for card in cards if card.back)
    return Knowledge(tuple(half_seen), seen)


def _linked(start: int, masks: list[int]) -> tuple[int, ...]:
    """The masks that overlap `start`, directly or through one another. No others affect it."""
    linked: list[int] = []
    while touching := [mask for mask in masks if mask & start]:
        masks = [mask for mask in masks if not mask & start]
        linked += touching
        for mask in touching:
            start |= mask
    return tuple(linked)


@lru_cache(20_000)
def _count_deals(masks: tuple[int, ...]) -> int:
    """The ways to pick a different card from each mask."""
    if not masks:
        return 1
    return sum(_count_deals(_without(masks[1:], bit)) for bit in _bits(masks[0]))


def _without(masks: tuple[int, ...], bit: int) -> tuple[int, ...]:
    return tuple([mask & ~bit for mask in masks])


def _bits(mask: int) -> Iterator[int]:
    while mask:
        yield (bit := mask & -mask)
        mask ^= bit


def _as_chances(weights: dict[int, float]) -> Backs:
    total = sum(weights.values())
    return tuple((face, weight / total) for face, weight in weights.items() if weight)
