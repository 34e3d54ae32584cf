"""A plate for each player, in their colour, and the count that warns of a draw."""

from flipside.games.viceversi import aids
from flipside.games.viceversi.aids import Group
from flipside.games.viceversi.board import COLOUR_NAMES
from flipside.games.viceversi.state import ViceVersiView
from flipside.ui.kit.markup import Node, h
from flipside.ui.tables.contract import Scene
from flipside.ui.tables.viceversi.board import last_move
from flipside.ui.tables.viceversi.choice import survey
from flipside.ui.tables.viceversi.discs import COLOURS
from flipside.ui.tables.viceversi.figures import figure

MOVES_OF_WARNING = 40
CHIPS = figure(["w"]), figure(["b"])


def draw_plates(scene: Scene[ViceVersiView], previewed: ViceVersiView | None) -> Node:
    after = previewed if previewed and scene.aids else scene.view
    return h(
        "div.vv-plates", _plate(scene, after, 0), _countdown(scene.view), _plate(scene, after, 1)
    )


def _plate(scene: Scene[ViceVersiView], after: ViceVersiView, seat: int) -> Node:
    now, then = survey(scene.view).groups[seat], survey(after).groups[seat]
    tag = _tag(scene, seat)
    return h(
        "div.vv-plate",
        h("p.vv-name", CHIPS[seat], h("bdi", scene.names[seat]), tag and h("span.vv-tag", tag)),
        h(
            "p.vv-tallies",
            scene.aids and _tally(len(now), len(then), "group" if len(then) == 1 else "groups"),
            _tally(_largest(now), _largest(then), "in largest"),
        ),
        scene.aids and _beads(then),
        key=seat,
        classes=[COLOURS[seat], seat in (scene.view.mover, *scene.view.winners) and "vv-active"],
        role="group",
        aria_label=COLOUR_NAMES[seat],
    )


def _tag(scene: Scene[ViceVersiView], seat: int) -> str:
    moved = last_move(scene)
    if seat in scene.view.winners:
        return "winner"
    if seat == scene.view.mover:
        return "to move"
    return "passed" if moved and moved.kind == "pass" and moved.seat == seat else ""


def _largest(groups: tuple[Group, ...]) -> int:
    return len(groups[0].squares) if groups else 0


def _tally(now: int, then: int, noun: str) -> Node:
    was = now != then and h("span.vv-was", now, h("span.unseen", " becomes "))
    return h("span.vv-tally", h("span", was, h("b", then)), " ", h("span", noun), " ")


def _beads(groups: tuple[Group, ...]) -> Node:
    """A bead for each group, as long as the group is large. The game is won with a single bead."""
    sizes = [len(group.squares) * 10 for group in groups]
    return h(
        "svg.vv-beads",
        h("path", d="M0 1" + "".join(f"h{size - 4}m4 0" for size in sizes)),
        viewBox=f"0 0 {max(sum(sizes) - 4, 1)} 2",
        preserveAspectRatio="none",
        aria_hidden=True,
    )


def _countdown(view: ViceVersiView) -> Node | None:
    left = aids.moves_left(view)
    if left > MOVES_OF_WARNING or view.mover is None:
        return None
    return h("p.vv-countdown", "Draw in ", h("b", left), h("span.unseen", " moves"))
