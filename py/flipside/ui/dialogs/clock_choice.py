"""The clocks that a set-up offers. A link may name any other."""

from collections.abc import Callable

from flipside.core.clock import Clock, read_clock
from flipside.core.language import _, ngettext, pgettext
from flipside.core.words import unbroken
from flipside.markup import Child, h
from flipside.ui.kit.widgets import choice

CLOCKS = (Clock(300, 5), Clock(900, 10), Clock(days=1), Clock(days=3))


def clock_choice(chosen: str, pick: Callable[[str], None], *, is_optional: bool = True) -> Child:
    """Its values are those of a link's `clock`, with "" for none."""
    options = {"": pgettext("no clock", "None")} if is_optional else {}
    for each in CLOCKS:
        days = ngettext("{n} day", "{n} days", each.days)
        options[str(each)] = unbroken(days if each.days else _("{n} min", n=each.seconds // 60))
    clock = read_clock(chosen)
    label = _("Clock for online play")
    return choice(label, options, chosen, pick), clock and h("p.small", clock.words)
