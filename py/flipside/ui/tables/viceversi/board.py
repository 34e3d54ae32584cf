"""The board's picture, in layers: discs, any that are in the air, and marks over them."""

from collections.abc import Iterable, Iterator

from flipside.games.viceversi.aids import Preview
from flipside.games.viceversi.events import Kind, Moved
from flipside.games.viceversi.notation import parse_move, square_names
from flipside.games.viceversi.rules import Fault
from flipside.games.viceversi.state import ViceVersiView
from flipside.markup import Child, Node, h
from flipside.ui.tables.contract import Scene
from flipside.ui.tables.viceversi import discs, marks
from flipside.ui.tables.viceversi.choice import (
    Choice,
    DeadEnd,
    FirstEnd,
    PositionFacts,
    Refused,
    loses,
    next_tap,
    survey,
)

COORDINATES = (
    h("div.vv-files", (h("span", file) for file in "abcdefgh"), aria_hidden=True),
    h("div.vv-ranks", (h("span", rank) for rank in "87654321"), aria_hidden=True),
)


def last_move(scene: Scene[ViceVersiView]) -> Moved | None:
    return next((event for event in scene.recent if isinstance(event, Moved)), None)


def suggested_flips(scene: Scene[ViceVersiView]) -> tuple[str, ...]:
    return square_names(parse_move(scene.suggestion or "") or 0)


def framed(*layers: Child, classes: Iterable[str | bool] = ()) -> Node:
    return h("div.vv-board", COORDINATES, h("div.vv-field", layers, classes=classes))


def layer(*children: Child) -> Node:
    return h("svg", children, viewBox="0 0 800 800", aria_hidden=True)


def draw_board(scene: Scene[ViceVersiView], choice: Choice, shown: Kind | None, grid: Node) -> Node:
    """`shown` is the kind of move that the player has asked to see marked."""
    is_preview = isinstance(choice, Preview)
    if isinstance(choice, Preview):
        facts, flips = survey(choice.after), choice.offer.flips
    else:
        facts = survey(scene.view)
        flips = scene.event.flipped if isinstance(scene.event, Moved) and not choice else ()
    # A preview and the move that follows share their elements, so lifted discs simply land.
    lying = discs.in_motion(facts.sides, frozenset(flips)) if flips else discs.at_rest(facts.sides)
    return framed(
        layer(lying, _inlays(facts) if scene.aids else None),
        h("div.vv-air", (discs.coin(square, facts.owner(square)) for square in flips)),
        layer(_marks(scene, choice, shown, facts), _advice(scene, choice)),
        grid,
        classes=[is_preview and "vv-previewing", bool(flips) and "vv-turning"],
    )


def _inlays(facts: PositionFacts) -> Iterator[Node]:
    for seat, groups in enumerate(facts.groups):
        # While every disc stands alone they all tie, and marking them all would say nothing.
        if groups and len(groups[0].squares) > 1:
            yield discs.inlay(facts.largest(seat), seat)


def _marks(
    scene: Scene[ViceVersiView], choice: Choice, shown: Kind | None, facts: PositionFacts
) -> Child:
    if isinstance(choice, Preview):
        enemy = facts.sides[1 - scene.view.seat]
        return loses(choice) and marks.outlined([enemy]), marks.band("chosen", choice.offer.flips)
    if isinstance(choice, FirstEnd):
        onward = _onward(choice, 1 - scene.view.seat) if scene.aids else None
        return onward, marks.band("chosen", [choice.square])
    if isinstance(choice, Refused):
        return _reason(choice, facts) if scene.aids else _crosses(choice.flips)
    if isinstance(choice, DeadEnd):
        return _crosses((choice.square,))
    moved = last_move(scene)
    flipped = moved.flipped if moved else ()
    if scene.view.winners:
        return _triumph(facts, scene.view.winners[0], flipped)
    return (
        h("g.vv-last", (marks.stamp("turned", s, facts.owner(s)) for s in flipped)),
        _on_offer(facts, scene.view.seat, shown)
        if shown and scene.aids and scene.can_move
        else None,
    )


def _on_offer(facts: PositionFacts, seat: int, kind: Kind) -> Node:
    squares = sorted({s for offer in facts.offers if offer.kind == kind for s in offer.flips})
    if kind == "gift":
        return h("g.vv-offers", (marks.stamp("gift", square, seat) for square in squares))
    return h("g.vv-offers", marks.dots(squares, 1 - seat))


def _onward(end: FirstEnd, enemy: int) -> Child:
    barred = (marks.stamp("barred", square, enemy) for square in end.barred)
    return marks.reaches(end.square, end.partners), barred


def _crosses(squares: tuple[str, ...]) -> Child:
    return [marks.stamp("fault", square) for square in squares]


def _reason(refused: Refused, facts: PositionFacts) -> Child:
    fault, _, blamed, groups = refused.refusal
    if not groups:
        return _crosses(blamed)
    lit = frozenset(square for group in groups for square in group)
    if fault is Fault.SPLITS:
        detail: Child = marks.band("tried", refused.flips), marks.numbered(groups, blamed[0])
    else:
        lit, detail = lit.union(blamed), None
    return marks.spotlight(facts.sides, lit), marks.outlined(groups), detail, _crosses(blamed)


def _triumph(facts: PositionFacts, winner: int, flipped: tuple[str, ...]) -> Node:
    group = facts.sides[winner]
    start = min(group.intersection(flipped) or group)
    return h("g.vv-triumph", marks.spotlight(facts.sides, group), marks.veins(group, start))


def _advice(scene: Scene[ViceVersiView], choice: Choice) -> Child:
    flips = suggested_flips(scene)
    square = next_tap(choice, flips)
    if square is None:
        return None
    return marks.band("advised", flips), h("g.vv-pointer", marks.stamp("pointer", square))
