"""The key to the table's signs: in a word on the tablet, and in full in a sheet and the rules."""

from flipside.core.language import N_, _
from flipside.markup import Node, h
from flipside.ui.tables.sunrise.pieces import art

IN_BRIEF = {
    "ahead": N_("leading"),
    "hit": N_("threatens damage"),
    "unknown": N_("hidden card"),
}
IN_FULL = {
    "value": N_("The lane’s value, shown on its pyramid. Most cards draw their power from it."),
    "ahead": N_("This side is leading in the lane."),
    "hit": N_("This side is leading, and would deal damage by winning the lane."),
    "unknown": N_("A face-down card is not counted in this total."),
    "aim": N_("The card acts on a target as you play it."),
    "combat": N_("The card acts in combat."),
    "hidden": N_("The card has stealth, and goes face down."),
}


def brief_key(signs: set[str | None]) -> Node:
    shown = (h("span", art(sign), _(words)) for sign, words in IN_BRIEF.items() if sign in signs)
    return h("span.ss-key", shown)


def full_key() -> Node:
    return h("ul.ss-signs", [h("li", art(sign), _(words)) for sign, words in IN_FULL.items()])
