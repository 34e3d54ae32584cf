"""The strip by the board: the two ways to move, and then the buttons that confirm or cancel one."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from flipside.core.language import N_, _, ngettext, pgettext
from flipside.core.words import listed
from flipside.games.viceversi.aids import Preview
from flipside.games.viceversi.events import Kind
from flipside.games.viceversi.rules import Fault
from flipside.games.viceversi.state import ViceVersiView
from flipside.markup import Child, Node, h
from flipside.ui.kit.widgets import button
from flipside.ui.tables.contract import Scene
from flipside.ui.tables.viceversi import discs, marks
from flipside.ui.tables.viceversi.choice import Choice, DeadEnd, FirstEnd, Refused, loses, survey
from flipside.ui.tables.viceversi.figures import figure
from flipside.ui.tables.worded import cached_by_language

KINDS = {"opening": N_("Opening"), "sandwich": N_("Sandwich"), "gift": N_("Gift")}
NO_SANDWICH, NO_GIFT = N_("Not a sandwich"), N_("Not a gift")
REASONS = {
    Fault.NOT_IN_LINE: (NO_SANDWICH, N_("The ends must share a row or column")),
    Fault.NOTHING_BETWEEN: (NO_SANDWICH, N_("Your discs must lie between the ends")),
    Fault.END_IS_OWN: (NO_SANDWICH, N_("Both ends must be their discs")),
    Fault.LINE_BROKEN: (NO_SANDWICH, N_("Only your discs may lie between the ends")),
    Fault.SPLITS: (N_("No splitting"), N_("Their group would fall into pieces")),
    Fault.GIFT_FROM_LARGEST: (NO_GIFT, N_("It is in your largest group")),
    Fault.GIFT_OUT_OF_REACH: (NO_GIFT, N_("It must touch their largest group")),
}
TAP_THE_ENDS = N_("Tap two black ends"), N_("Tap two white ends")
CONNECTED = N_("White is connected"), N_("Black is connected")


class DockActions(NamedTuple):
    commit: Callable[[str], None]
    cancel: Callable[[], None]
    show: Callable[[Kind], None]
    """Marks every move of a kind on the board, or stops doing so."""


def draw_dock(
    scene: Scene[ViceVersiView], choice: Choice, shown: Kind | None, actions: DockActions
) -> Node:
    def confirm(label: str, step: str) -> Node:
        return button(
            label,
            partial(actions.commit, step),
            kind="primary",
            key="confirm",
            data_confirm=True,
            data_focus=step != "pass",
            data_suggested=step == scene.suggestion,
        )

    view, cancel = scene.view, _("Cancel")
    back = button(
        h("span", cancel), actions.cancel, kind="vv-cancel", glyph="close", aria_label=cancel
    )
    content: Child
    if isinstance(choice, Preview):
        content = back, _forecast(choice, scene.aids), confirm(_verb(choice), choice.offer.step)
    elif isinstance(choice, FirstEnd):
        content = back, _caption(_("Sandwich"), _("Now tap the disc at the other end"))
    elif reason := _reason(choice):
        content = back, _caption(_(reason[0]), _(reason[1]), warns=True)
    elif scene.mover is None:
        content = view.mover is None and _ending(view)
    elif scene.can_move and survey(view).allows("pass"):
        content = (
            _caption(_("No sandwich, no gift"), _("Two passes in a row are a draw")),
            confirm(pgettext("move", "Pass"), "pass"),
        )
    elif not view.made:
        content = _opening()
    else:
        content = [
            _way(kind, legend, kind == shown, actions.show if scene.aids else None)
            for kind, legend in _legends(view.seat, scene.is_familiar).items()
        ]
    return h("div.vv-dock", content)


def _caption(title: str, detail: str, *, warns: bool = False) -> Node:
    return h(
        "span.vv-caption", h("b", title), " ", h("span", detail), classes=[warns and "vv-warning"]
    )


def _reason(choice: Choice) -> tuple[str, str] | None:
    if isinstance(choice, DeadEnd):
        return REASONS[Fault.NOTHING_BETWEEN]
    return REASONS.get(choice.refusal.fault) if isinstance(choice, Refused) else None


def _verb(preview: Preview) -> str:
    if preview.offer.kind == "gift":
        return _("Give anyway") if loses(preview) else pgettext("disc", "Give")
    return _("Flip anyway") if loses(preview) else pgettext("disc", "Flip")


def _forecast(preview: Preview, with_aids: bool) -> Node:
    seat, title = preview.after.seat, _(KINDS[preview.offer.kind])
    if loses(preview):
        return _caption(_("This loses"), _("It joins all their discs"), warns=True)
    if not with_aids:
        return _caption(title, listed(preview.offer.flips))
    if preview.after.winners:
        return _caption(_("This wins"), _("It joins all your discs"))
    now, then = preview.counts_before[seat], preview.counts_after[seat]
    if now == then:
        return _caption(title, ngettext("Still {n} group", "Still {n} groups", now))
    change = ngettext("From {n} group to {after}", "From {n} groups to {after}", now, after=then)
    return _caption(title, change)


def _ending(view: ViceVersiView) -> Node:
    if not view.winners:
        return _caption(_("A draw"), _("Neither side joined up"))
    (winner,) = view.winners
    joined = ngettext("{n} disc in one group", "{n} discs in one group", view.scores[winner])
    return _caption(_(CONNECTED[winner]), joined)


@cached_by_language
def _opening() -> Node:
    return h(
        "div.vv-way",
        figure(["wbw"], marks.band("chosen", ["b8"])),
        _caption(_("Join all your discs to win"), _("White opens by flipping any black disc")),
    )


def _way(kind: Kind, legend: Child, is_shown: bool, show: Callable[[Kind], None] | None) -> Node:
    if show is None:
        return h("div.vv-way", legend)
    return h(
        "button.vv-way",
        legend,
        type="button",
        title=_("Mark these moves on the board"),
        aria_pressed=is_shown,
        data_shows=kind,
        on_click=partial(show, kind),
    )


@cached_by_language
def _legends(seat: int, is_brief: bool) -> dict[Kind, Child]:
    ours, theirs = "wb"[seat], "bw"[seat]
    sandwich = figure([theirs + ours + theirs], marks.dots(["a8", "c8"], 1 - seat))
    gift = figure([ours], marks.stamp("gift", "a8", seat))
    return {
        "sandwich": (sandwich, _caption(_("Sandwich"), "" if is_brief else _(TAP_THE_ENDS[seat]))),
        "gift": (gift, _caption(_("Gift"), "" if is_brief else _("Tap a stray of yours"))),
    }


@cached_by_language
def draw_key() -> Node:
    """What the board's other marks mean, where there is room to say."""
    largest = figure(["ww"], discs.inlay(frozenset({"a8", "b8"}), 0))
    last = figure(["b"], marks.stamp("turned", "a8", 1))
    return h(
        "div.vv-key",
        h("p", largest, _("Largest group")),
        h("p", last, _("Last move")),
        aria_hidden=True,
    )
