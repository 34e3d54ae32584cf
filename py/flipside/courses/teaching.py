"""What a chapter says of its idea, and how it shows the idea on the table."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

Pointer = tuple[str] | tuple[str, str]
"""A spot to ring, or the two ends of an arrow."""


class Teaching(NamedTuple):
    """Its words are in English. Its functions are given the solver's views."""

    reason: str
    look: str
    """What the rings and arrows are."""
    rule: str
    slip: str
    """What is true of any move that ignores the idea."""
    limit: str
    """Where the rule stops, or what else it is good to know."""
    pointers: Callable[[Any], Iterable[Pointer]]
    tally: Callable[[Any, str, Any], str]
    """Given a move between two views, a sentence of the figures that the idea goes by."""
