"""Forced wins, proved by exhaustive search. `own` is always the discs of the side to move.

Two passes need no care here: they only repeat a position in which nobody can win.
"""

from collections import defaultdict
from math import inf

from flipside.ai.budget import Budget
from flipside.games.viceversi.board import ALL, Bitboard, connected
from flipside.games.viceversi.moves import legal_moves, winning_moves
from flipside.games.viceversi.notation import Move

EFFORT_PER_WIN_IN_ONE, EFFORT_PER_MOVE_LIST = 0.5, 1.2


class OutOfBudget(Exception):
    """The proof was cut short, so nothing is known."""


class Prover:
    """A ply is one move by either side: a win in three of your own moves takes five plies."""

    def __init__(self, budget: Budget | None = None) -> None:
        self._budget = budget or Budget(effort=inf)
        self._known: dict[tuple[Bitboard, int], bool] = {}
        # A move that settled one position often settles its neighbours, so it is tried first.
        self._successes: defaultdict[int, defaultdict[Move, int]] = defaultdict(
            lambda: defaultdict(int)
        )

    def wins_with(self, own: Bitboard, move: Move, plies: int) -> bool:
        """Whether `move` forces a win within `plies`, itself included."""
        own ^= move
        return connected(own) or (not connected(ALL ^ own) and self.loses(ALL ^ own, plies - 1))

    def loses_with(self, own: Bitboard, move: Move, plies: int) -> bool:
        """Whether `move` lets the enemy force a win within `plies`, itself included."""
        own ^= move
        return not connected(own) and (connected(ALL ^ own) or self.wins(ALL ^ own, plies - 1))

    def wins(self, own: Bitboard, plies: int) -> bool:
        if plies < 1:
            return False
        known = self._known.get((own, plies))
        if known is None:
            known = self._known[own, plies] = self._find_win(own, plies)
        return known

    def loses(self, own: Bitboard, plies: int) -> bool:
        if plies < 1 or self.wins(own, 1):
            return False
        for move in self._ordered_moves(own, plies):
            enemy = ALL ^ own ^ move
            if not connected(enemy) and not self.wins(enemy, plies - 1):
                self._successes[plies][move] += 1
                return False
        return True

    def _find_win(self, own: Bitboard, plies: int) -> bool:
        if plies == 1:
            self._spend(EFFORT_PER_WIN_IN_ONE)
            return bool(winning_moves(own, ALL ^ own))
        if self.wins(own, 1):
            return True
        for move in self._ordered_moves(own, plies):
            enemy = ALL ^ own ^ move
            if not connected(enemy) and self.loses(enemy, plies - 1):
                self._successes[plies][move] += 1
                return True
        return False

    def _ordered_moves(self, own: Bitboard, plies: int) -> list[Move]:
        self._spend(EFFORT_PER_MOVE_LIST)
        moves = legal_moves(own, ALL ^ own)
        return sorted(moves, key=self._successes[plies].__getitem__, reverse=True)

    def _spend(self, effort: float) -> None:
        if not self._budget.spend(effort):
            raise OutOfBudget
