"""Picks between the two forms of a sentence about a seat."""

from collections.abc import Sequence

from flipside.core.language import _
from flipside.core.words import is_reader


def about(names: Sequence[str], seat: int, as_you: str, by_name: str, **values: object) -> str:
    """`as_you` if the seat is the reader's, or else `by_name`, which may hold `{name}`."""
    return _(as_you if is_reader(names, seat) else by_name, name=names[seat], **values)
