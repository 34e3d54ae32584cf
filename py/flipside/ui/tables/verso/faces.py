"""A card's face, at whatever size its surroundings give it."""

from collections.abc import Iterable
from functools import cache

from flipside.core.language import ngettext
from flipside.games.verso.cards import COLOUR_NAMES, JOKER, Face
from flipside.markup import Child, Node, h


@cache
def draw_face(face: Face) -> Node:
    is_joker = face.value == JOKER
    return h(
        "span.vs-face",
        h("b", classes=[is_joker and "vs-joker"], data_value=None if is_joker else face.value),
        h("i"),
        key=face,
        classes=[f"vs-{COLOUR_NAMES[face.colour]}", face.points > 1 and "vs-rich"],
        data_stretch=face.value,
    )


def face_words(face: Face) -> str:
    return ngettext("{card}, {n} point", "{card}, {n} points", face.points, card=face.name)


def still_card(face: Face, mark: str = "") -> Node:
    """A card that is only an illustration."""
    return h("span.vs-card", draw_face(face), classes=[mark])


def strip(cards: Iterable[Child], label: str) -> Node:
    """Cards side by side, in the rules or a dialog."""
    return h("div.vs-strip", cards, role="img", aria_label=label)


@cache
def turn_sign() -> Node:
    return h("svg.vs-sign", h("use", href="#vs-turn"), viewBox="0 0 24 24", aria_hidden=True)
