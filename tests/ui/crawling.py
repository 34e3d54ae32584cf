"""Finds every screen, dialog and control by tapping, so that a new one needs no new test."""

import re
from collections import deque
from typing import NamedTuple

import flipside
from flipside.core.link import encode
from flipside.ui.shell.links import LASTING, parse
from tests.matches import played

# These links lead to what the taps before them have stored.
STORED = {"save", "review", "library", "notes"}


class Sighting(NamedTuple):
    fragment: str
    dialog: str
    """Its title, if one is open."""
    labels: list[str]
    """Of all that can be tapped, but for the pieces."""


def beginnings(game):
    """Links to what only playing would lead to. Each makes its screen afresh."""
    begun, over = played(game, moves=2), played(game, moves=2)
    over.resign(0)
    seats = ["human" if seat == begun.state.mover else "beginner" for seat in range(begun.players)]
    return [
        f"record={encode(begun)}&view=play&seats={','.join(seats)}",
        f"record={encode(over)}&view=play",
        f"record={encode(over)}&view=replay",
        f"record={encode(begun, sender=1 - begun.state.mover, seats=('human', 'friend'))}",
        f"study={flipside.Study.loads(begun.dumps()).code()}",
    ]


def kind_of(label):
    """Moves and cards, which start with a number or a small letter, are all of one kind."""
    words = re.sub(r"[\W\d]+", " ", label).strip()
    return words if words[:1].isupper() else ""


def screen_of(fragment):
    return next((name for name in parse(fragment) if name not in LASTING), "home")


def outline(seen):
    return screen_of(seen.fragment), kind_of(seen.dialog), [kind_of(label) for label in seen.labels]


def crawl(visitor, links, *, always_afresh):
    """Taps each kind of control once in each place, and returns the kinds that it tapped.

    `visitor.open(link)` and `visitor.tap(index)` each return a `Sighting`. A control is reached
    from its link again: always, or else only when the last tap has led away from it.
    """
    waiting, found, tapped = deque((link, (), link, None) for link in links), set(), set()
    seen = None
    while waiting:
        link, path, origin, found_at = waiting.popleft()
        steps = path[-1:]
        if always_afresh or not path or outline(seen) != found_at:
            seen, steps = visitor.open(link), path
        before = seen
        for kind in steps:
            *_, kinds = outline(seen)
            # A new game is dealt afresh each time, and so may offer something else.
            if kind not in kinds:
                break
            before, seen = seen, visitor.tap(kinds.index(kind))
            tapped.add(kind)
        screen, dialog, kinds = here = outline(seen)
        if screen != screen_of(before.fragment):
            origin = screen
            if not STORED & parse(seen.fragment).keys():
                link, path = seen.fragment[1:], ()
        # A menu belongs to its screen. Any other dialog is the same wherever it opens.
        place = origin * (dialog in ("", "Menu")), dialog
        for kind in kinds:
            if (place, kind) not in found:
                found.add((place, kind))
                waiting.append((link, (*path, kind), origin, here))
    return tapped
