"""Cards in play: the ones that travel and turn over."""

from functools import lru_cache
from typing import Any

from flipside.games.verso.cards import ORANGE, Card
from flipside.markup import Node, h
from flipside.ui.tables.verso.faces import draw_face, turn_sign
from flipside.ui.tables.verso.placement import Placed


def draw_card(card: Card, marks: tuple[str, ...] = (), tag: str = "span", **more: Any) -> Node:
    was = card.back if "vs-turning" in marks else None
    return h(
        f"{tag}.vs-card",
        draw_face(card.face),
        was and draw_face(was),
        turn_sign() if "vs-struck" in marks or "vs-flipped" in marks else None,
        key=card.id,
        classes=marks,
        piece=f"card{card.id}",
        **more,
    )


def grid_place(colour: int, column: int) -> str:
    return f"grid-area:{ORANGE - colour + 1}/{column}"


@lru_cache(maxsize=256)
def draw_placed(placed: Placed) -> Node:
    return draw_card(placed.card, placed.marks, style=grid_place(placed.colour, placed.column))
