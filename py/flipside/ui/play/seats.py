"""Who sits where, and what to call them."""

from collections.abc import Sequence

from flipside.core.words import YOU
from flipside.ui.saves.save import FRIEND, HUMAN

DEFAULT_LEVEL = "casual"
DEFAULT_SEATS = (HUMAN, DEFAULT_LEVEL)


def is_computer(seat: str) -> bool:
    return seat not in (HUMAN, FRIEND)


def humans(seats: Sequence[str]) -> list[int]:
    return [index for index, seat in enumerate(seats) if seat == HUMAN]


def names_of(
    seats: Sequence[str], given: Sequence[str] = (), roles: Sequence[str] = ()
) -> tuple[str, ...]:
    """A name for each seat: the one given, else "You", its role in the game, or its level."""

    def default(index: int) -> str:
        seat = seats[index]
        if seat == HUMAN and seats.count(HUMAN) == 1:
            return YOU
        if seat == HUMAN:
            return roles[index] if roles else f"Player {index + 1}"
        alike = seats.count(seat) > 1
        return f"{seat.title()} {seats[: index + 1].count(seat)}" if alike else seat.title()

    return tuple(
        given[index] if index < len(given) and given[index].strip() else default(index)
        for index in range(len(seats))
    )
