"""A plate for each player, in their colour, and the count that warns of a draw."""

from flipside.core.language import _, ngettext, pgettext
from flipside.games.viceversi import aids
from flipside.games.viceversi.aids import Group
from flipside.games.viceversi.board import COLOUR_NAMES
from flipside.games.viceversi.state import ViceVersiView
from flipside.markup import Node, h
from flipside.ui.tables.contract import Scene
from flipside.ui.tables.viceversi.board import last_move
from flipside.ui.tables.viceversi.choice import survey
from flipside.ui.tables.viceversi.discs import COLOURS
from flipside.ui.tables.worded import draw_name, emphasised

MOVES_OF_WARNING = 40
CHIP = h("svg.vv-chip", h("circle", r=1), viewBox="-1 -1 2 2", aria_hidden=True)


def draw_plates(scene: Scene[ViceVersiView], previewed: ViceVersiView | None) -> Node:
    after = previewed if previewed and scene.aids else scene.view
    return h("div.vv-plates", _plate(scene, after, 0), _countdown(scene), _plate(scene, after, 1))


def _plate(scene: Scene[ViceVersiView], after: ViceVersiView, seat: int) -> Node:
    now, then = survey(scene.view).groups[seat], survey(after).groups[seat]
    tag = _tag(scene, seat)
    return h(
        "div.vv-plate",
        h("p.vv-name", CHIP, draw_name(scene.names[seat]), tag and h("span.vv-tag.spare", tag)),
        (_tallies(len(now), len(then), has_goal=not scene.is_familiar), _beads(then))
        if scene.aids
        else h("p.vv-tallies", _("One group wins")),
        key=seat,
        classes=[COLOURS[seat], seat in (scene.mover, *scene.view.winners) and "vv-active"],
        role="group",
        aria_label=_(COLOUR_NAMES[seat]),
    )


def _tag(scene: Scene[ViceVersiView], seat: int) -> str:
    moved = last_move(scene)
    if seat in scene.view.winners:
        return pgettext("player", "winner")
    if seat == scene.mover:
        return pgettext("player", "to move")
    has_passed = moved and moved.kind == "pass" and moved.seat == seat
    return pgettext("player", "passed") if has_passed else ""


def _tallies(now: int, then: int, *, has_goal: bool) -> Node:
    was = now != then and h("span.vv-was", now, aria_hidden=True)
    return h(
        "p.vv-tallies",
        h("span.vv-tally", was, emphasised(ngettext("*{n}* group", "*{n}* groups", then))),
        # Translators: beside a count of groups. One group wins.
        has_goal and not was and (" ", h("span.vv-goal", _("goal: 1"))),
    )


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


def _countdown(scene: Scene[ViceVersiView]) -> Node | None:
    left = aids.moves_left(scene.view)
    if left > MOVES_OF_WARNING or scene.mover is None:
        return None
    words = ngettext("Draw in *{n}* move", "Draw in *{n}* moves", left)
    return h("p.vv-countdown", emphasised(words))
