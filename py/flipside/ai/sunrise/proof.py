"""Exact endings: moves that win the game in this round, whatever the hidden cards are."""

from flipside.ai.budget import Budget
from flipside.ai.sunrise import compact
from flipside.ai.sunrise.compact import GOD, NUMBERED, Move, World
from flipside.ai.sunrise.lanes import RoundStart, Stakes, standings

PROVABLE_CARDS = 7
"""With more cards than this in the two hands, a proof takes too long to be worth starting."""
EFFORT_PER_POSITION = 0.4
_AS_SEEN = {number: GOD if card.stealth else number for number, card in NUMBERED.items()}


class OutOfTime(Exception):
    """The budget ran out before the proof was settled."""


class Prover:
    """The seat must choose the same move in all the worlds that it cannot tell apart.

    Its enemy may make any move at all, so nothing depends on what the enemy knows.
    """

    def __init__(self, standing: RoundStart, seat: int, budget: Budget | None = None) -> None:
        self._stakes = Stakes(standing, [0.5] * len(standings()))
        self._seat = seat
        self.budget = budget
        self._known: dict[frozenset[World], bool] = {}

    def wins(self, worlds: list[World], move: Move) -> bool:
        """Whether this move, made in all these worlds, wins by force."""
        return all(map(self._is_won, self.outcomes(worlds, move).values()))

    def outcomes(
        self, worlds: list[World], only: Move | None = None
    ) -> dict[tuple[int, ...], list[World]]:
        """The worlds after that move, or after any move, grouped by their appearance."""
        alike: dict[tuple[int, ...], list[World]] = {}
        for world in worlds:
            for move in [only] if only else _moves_in(world):
                played = compact.play(world, move)
                alike.setdefault(self.appearance(move, played), []).append(played)
        return alike

    def appearance(self, move: Move, world: World) -> tuple[int, ...]:
        """All that the seat learns when that move has led to this world."""
        board, mover, mind, other_mind, _ = world
        own_mind = mind if mover == self._seat else other_mind
        return _AS_SEEN[move[0]], *move[1:], compact.seen_by(board, self._seat), own_mind

    def _is_won(self, worlds: list[World]) -> bool:
        if self.budget and not self.budget.spend(len(worlds) * EFFORT_PER_POSITION):
            raise OutOfTime
        if compact.is_over(worlds[0]):
            return all(self._stakes.worth(world[0]) == 1 - self._seat for world in worlds)
        key = frozenset(worlds)
        if key not in self._known:
            if worlds[0][1] == self._seat:
                self._known[key] = any(self.wins(worlds, move) for move in _moves_in(worlds[0]))
            else:
                self._known[key] = all(map(self._is_won, self.outcomes(worlds).values()))
        return self._known[key]


class SeeingProver(Prover):
    """For a seat that sees every card from its next move on, even those played face down later."""

    def appearance(self, move: Move, world: World) -> tuple[int, ...]:
        return world


def _moves_in(world: World) -> list[Move]:
    board, seat, mind, _, _ = world
    return [option[0] for option in compact.options(compact.seen_by(board, seat), seat, mind)]
