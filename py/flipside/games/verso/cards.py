"""The 90 two-sided cards."""

from typing import NamedTuple

from flipside.core.language import N_, _, pgettext

COLOURS = BLUE, GREEN, ORANGE = range(3)
COLOUR_NAMES = ("blue", "green", "orange")
"""For programs. A player reads `colour_name` or `colour_title`."""
COLOUR_LETTERS = "BGO"
NUMBERS = range(1, 7)
JOKER = 7
"""The joker's value. It only puts the joker at the end of its row."""

# Translators: the name of a card, "blue 3", or of a sequence, "blue 3-4-joker". Such names stand
# unchanged in many sentences, so choose a form that needs no declension.
_NUMBERED = (N_("blue {number}"), N_("green {number}"), N_("orange {number}"))
_JOKERS = (N_("blue joker"), N_("green joker"), N_("orange joker"))


def colour_name(colour: int) -> str:
    """For the middle of a sentence."""
    return (pgettext("suit", "blue"), pgettext("suit", "green"), pgettext("suit", "orange"))[colour]


def colour_title(colour: int) -> str:
    """For a heading, or the start of a sentence."""
    return (pgettext("suit", "Blue"), pgettext("suit", "Green"), pgettext("suit", "Orange"))[colour]


def value_name(value: int) -> str:
    return pgettext("card", "joker") if value == JOKER else str(value)


def cards_name(colour: int, *values: int) -> str:
    """A card or a sequence, as players say it: "blue 3", "orange joker", "blue 3-4-joker"."""
    if values == (JOKER,):
        return _(_JOKERS[colour])
    return _(_NUMBERED[colour], number="-".join(map(value_name, values)))


class Face(NamedTuple):
    colour: int
    value: int
    points: int

    @property
    def symbol(self) -> str:
        return "J" if self.value == JOKER else str(self.value)

    @property
    def name(self) -> str:
        return cards_name(self.colour, self.value)

    @property
    def code(self) -> str:
        """As steps, deal keys and views' keys spell it: "B3.1". It never changes."""
        return f"{COLOUR_LETTERS[self.colour]}{self.symbol}.{self.points}"

    def __repr__(self) -> str:
        return self.code


class Card(NamedTuple):
    """A card in play, as everyone knows it."""

    id: int
    """How many cards were dealt before it."""
    face: Face
    back: Face | None = None
    """Known only once the card has been flipped."""


Row = tuple[Card, ...]
"""One player's cards of one colour, by rising value, with any joker last."""

Sides = tuple[Face, Face]
"""A card of the deck: its two faces, the lower colour first."""


def sides(one: Face, other: Face) -> Sides:
    return (one, other) if one < other else (other, one)


def other_side(card: Sides, face: Face) -> Face:
    return card[card[0] == face]


def _number_cards() -> list[Sides]:
    """Each face is paired with the next number in each other colour, for the other points."""
    return [
        sides(Face(colour, number, points), Face(other, number % 6 + 1, 4 - points))
        for colour in COLOURS
        for other in COLOURS
        if other != colour
        for number in NUMBERS
        for points in (1, 3)
    ]


def _joker_cards() -> list[Sides]:
    """Each colour's jokers back the numbers 1 to 6, which alternate between the other colours."""
    cards = []
    for colour in COLOURS:
        for number in NUMBERS:
            other = (colour + (1 if number % 2 else 2)) % 3
            points = 1 if number <= 3 else 3
            cards.append(sides(Face(colour, JOKER, points), Face(other, number, 4 - points)))
    return cards


DECK = tuple(sorted(_number_cards() + _joker_cards()))


def _cards_by_face() -> dict[Face, tuple[Sides, ...]]:
    cards: dict[Face, tuple[Sides, ...]] = {}
    for card in DECK:
        for face in card:
            cards[face] = (*cards.get(face, ()), card)
    return cards


CARDS_WITH = _cards_by_face()
"""The three to five cards that have a face."""
