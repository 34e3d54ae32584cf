"""What keeps a seat's result from counting."""

from collections.abc import Iterable
from typing import NamedTuple

UNDO = "undo"
"""An undo crossed a card that had been revealed."""
TAKEBACK = "takeback"
"""Any undo against one computer. It keeps a win out of the rating alone."""
EXCUSED = "excused"
"""A loss with help, from a release that did not count those. It is no help itself."""
HINT = "hint"
"""A hint, or a look at what was to come."""
BRANCH = "branch"
"""The game began from a given position, or with cards that had been seen."""
IMPORTED = "imported"
"""Moves came from a bare record, which cannot vouch for them."""
STAND_INS = "stand-ins"
"""An online deal is not open, so cards that this device has not seen are made up. It is no help."""
SECOND_TRY = "second-try"
"""A daily deal that another device had played too. That try is the day's."""
TIMED_OUT = "timed-out"
"""The seat did not resign, but lost on time. It is no help."""
DISPUTED = "disputed"
"""A claim on time may have been early, so the game counts for nobody."""


class Mark(NamedTuple):
    kind: str
    seat: int | None = None
    """None is every seat. The first release's marks named no seat, so they are read as that."""


def marks_on(seat: int, marks: Iterable[Mark]) -> set[str]:
    return {mark.kind for mark in marks if mark.seat in (seat, None)}


def write_marks(marks: Iterable[Mark]) -> list[str]:
    return sorted(kind if seat is None else f"{kind}@{seat}" for kind, seat in marks)


def read_marks(texts: Iterable[str]) -> frozenset[Mark]:
    parts = (text.partition("@") for text in texts)
    return frozenset(
        Mark(kind, int(seat) if len(seat) == 1 and seat.isdecimal() else None)
        for kind, _at, seat in parts
    )
