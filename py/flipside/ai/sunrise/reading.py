"""How well a story of the round explains the enemy's plays, given how players tend to choose."""

from math import exp, prod
from typing import NamedTuple

from flipside.ai.budget import Budget
from flipside.ai.sunrise import compact, translate
from flipside.ai.sunrise.beliefs import Story
from flipside.ai.sunrise.compact import HAND, Move
from flipside.ai.sunrise.network import EFFORT_PER_OPTION, Judge

Turn = tuple[int, int, Move]
"""The board as the enemy saw it, its mind, and the move that it made."""


class Habits(NamedTuple):
    """How closely one kind of player follows our network."""

    carelessness: tuple[float, ...]
    """In log odds, by its cards in hand: how much worse than its best its move may easily look."""
    whim: float
    """The share of its moves that we put down to reasons we cannot guess."""


LOOSE = Habits((0.25,) * 7, 0.3)
EXACT = Habits((0.3, 0.3, 0.35, 0.3, 0.17, 0.11, 0.05), 0.04)
"""Fitted to the expert's own games. It leaves the network late in a round, where search tells."""

Suspects = dict[Habits, float]
"""How likely the enemy is to be of each kind, before it has played."""
ANYONE: Suspects = {LOOSE: 1.0}
LIKELY_AN_EXPERT: Suspects = {LOOSE: 0.25, EXACT: 0.75}


class Reader:
    def __init__(self, enemy: int, judge: Judge, suspects: Suspects, budget: Budget) -> None:
        self._enemy, self._judge, self._suspects, self._budget = enemy, judge, suspects, budget
        # Stories that differ only in later turns share their earlier ones.
        self._shares: dict[Turn, list[float]] = {}

    def likelihood(self, story: Story) -> float:
        position, factors = story.starts[0], [list(self._suspects.values())]
        for move in story.moves:
            board, seat, mind, _, _ = position
            if seat == self._enemy:
                turn = compact.seen_by(board, seat), mind, move
                if turn not in self._shares:
                    self._shares[turn] = self._shares_of(turn)
                factors.append(self._shares[turn])
            position = compact.play(position, move)
        return sum(map(prod, zip(*factors, strict=True)))

    def _shares_of(self, turn: Turn) -> list[float]:
        """How often each kind of player would have made that move."""
        seen, mind, move = turn
        options = compact.options(seen, self._enemy, mind)
        chances, made = self._judge.chances(options), translate.index_of(options, seen, move)
        self._budget.spend(len(options) * EFFORT_PER_OPTION)
        best, shares = max(chances), []
        for carelessness, whim in self._suspects:
            width = carelessness[(mind & HAND).bit_count()] * best * (1 - best) + 1e-3
            appeal = [exp((chance - best) / width) for chance in chances]
            shares.append((1 - whim) * appeal[made] / sum(appeal) + whim / len(options))
        return shares
