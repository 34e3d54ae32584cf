"""Steps as text: `top O1.3/B6.1`, `keep`, `flip`, `bank B34J` and `pass`."""

from functools import cache, lru_cache

from flipside.core.typed import tidy
from flipside.games.verso.cards import DECK, Face, Sides, other_side

_WITHOUT_SEPARATORS = str.maketrans("", "", "-,")


def deal_step(card: Sides, face: Face) -> str:
    return f"top {face.code}/{other_side(card, face).code}"


@cache
def deals() -> dict[str, tuple[Sides, Face]]:
    """Each of chance's 180 steps, in sorted order, with its card and the face that shows."""
    return dict(sorted((deal_step(card, face), (card, face)) for card in DECK for face in card))


def deals_without(gone: tuple[Sides, ...]) -> tuple[str, ...]:
    left, steps = deals().copy(), _steps_by_card()
    for card in gone:
        one, other = steps[card]
        del left[one], left[other]
    return tuple(left)


@cache
def _steps_by_card() -> dict[Sides, list[str]]:
    return {card: [deal_step(card, face) for face in card] for card in DECK}


@lru_cache(256)
def spell(typed: str) -> str:
    """The exact spelling of a typed step. A sequence may be typed as "bank b 3-4-j"."""
    packed = tidy(typed).replace(" ", "")
    if packed.startswith("top"):
        return f"top {packed.removeprefix('top').upper()}".rstrip()
    if packed.startswith("bank"):
        cards = packed.removeprefix("bank").translate(_WITHOUT_SEPARATORS)
        for word in ("blue", "green", "orange", "joker"):
            cards = cards.replace(word, word[0])
        return f"bank {cards.upper()}".rstrip()
    return tidy(typed)
