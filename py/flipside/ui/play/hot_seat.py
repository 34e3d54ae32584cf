"""Who may look at the table when people with secret hands share one screen."""

from collections.abc import Callable

from flipside.core.contract import CHANCE
from flipside.core.match import Match
from flipside.ui.kit.icons import icon
from flipside.ui.kit.markup import Node, h
from flipside.ui.kit.widgets import button


def before_new_deal(match: Match) -> int:
    """How many steps both players may watch together: all but a deal that has just been made."""
    steps = len(match.history)
    dealt = 0
    while dealt < steps and match.history[steps - 1 - dealt].mover == CHANCE:
        dealt += 1
    return steps - dealt if dealt > 1 else steps


def last_watched(match: Match, seat: int) -> int:
    """How many steps `seat` has already watched: those up to the end of its own last turn."""
    movers = [played.mover for played in match.history]
    if seat not in movers:
        return 0
    steps = len(movers) - movers[::-1].index(seat)
    # One card drawn belongs to the move; more are a new deal.
    following = movers[steps : steps + 2]
    return steps + (following[:1] == [CHANCE] and following != [CHANCE, CHANCE])


def draw_handover(name: str, lift: Callable[[], None] | None) -> Node:
    is_live = lift is not None
    return h(
        "div.cover.handover",
        icon("people"),
        h("h2", f"Pass the device to {name}"),
        h("p", "The hands stay hidden until then."),
        button(
            f"I am {name}",
            lift,
            kind="primary",
            disabled=not is_live,
            data_handover=is_live,
            data_focus=is_live,
        ),
        role="group",
        aria_label=f"Pass the device to {name}",
    )
