"""What is known of a game without replaying it."""

from typing import NamedTuple

from flipside.ui.players.marks import STAND_INS, Mark


class Summary(NamedTuple):
    id: str
    game: str
    seats: tuple[str, ...]
    names: tuple[str, ...]
    updated: int
    """When it was last played, or when it ended."""
    move_count: int
    mover: int | None
    """None once the game is over, by its rules or by resigning."""
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    marks: frozenset[Mark]
    daily: str | None
    """A daily deal's date, if it was begun on that day."""
    numbers: tuple[int, ...] = ()
    resigned: tuple[tuple[int, int], ...] = ()
    """Each seat that resigned, and how many steps had been made."""

    @property
    def has_stand_ins(self) -> bool:
        return Mark(STAND_INS) in self.marks
