"""In place of opponents: the rival, and the score's way towards the designers' best."""

from flipside.games.verso.aids import DESIGNERS_BEST
from flipside.games.verso.cards import COLOUR_NAMES, Card
from flipside.games.verso.state import VersoView
from flipside.games.verso.table import RIVAL_STRIKES_ON
from flipside.ui.markup import Node, h
from flipside.ui.tables.contract import Scene
from flipside.ui.tables.verso.cards import draw_card
from flipside.ui.tables.verso.telling import RECORD_NOTE


def draw_solo(scene: Scene[VersoView], rivals_card: Card | None) -> Node:
    return h(
        "div.vs-solo",
        h(
            "div.vs-rival",
            h("svg", h("use", href="#vs-rival"), viewBox="0 0 40 40", aria_hidden=True),
            h("p", h("b", "The rival "), _rival_words(rivals_card)),
            h("div", rivals_card and draw_card(rivals_card)),
        ),
        _track(scene.view.scores[0], scene.best) if scene.aids else None,
    )


def _rival_words(card: Card | None) -> str:
    if card is None:
        return f"takes a card after your turn. One worth {RIVAL_STRIKES_ON} flips one of yours."
    if card.face.points == RIVAL_STRIKES_ON:
        colour = COLOUR_NAMES[card.face.colour]
        return f"took a card worth {RIVAL_STRIKES_ON}, which flips your highest {colour}, if any."
    return "took a card worth only 1, so your rows are safe."


def _track(score: int, best: int | None) -> Node:
    def along(points: int) -> str:
        return f"--along:{min(points / DESIGNERS_BEST, 1):.1%}"

    return h(
        "div.vs-record",
        h(
            "p",
            h("b", f"{score} of {DESIGNERS_BEST}"),
            h("span", "No best of yours yet" if best is None else f"Your best: {best}"),
        ),
        h("div.vs-track", h("i", style=along(best)) if best else None, style=along(score)),
        h("small", RECORD_NOTE),
    )
