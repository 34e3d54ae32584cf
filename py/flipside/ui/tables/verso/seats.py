"""Each player's mat: a name, a score, and three rows that make a picture."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from typing import NamedTuple

from flipside.core.language import _, ngettext, pgettext
from flipside.core.words import sentences
from flipside.games.verso import aids, events
from flipside.games.verso.cards import COLOUR_LETTERS, COLOUR_NAMES, COLOURS, NUMBERS
from flipside.games.verso.state import VersoView
from flipside.games.verso.table import SQUARE_SIDE
from flipside.markup import Child, Node, h
from flipside.ui.kit.reuse import Reused
from flipside.ui.tables.contract import Scene
from flipside.ui.tables.looking import details_button
from flipside.ui.tables.verso.cards import draw_placed, grid_place
from flipside.ui.tables.verso.placement import CardPlacement, Placed, acting_seat
from flipside.ui.tables.verso.telling import seat_sentence
from flipside.ui.tables.worded import cached_by_language, draw_name


class MatFacts(NamedTuple):
    """All that a mat shows, apart from its cards."""

    seat: int
    name: str
    score: int
    square: aids.Square | None
    is_acting: bool
    is_squaring: bool
    is_familiar: bool
    callout: Node | None


def draw_own(scene: Scene[VersoView], cards: Child, *, shows_landing: bool) -> Node:
    view = scene.view
    fit = aids.if_kept(view, view.seat) if shows_landing else None
    landing = fit and h("span.vs-landing", style=grid_place(*fit.face[:2]))
    rows = h(
        "div.vs-rows", backdrop(view.seat), landing, cards, role="group", aria_label=_("Your rows")
    )
    return _mat(_mat_facts(scene, view.seat), "vs-own", rows)


class Others:
    """The opponents' mats. A move changes few of them, so the rest are not drawn again."""

    def __init__(self, enlarge: Callable[[int], None]) -> None:
        self._enlarge = enlarge
        self._mats = defaultdict[int, Callable[..., Node]](lambda: Reused(self._draw_mat))

    def draw(self, scene: Scene[VersoView], placement: CardPlacement) -> Node:
        """Clockwise from the viewer's left, so that each sits beside their neighbours."""

        def mat(seat: int) -> Node:
            cards, words = placement.cards_of(seat), seat_sentence(scene, seat)
            return self._mats[seat](_mat_facts(scene, seat), cards, words)

        view, players = scene.view, scene.view.table.players
        seats = [(view.seat + step) % players for step in range(1, players)]
        near = view.table.neighbours(view.seat)
        far = [seat for seat in seats if seat not in near]
        lines = _round_the_table(players) if scene.is_onlooker else filter(None, (far, near))
        return h("div.vs-others", (h("div.vs-line", map(mat, line)) for line in lines))

    def _draw_mat(self, facts: MatFacts, cards: tuple[Placed, ...], words: str) -> Node:
        enlarge = partial(self._enlarge, facts.seat)
        return _mat(
            facts,
            "vs-other",
            h("div.vs-rows", backdrop(facts.seat), map(draw_placed, cards)),
            details_button(".vs-enlarge", enlarge, aria_label=sentences([words, _("Enlarge.")])),
        )


def _round_the_table(players: int) -> Iterable[Sequence[int]]:
    """Clockwise down one column and up the other, so that neighbours sit next to each other."""
    if players == 2:
        return [0], [1]
    return (sorted({-row % players, row + 1}, reverse=row > 0) for row in range((players + 1) // 2))


@cache
def backdrop(seat: int | None = None) -> Node:
    """The whole picture, printed faintly on a seat's mat, with a place for each value."""

    def row(colour: int) -> Node:
        spot = None if seat is None else f"{seat}:{COLOUR_LETTERS[colour]}"
        return h(
            f"div.vs-{COLOUR_NAMES[colour]}",
            h("i.vs-panorama"),
            (h("span", data_value=n, data_spot=spot and f"{spot}{n}") for n in NUMBERS),
            h("span.vs-joker", data_spot=spot and f"{spot}J"),
            data_spot=spot,
        )

    return h("div.vs-backdrop", map(row, reversed(COLOURS)))


def _mat_facts(scene: Scene[VersoView], seat: int) -> MatFacts:
    return MatFacts(
        seat,
        scene.names[seat],
        scene.view.scores[seat],
        aids.square(scene.view, seat) if scene.aids and scene.view.mover is not None else None,
        seat == acting_seat(scene),
        isinstance(scene.event, events.Squared) and scene.event.seat == seat,
        scene.is_familiar,
        _callout(scene, seat),
    )


def _mat(facts: MatFacts, kind: str, *content: Child) -> Node:
    head = h(
        "div.vs-head",
        draw_name(facts.name),
        facts.square and square_gauge(facts.square, kind == "vs-own" and not facts.is_familiar),
        h("b.vs-score", facts.score, aria_hidden=True),
        h("span.unseen", ngettext("{n} point", "{n} points", facts.score))
        if kind == "vs-own"
        else None,
        aria_hidden=kind != "vs-own" or None,
    )
    marks = facts.is_acting and "vs-acting", facts.is_squaring and "vs-squaring"
    mat = h("div.vs-mat", head, content, facts.callout, classes=marks)
    return h("div.vs-seat", mat, key=facts.seat, classes=[kind], piece=f"mat{facts.seat}")


@cached_by_language
def square_gauge(square: aids.Square, has_words: bool) -> Node:
    cells = (
        h(
            "i",
            classes=[place < SQUARE_SIDE - square.missing[colour] and f"vs-{COLOUR_NAMES[colour]}"],
        )
        for colour in reversed(COLOURS)
        for place in range(SQUARE_SIDE)
    )
    needed = ngettext("{n} more for the square", "{n} more for the square", sum(square.missing))
    words = _("Square scored") if square.spent else needed
    return h("span.vs-square", has_words and h("em.spare", words), h("span", cells))


def _callout(scene: Scene[VersoView], seat: int) -> Node | None:
    """Says on the mat itself what is happening to it, and why."""
    event = scene.event
    if getattr(event, "seat", None) != seat:
        return None
    if isinstance(event, events.Banked):
        return _banner("vs-scoring", _("Bank +{points}", points=event.run.points))
    if isinstance(event, events.Squared):
        return _banner("vs-scoring", _("Square +{points}", points=event.points))
    if isinstance(event, events.Forced) and event.card.back:
        if event.banker is None:
            return _banner("vs-hit", _("Flipped by the rival"))
        if event.banker == scene.own_seat:
            return _banner("vs-hit", _("Flipped by your bank"))
        return _banner("vs-hit", _("Flipped by {name}", name=scene.names[event.banker]))
    if isinstance(event, events.Took) and event.duplicate:
        return _banner("", _("Duplicate"))
    return _banner("", pgettext("move", "Pass")) if isinstance(event, events.Passed) else None


def _banner(tone: str, words: str) -> Node:
    return h("span.vs-callout", words, key=tone, classes=[tone], aria_hidden=True)
