"""The pile, the discards, and the aids that stand beside them."""

from collections.abc import Callable
from functools import lru_cache

from flipside.core.words import YOU
from flipside.games.verso import aids, events
from flipside.games.verso.cards import Card, Face
from flipside.games.verso.state import VersoView
from flipside.games.verso.table import SQUARE_POINTS
from flipside.ui.kit.markup import Node, h
from flipside.ui.tables.contract import Scene
from flipside.ui.tables.verso.cards import draw_card
from flipside.ui.tables.verso.choice import Choice
from flipside.ui.tables.verso.faces import draw_face
from flipside.ui.tables.verso.telling import fit_words, pile_sentence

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
        h("span.vs-left", f"{table.pile} left") if scene.aids and table.pile else None,
        role="img",
        aria_label=pile_sentence(scene),
    )


@lru_cache(maxsize=4)
def draw_discards(cards: tuple[Card, ...]) -> Node:
    return h(
        "div.vs-discards",
        h("div", (draw_card(card, style=f"rotate:{card.id % 5 * 4 - 8}deg") for card in cards)),
        "Discards",
        aria_hidden=True,
    )


def draw_odds(scene: Scene[VersoView], explain: Callable[[], None]) -> Node:
    """What may be under the top card, and what each would do for whoever is to move."""
    view, table = scene.view, scene.view.table
    if not table.pile:
        words = "The game is over." if view.mover is None else "One last bank, with no flips."
        return h("p.vs-notice", h("b", "The pile is empty"), words)
    if not scene.aids:
        return h("p.vs-notice", "Keep this side, or flip and take the other.")
    top, turned_up = table.top, None
    if top and top.back:
        # While the card turns over, its odds stay, to show which of them came up.
        top, turned_up = Card(top.id, top.back), top.face
        view = VersoView(view.seat, table._replace(top=top))
    fits = () if table.rival_waits else flips_for(view, table.turn)
    chance = {0: "", 1: ", for certain"}.get(len(fits), f", 1 in {len(fits)} each")
    return h(
        "button.vs-odds",
        h("span", f"Underneath{chance}"),
        h("span.unseen", f": {'; '.join(map(fit_words, fits))}"),
        h(
            "span.vs-backs",
            (_back(fit, turned_up) for fit in fits),
            key=top,
            style=f"--count:{len(fits) or 1}",
            aria_hidden=True,
        ),
        type="button",
        on_click=explain,
    )


def _back(fit: aids.Fit, turned_up: Face | None) -> Node:
    gain = (fit.run.points if fit.run else 0) + SQUARE_POINTS * fit.square
    tag = h("span.vs-gain", f"+{gain}") if gain else None
    marks = "vs-lost" * fit.duplicate, "vs-missed" * (turned_up not in (None, fit.face))
    return h("span.vs-card", draw_face(fit.face), tag, classes=marks)


def draw_preview(scene: Scene[VersoView], choice: Choice) -> Node:
    """What the chosen cards would do. `telling` speaks the same."""
    bank = choice.bank
    if bank is None:
        return h("p.vs-notice", h("b", "Not a sequence yet"), "Tap cards to add or drop them.")
    square = " + square" if bank.square and scene.aids else ""
    title = h("b", bank.run.name.capitalize().replace("joker", "J"), square)
    if not scene.aids:
        return h("p.vs-notice", title, "Tap cards to add or drop them.")
    lost = " and ".join(card.face.name.split()[1] for card in bank.run.discarded)
    flips = (
        h(
            "span",
            h("bdi", scene.names[seat]),
            f" flip{'s' * (scene.names[seat] != YOU)} the {_short_name(card, bank)}",
        )
        for seat, card in bank.flips
    )
    return h("p.vs-notice", title, h("span", f"Discards the {lost}"), flips)


def _short_name(card: Card, bank: aids.Bank) -> str:
    """The colour goes without saying, unless the solo rival strikes another row."""
    return card.face.symbol if card.face.colour == bank.run.colour else card.face.name
