"""A seat's leaving the game. It is no step: the rules, and `moves()`, know nothing of it."""

from collections.abc import Sequence
from typing import NamedTuple

from flipside.core.contract import State
from flipside.core.language import _
from flipside.core.words import is_reader


class Resignation(NamedTuple):
    seat: int
    step_count: int
    """How many steps had been made, chance's included."""

    def words(self, names: Sequence[str]) -> str:
        if is_reader(names, self.seat):
            return _("You resigned.")
        return _("{name} resigned.", name=names[self.seat])


class TimeOut(Resignation):
    """To the rules and to a record, a loss on time is a resignation."""

    def words(self, names: Sequence[str]) -> str:
        if is_reader(names, self.seat):
            return _("You ran out of time.")
        return _("{name} ran out of time.", name=names[self.seat])


def winners_after(resigned: Sequence[Resignation], state: State) -> tuple[int, ...]:
    """The last seat left wins at once. Otherwise the best of those who stayed win at the end."""
    gone = {resignation.seat for resignation in resigned}
    stayed = [seat for seat in range(len(state.scores)) if seat not in gone]
    if gone and len(stayed) == 1:
        return tuple(stayed)
    if not state.winners or not gone.issuperset(state.winners):
        return tuple(seat for seat in state.winners if seat not in gone)
    best = max(state.scores[seat] for seat in stayed)
    return tuple(seat for seat in stayed if state.scores[seat] == best)
