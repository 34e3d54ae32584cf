"""A card's face, at whatever size its surroundings give it."""

from collections.abc import Iterable
from functools import cache

from flipside.core.words import counted
from flipside.games.verso.cards import COLOUR_NAMES, JOKER, Face
from flipside.ui.markup import Child, Node, h

CARD_WIDTH, CARD_HEIGHT = 60, 80
"""In the panoramas' units."""


def scenery(colour: int, first: int, cards: int) -> Node:
    """The stretch of a colour's panorama that lies behind some neighbouring values."""
    return h(
        "svg",
        h("use", href=f"#vs-{COLOUR_NAMES[colour]}"),
        viewBox=f"{(first - 1) * CARD_WIDTH} 0 {cards * CARD_WIDTH} {CARD_HEIGHT}",
        preserveAspectRatio="xMidYMax slice",
        aria_hidden=True,
    )


@cache
def draw_face(face: Face) -> Node:
    is_joker = face.value == JOKER
    return h(
        "span.vs-face",
        scenery(face.colour, face.value, 1),
        h("b", classes=[is_joker and "vs-joker"], data_value=None if is_joker else face.value),
        h("i"),
        key=face,
        classes=[f"vs-{COLOUR_NAMES[face.colour]}", face.points > 1 and "vs-rich"],
    )


def face_words(face: Face) -> str:
    return f"{face.name}, {counted(face.points, 'point')}"


def still_card(face: Face, mark: str = "") -> Node:
    """A card that is only an illustration."""
    return h("span.vs-card", draw_face(face), classes=[mark])


def strip(cards: Iterable[Child], label: str) -> Node:
    """Cards side by side, in the rules or a dialog."""
    return h("div.vs-strip", cards, role="img", aria_label=label)


@cache
def turn_sign() -> Node:
    return h("svg.vs-sign", h("use", href="#vs-turn"), viewBox="0 0 24 24", aria_hidden=True)
