"""Each player's mat: a name, a score, and three rows that make a picture."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from flipside.core.words import whose
from flipside.games.verso import aids, events
from flipside.games.verso.cards import COLOUR_NAMES, COLOURS, NUMBERS
from flipside.games.verso.state import VersoView
from flipside.games.verso.table import SQUARE_SIDE
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.kit.reuse import Reused
from flipside.ui.tables.contract import Scene
from flipside.ui.tables.verso.cards import draw_placed, grid_place
from flipside.ui.tables.verso.staging import Placed, Staging, acting_seat
from flipside.ui.tables.verso.telling import seat_sentence


class Standing(NamedTuple):
    """All that a mat shows, apart from its cards."""

    seat: int
    name: str
    score: int
    square: aids.Square | None
    is_acting: bool
    is_squaring: bool
    callout: Node | None


def draw_own(scene: Scene[VersoView], cards: Child, *, shows_landing: bool) -> Node:
    view = scene.view
    fit = aids.if_kept(view, view.seat) if shows_landing else None
    landing = fit and h("span.vs-landing", style=grid_place(*fit.face[:2]))
    rows = h("div.vs-rows", backdrop(), landing, cards, role="group", aria_label="Your rows")
    return _mat(_standing(scene, view.seat), "vs-own", rows)


class Others:
    """The opponents' mats. A move changes few of them, so the rest are not drawn again."""

    def __init__(self, enlarge: Callable[[int], None]) -> None:
        self._enlarge = enlarge
        self._mats = defaultdict[int, Callable[..., Node]](lambda: Reused(self._draw_mat))

    def draw(self, scene: Scene[VersoView], staging: Staging) -> Node:
        """Clockwise from the viewer's left, so that each sits beside their neighbours."""

        def mat(seat: int) -> Node:
            facts = _standing(scene, seat), staging.cards_of(seat), seat_sentence(scene, seat)
            return self._mats[seat](*facts)

        view, players = scene.view, scene.view.table.players
        seats = [(view.seat + step) % players for step in range(1, players)]
        near = view.table.neighbours(view.seat)
        far = [seat for seat in seats if seat not in near]
        lines = (h("div.vs-line", map(mat, line)) for line in (far, near) if line)
        return h("div.vs-others", lines)

    def _draw_mat(self, standing: Standing, cards: tuple[Placed, ...], words: str) -> Node:
        enlarge = partial(self._enlarge, standing.seat)
        return _mat(
            standing,
            "vs-other",
            h("div.vs-rows", backdrop(), map(draw_placed, cards)),
            h("button.vs-enlarge", type="button", aria_label=f"{words} Enlarge.", on_click=enlarge),
        )


@cache
def backdrop() -> Node:
    """The whole picture, printed faintly on the mat, with a place for each value."""
    places = [h("span", data_value=value) for value in NUMBERS], h("span.vs-joker")
    rows = (
        h(f"div.vs-{COLOUR_NAMES[colour]}", h("i.vs-panorama"), places)
        for colour in reversed(COLOURS)
    )
    return h("div.vs-backdrop", rows)


def _standing(scene: Scene[VersoView], seat: int) -> Standing:
    return Standing(
        seat,
        scene.names[seat],
        scene.view.scores[seat],
        aids.square(scene.view, seat) if scene.aids else None,
        seat == acting_seat(scene),
        isinstance(scene.event, events.Squared) and scene.event.seat == seat,
        _callout(scene, seat),
    )


def _mat(standing: Standing, kind: str, *content: Child) -> Node:
    head = h(
        "div.vs-head",
        h("bdi", standing.name),
        standing.square and square_gauge(standing.square, kind == "vs-own"),
        h("b.vs-score", standing.score, h("span.unseen", " points")),
        aria_hidden=kind != "vs-own" or None,
    )
    marks = standing.is_acting and "vs-acting", standing.is_squaring and "vs-squaring"
    mat = h("div.vs-mat", head, content, standing.callout, classes=marks)
    return h("div.vs-seat", mat, key=standing.seat, classes=[kind], piece=f"mat{standing.seat}")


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
