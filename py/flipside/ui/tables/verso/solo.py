"""In place of opponents: the rival, and the score's way towards the designers' best."""

from flipside.core.language import _
from flipside.games.verso.aids import DESIGNERS_BEST
from flipside.games.verso.cards import Card
from flipside.games.verso.state import VersoView
from flipside.games.verso.table import RIVAL_STRIKES_ON
from flipside.markup import Node, h
from flipside.ui.tables.contract import Scene
from flipside.ui.tables.verso.cards import draw_card
from flipside.ui.tables.verso.telling import own_best, record_note
from flipside.ui.tables.worded import emphasised


def draw_solo(scene: Scene[VersoView], rivals_card: Card | None) -> Node:
    return h(
        "div.vs-solo",
        h(
            "div.vs-rival",
            _emblem("rival"),
            h("p", emphasised(_rival_words(rivals_card))),
            h("div", rivals_card and draw_card(rivals_card)),
        ),
        (
            _voyage(scene.view.scores[0], scene.best),
            not scene.is_familiar and h("small", record_note()),
        )
        if scene.aids
        else None,
    )


def _rival_words(card: Card | None) -> str:
    if card is None:
        return _("*The rival* takes a card after your turn. One worth 3 flips one of yours.")
    if card.face.points == RIVAL_STRIKES_ON:
        return _("*The rival* took a card worth 3: you flip your highest of that colour, if any.")
    return _("*The rival* took a card worth only 1, so your rows are safe.")


def _voyage(score: int, best: int | None) -> Node:
    """A boat sails past a buoy at the player's best, to a lighthouse at the designers'."""

    def afloat(name: str, points: int) -> Node:
        return _emblem(name, f"--along:{min(points / DESIGNERS_BEST, 1):.2f}")

    return h(
        "div.vs-voyage",
        h(
            "p",
            h("b", _("{score} of {target}", score=score, target=DESIGNERS_BEST)),
            " ",
            own_best(best),
        ),
        afloat("lighthouse", DESIGNERS_BEST),
        afloat("buoy", best) if best else None,
        afloat("boat", score),
    )


def _emblem(name: str, style: str | None = None) -> Node:
    use = h("use", href=f"#vs-{name}")
    return h("svg", use, key=name, viewBox="0 0 40 40", style=style, aria_hidden=True)
