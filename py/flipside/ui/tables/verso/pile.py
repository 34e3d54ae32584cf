"""The pile, the discards, and the aids that stand beside them."""

from collections.abc import Callable
from functools import lru_cache

from flipside.core.language import _, ngettext
from flipside.core.words import listed, sentences
from flipside.games.verso import aids, events
from flipside.games.verso.cards import Card, Face
from flipside.games.verso.state import VersoView
from flipside.games.verso.table import SQUARE_POINTS
from flipside.markup import Node, h
from flipside.ui.tables.contract import Scene
from flipside.ui.tables.looking import details_button
from flipside.ui.tables.verso.cards import draw_card
from flipside.ui.tables.verso.choice import Choice
from flipside.ui.tables.verso.faces import still_card
from flipside.ui.tables.verso.telling import fit_words, forced_flip, pile_sentence, value_name
from flipside.ui.tables.worded import cached_by_language

THICKEST_PILE = 4

# Working out the backs is a matching over the whole deck, and a position is drawn many times.
flips_for = lru_cache(maxsize=4)(aids.if_flipped)


def draw_pile(scene: Scene[VersoView]) -> Node:
    table, event = scene.view.table, scene.event
    marks: tuple[str, ...] = ()
    if isinstance(event, events.Shown):
        marks = ("vs-turning",) if event.card.back else ("vs-dealt",)
    beneath = table.pile - bool(table.top)
    return h(
        "div.vs-pile",
        h("span.vs-stack", data_depth=min(beneath, THICKEST_PILE)),
        table.top and draw_card(table.top, marks),
        h("span.vs-left", ngettext("{n} left", "{n} left", table.pile))
        if scene.aids and table.pile
        else None,
        role="img",
        aria_label=pile_sentence(scene),
        data_spot="pile",
    )


@cached_by_language
def draw_discards(cards: tuple[Card, ...]) -> Node:
    return h(
        "div.vs-discards",
        h("div", (draw_card(card, style=f"rotate:{card.id % 5 * 4 - 8}deg") for card in cards)),
        h("span", _("Discards")),
        aria_hidden=True,
    )


def draw_odds(scene: Scene[VersoView], explain: Callable[[], None]) -> Node:
    """What may be under the top card, and what each would do for whoever is to move."""
    view, table = scene.view, scene.view.table
    if not table.pile:
        words = _("The game is over.") if view.mover is None else _("One last bank, with no flips.")
        return h("p.vs-notice", h("b", _("The pile is empty.")), words)
    if not scene.aids:
        return h("p.vs-notice", _("Keep this side, or flip and take the other."))
    top, turned_up = table.top, None
    if top and top.back:
        # While the card turns over, its odds stay, to show which of them came up.
        top, turned_up = Card(top.id, top.back), top.face
        view = VersoView(view.seat, table._replace(top=top))
    fits = () if table.rival_waits else flips_for(view, table.turn)
    return details_button(
        ".vs-odds",
        explain,
        h("span", _("The back is this card") if len(fits) == 1 else _("The back is one of these")),
        h("span.unseen", " ", sentences(map(fit_words, fits))),
        h(
            "span.vs-backs",
            (_back(fit, turned_up) for fit in fits),
            key=top,
            style=f"--count:{len(fits) or 1}",
            aria_hidden=True,
        ),
    )


def _back(fit: aids.Fit, turned_up: Face | None) -> Node:
    gain = (fit.run.points if fit.run else 0) + SQUARE_POINTS * fit.square
    return h(
        "span.vs-back",
        still_card(fit.face),
        h("span.vs-gain", f"+{gain}") if gain else h("span.vs-dud") if fit.duplicate else None,
        classes=[turned_up not in (None, fit.face) and "vs-missed"],
    )


def draw_preview(scene: Scene[VersoView], choice: Choice) -> Node:
    """What the chosen cards would do. `telling` speaks the same."""
    bank, advice = choice.bank, _("Tap cards to add or drop them.")
    if bank is None:
        return h("p.vs-notice", h("b", _("Not a sequence yet")), advice)
    if not scene.aids:
        return h("p.vs-notice", h("b", bank.run.name), advice)
    title = _("{run} + square", run=bank.run.name) if bank.square else bank.run.name
    lost = _("Discards: {cards}.", cards=listed([value_name(card) for card in bank.run.discarded]))
    # The colour goes without saying, unless the solo rival strikes another row.
    flips = (
        forced_flip(
            scene, seat, value_name(card) if card.face.colour == bank.run.colour else card.face.name
        )
        for seat, card in bank.flips
    )
    return h("p.vs-notice", h("b", title), sentences([lost, *flips]))
