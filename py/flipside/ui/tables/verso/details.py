"""Dialogs with what has no room on the table."""

from collections.abc import Iterator

from flipside.core.language import _
from flipside.core.words import listed, percent
from flipside.games.verso import aids
from flipside.games.verso.cards import COLOURS
from flipside.games.verso.state import VersoView
from flipside.markup import Node, h
from flipside.ui.tables.contract import Scene
from flipside.ui.tables.verso.cards import grid_place
from flipside.ui.tables.verso.faces import draw_face, face_words, still_card, strip, turn_sign
from flipside.ui.tables.verso.seats import backdrop
from flipside.ui.tables.verso.telling import fit_words, seat_sentence


def enlarged(scene: Scene[VersoView], seat: int) -> Iterator[Node]:
    view, table = scene.view, scene.view.table
    cards = (
        h("span.vs-card", draw_face(card.face), style=grid_place(*card.face[:2]))
        for row in table.rows[seat]
        for card in row
    )
    rows = h("div.vs-rows", backdrop(), cards)
    yield h("div.vs-enlarged", rows, role="img", aria_label=seat_sentence(scene, seat))
    if scene.is_onlooker:
        return
    if seat in table.neighbours(view.seat):
        yield h("p", _("Your neighbour: your banks flip their cards, and theirs flip yours."))
    elif seat != view.seat:
        yield h("p", _("Not your neighbour: neither of you can flip the other’s cards."))
    if scene.aids:
        for run in filter(None, aids.best_runs(view, seat)):
            yield h("p", _("Could bank {run} for {points}.", run=run.name, points=run.points))
        yield from _at_risk(view, seat)


def undersides(scene: Scene[VersoView]) -> Iterator[Node]:
    view, table = scene.view, scene.view.table
    if table.top and not table.top.back:
        fits = aids.if_flipped(view, table.turn)
        yield h(
            "p", _("The cards seen so far leave these under the {card}.", card=table.top.face.name)
        )
        for fit in fits:
            card = still_card(fit.face, "vs-lost" * fit.duplicate)
            yield h(
                "p.vs-strip.vs-legend",
                card,
                h("b", percent(1 / len(fits))),
                h("span", fit_words(fit)),
            )
    if not scene.is_onlooker:
        yield from _at_risk(view, view.seat)


def _at_risk(view: VersoView, seat: int) -> Iterator[Node]:
    exposed = aids.exposed(view, seat)
    cards = [card for colour in reversed(COLOURS) if (card := exposed[colour])]
    if cards:
        yield h(
            "h3",
            _("If your highest cards flip")
            if seat == view.seat
            else _("If their highest cards flip"),
        )
    for card in cards:
        backs = aids.backs_of(view, card)
        label = _(
            "Under the {card}: {backs}",
            card=card.face.name,
            backs=listed([face_words(back) for back in backs], "or"),
        )
        yield strip([still_card(card.face), turn_sign(), *map(still_card, backs)], label)
