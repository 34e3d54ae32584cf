"""The strip by the board: the two ways to move, and then the buttons that confirm or cancel one."""

from collections.abc import Callable
from functools import cache, partial

from flipside.core.words import counted
from flipside.games.viceversi.aids import Preview
from flipside.games.viceversi.board import COLOUR_NAMES
from flipside.games.viceversi.rules import Fault
from flipside.games.viceversi.state import ViceVersiView
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.kit.widgets import button
from flipside.ui.tables.contract import Scene
from flipside.ui.tables.viceversi import discs, marks
from flipside.ui.tables.viceversi.choice import Choice, FirstEnd, Refused, loses, survey
from flipside.ui.tables.viceversi.figures import figure

REASONS = {
    Fault.SPLITS: ("No splitting", "Their group would fall into pieces"),
    Fault.GIFT_FROM_LARGEST: ("Not a gift", "It is in your largest group"),
    Fault.GIFT_OUT_OF_REACH: ("Not a gift", "It must touch their largest group"),
}


def draw_dock(
    scene: Scene[ViceVersiView],
    choice: Choice,
    commit: Callable[[str], None],
    cancel: Callable[[], None],
) -> Node:
    def confirm(label: str, step: str) -> Node:
        return button(
            label,
            partial(commit, step),
            kind="primary",
            key="confirm",
            data_confirm=True,
            data_focus=step != "pass",
            data_suggested=step == scene.suggestion,
        )

    view = scene.view
    back = button(h("span", "Cancel"), cancel, kind="vv-cancel", glyph="close", aria_label="Cancel")
    content: Child
    if isinstance(choice, Preview):
        verb = "Give" if choice.offer.kind == "gift" else "Flip"
        label = f"{verb} anyway" if loses(choice) else verb
        content = back, _forecast(choice, scene.aids), confirm(label, choice.offer.step)
    elif isinstance(choice, FirstEnd):
        content = back, _caption("Sandwich", "Now tap the disc at the other end")
    elif isinstance(choice, Refused) and choice.refusal.fault in REASONS:
        content = back, _caption(*REASONS[choice.refusal.fault], warns=True)
    elif view.mover is None:
        content = _ending(view)
    elif scene.can_move and survey(view).must_pass:
        content = (
            _caption("No sandwich, no gift", "Two passes in a row are a draw"),
            confirm("Pass", "pass"),
        )
    else:
        content = _ways(view.seat) if view.made else _opening()
    return h("div.vv-dock", content)


def _caption(title: str, detail: str, *, warns: bool = False) -> Node:
    return h(
        "p.vv-caption", h("b", title), " ", h("span", detail), classes=[warns and "vv-warning"]
    )


def _forecast(preview: Preview, with_aids: bool) -> Node:
    seat, title = preview.after.seat, preview.offer.kind.title()
    if loses(preview):
        return _caption("This loses", f"It joins all of {COLOUR_NAMES[1 - seat]}", warns=True)
    if not with_aids:
        return _caption(title, " and ".join(preview.offer.flips))
    if preview.after.winners:
        return _caption("This wins", "It joins all your discs")
    now, then = preview.counts_before[seat], preview.counts_after[seat]
    return _caption(
        title, f"Still {then} groups" if now == then else f"From {now} groups to {then}"
    )


def _ending(view: ViceVersiView) -> Node:
    if not view.winners:
        return _caption("A draw", "Neither side joined up")
    (winner,) = view.winners
    joined = counted(view.scores[winner], "disc")
    return _caption(f"{COLOUR_NAMES[winner]} is connected", f"{joined} in one group")


def _way(picture: Node, title: str, detail: str) -> Node:
    return h("div.vv-way", picture, _caption(title, detail))


@cache
def _opening() -> Node:
    picture = figure(["wbw"], marks.band("chosen", ["b8"]))
    return _way(picture, "Join all your discs to win", "White opens by flipping any black disc")


@cache
def _ways(seat: int) -> tuple[Node, Node]:
    ours, theirs = "wb"[seat], "bw"[seat]
    sandwich = figure([theirs + ours + theirs], marks.dots(["a8", "c8"], 1 - seat))
    gift = figure([ours], marks.stamp("gift", "a8", seat))
    return (
        _way(sandwich, "Sandwich", f"Tap two {COLOUR_NAMES[1 - seat].lower()} ends"),
        _way(gift, "Gift", "Tap one of yours"),
    )


@cache
def draw_key() -> Node:
    """What the board's other marks mean, where there is room to say."""
    largest = figure(["ww"], discs.inlay(frozenset({"a8", "b8"}), 0))
    last = figure(["b"], marks.stamp("turned", "a8", 1))
    return h(
        "div.vv-key", h("p", largest, "Largest group"), h("p", last, "Last move"), aria_hidden=True
    )
