"""Each player's mat: a name, a score, and three rows that make a picture."""

from collections.abc import Callable
from functools import cache, partial

from flipside.core.words import whose
from flipside.games.verso import aids, events
from flipside.games.verso.cards import COLOUR_NAMES, COLOURS, JOKER, NUMBERS
from flipside.games.verso.state import VersoView
from flipside.games.verso.table import SQUARE_SIDE
from flipside.ui.markup import Child, Node, h
from flipside.ui.tables.contract import Scene
from flipside.ui.tables.verso.cards import draw_placed, grid_place
from flipside.ui.tables.verso.faces import scenery
from flipside.ui.tables.verso.staging import Staging, acting_seat
from flipside.ui.tables.verso.telling import seat_sentence


def draw_own(scene: Scene[VersoView], cards: Child, *, shows_landing: bool) -> Node:
    view = scene.view
    fit = aids.if_kept(view, view.seat) if shows_landing else None
    landing = fit and h("span.vs-landing", style=grid_place(*fit.face[:2]))
    rows = h("div.vs-rows", backdrop(), landing, cards, role="group", aria_label="Your rows")
    return _mat(scene, view.seat, "vs-own", rows)


def draw_others(scene: Scene[VersoView], staging: Staging, enlarge: Callable[[int], None]) -> Node:
    """Clockwise from the viewer's left, so that each sits beside their neighbours."""
    view = scene.view
    players = view.table.players

    def mat(seat: int) -> Node:
        cards = map(draw_placed, staging.cards_of(seat))
        label = f"{seat_sentence(scene, seat)} Enlarge."
        return _mat(
            scene,
            seat,
            "vs-other",
            h("div.vs-rows", backdrop(), cards),
            h(
                "button.vs-enlarge",
                type="button",
                aria_label=label,
                on_click=partial(enlarge, seat),
            ),
        )

    seats = [(view.seat + step) % players for step in range(1, players)]
    near = view.table.neighbours(view.seat)
    far = [seat for seat in seats if seat not in near]
    lines = (h("div.vs-line", map(mat, line)) for line in (far, near) if line)
    return h("div.vs-others", lines)


@cache
def backdrop() -> Node:
    """The whole picture, printed faintly on the mat, with a place for each value."""
    places = [h("span", data_value=value) for value in NUMBERS], h("span.vs-joker")
    rows = (
        h(f"div.vs-{COLOUR_NAMES[colour]}", scenery(colour, 1, JOKER), places)
        for colour in reversed(COLOURS)
    )
    return h("div.vs-backdrop", rows)


def _mat(scene: Scene[VersoView], seat: int, kind: str, *content: Child) -> Node:
    event, is_acting = scene.event, seat == acting_seat(scene)
    is_squaring = isinstance(event, events.Squared) and event.seat == seat
    head = h(
        "div.vs-head",
        h("bdi", scene.names[seat]),
        square_gauge(aids.square(scene.view, seat), kind == "vs-own") if scene.aids else None,
        h("b.vs-score", scene.view.scores[seat], h("span.unseen", " points")),
        aria_hidden=kind != "vs-own" or None,
    )
    return h(
        "div.vs-seat",
        h(
            "div.vs-mat",
            head,
            content,
            _callout(scene, seat),
            classes=[is_acting and "vs-acting", is_squaring and "vs-squaring"],
        ),
        key=seat,
        classes=[kind],
    )


@cache
def square_gauge(square: aids.Square, has_words: bool) -> Node:
    cells = (
        h(
            "i",
            classes=[place < SQUARE_SIDE - square.missing[colour] and f"vs-{COLOUR_NAMES[colour]}"],
        )
        for colour in reversed(COLOURS)
        for place in range(SQUARE_SIDE)
    )
    words = "Square scored" if square.spent else f"{sum(square.missing)} more for the square"
    return h("span.vs-square", words if has_words else None, h("span", cells))


def _callout(scene: Scene[VersoView], seat: int) -> Node | None:
    """Says on the mat itself what is happening to it, and why."""
    event = scene.event
    if getattr(event, "seat", None) != seat:
        return None
    if isinstance(event, events.Banked):
        return _banner("vs-scoring", f"Bank +{event.run.points}")
    if isinstance(event, events.Squared):
        return _banner("vs-scoring", f"Square +{event.points}")
    if isinstance(event, events.Forced) and event.card.back:
        colour = COLOUR_NAMES[event.card.back.colour]
        if event.banker is None:
            return _banner("vs-hit", f"Flipped by the rival's {colour} card")
        banker = h("bdi", whose(scene.names[event.banker]))
        return _banner("vs-hit", h("span", "Flipped by "), banker, f" {colour} bank")
    if isinstance(event, events.Took) and event.duplicate:
        return _banner("", "Duplicate")
    return _banner("", "Pass") if isinstance(event, events.Passed) else None


def _banner(tone: str, *words: Child) -> Node:
    return h("span.vs-callout", words, key=tone, classes=[tone], aria_hidden=True)
