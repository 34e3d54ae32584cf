"""How well a story of the round explains the enemy's moves, given how players tend to choose."""

from math import exp, inf, prod
from typing import NamedTuple

from flipside.ai.budget import Budget
from flipside.ai.sunrise import compact, translate
from flipside.ai.sunrise.beliefs import Story
from flipside.ai.sunrise.compact import GOD, HAND, KEEP, NUMBER, TO_EXCHANGE, Move, Option, World
from flipside.ai.sunrise.network import EFFORT_PER_OPTION, Judge
from flipside.ai.sunrise.search import ENEMY_INSIGHT
from flipside.games.sunrise.state import SunriseView
from flipside.games.sunrise.table import Phase

Turn = tuple[int, int, Move]
"""The board as the enemy saw it, its mind, and the move that it made."""
EXCHANGING = 7


class Habits(NamedTuple):
    """How closely one kind of player follows our network."""

    carelessness: tuple[float, ...]
    """In log odds: how much worse than its best its move may easily look.

    It goes by the cards in hand, and then `EXCHANGING`.
    """
    whim: float
    """The share of its moves that we put down to reasons we cannot guess."""


LOOSE = Habits((*(0.25,) * EXCHANGING, inf), 0.3)
EXACT = Habits((0.4, 0.4, 0.45, 0.4, 0.24, 0.15, 0.08, 0.12), 0.04)
"""Fitted to the expert's own games. It leaves the network late in a round, where search tells."""

Suspects = dict[Habits, float]
"""How likely the enemy is to be of each kind, before it has played."""


class Enemy(NamedTuple):
    """Who a search takes the other seat for."""

    suspects: Suspects
    insight: float


ANYONE = Enemy({LOOSE: 1.0}, ENEMY_INSIGHT)
LIKELY_AN_EXPERT = Enemy({LOOSE: 0.25, EXACT: 0.75}, insight=0.9)


class Reader:
    def __init__(self, view: SunriseView, judge: Judge, suspects: Suspects, budget: Budget) -> None:
        """`judge` is the enemy's."""
        self._judge, self._suspects, self.budget = judge, suspects, budget
        self._enemy, table = 1 - view.seat, view.table
        has_exchanged = table.phase is not Phase.EXCHANGE or table.leader == self._enemy
        self._reads_exchange = has_exchanged and EXACT in suspects
        swaps = (each for each in table.discards if each.token is None)
        self._swap = next((each for each in swaps if each.seat == self._enemy), None)
        # Stories that differ only in later turns share their earlier ones.
        self._shares: dict[Turn, list[float]] = {}
        self._opinions: dict[tuple[int, int], tuple[list[Option], list[float]]] = {}

    def likelihood(self, story: Story) -> float:
        position, factors = story.starts[0], [list(self._suspects.values())]
        if self._reads_exchange:
            ways = map(self._shares_of, self._exchanges(position))
            factors.append(list(map(sum, zip(*ways, strict=True))))
        for move in story.moves:
            board, seat, mind, _, _ = position
            if seat == self._enemy:
                factors.append(self._shares_of((compact.seen_by(board, seat), mind, move)))
            position = compact.play(position, move)
        return sum(map(prod, zip(*factors, strict=True)))

    def _exchanges(self, start: World) -> list[Turn]:
        """Each way in which the enemy may have come by its hand. Our own discard is left out."""
        _, first, firsts_mind, other_mind, _ = start
        minds = {first: firsts_mind, 1 - first: other_mind}
        hand = minds[self._enemy] & HAND
        if not self._swap:
            return [(0, compact.before_the_exchange(hand), KEEP)]
        spare = compact.cards_in(compact.unseen_in(minds[1 - self._enemy]) & ~hand)
        return [
            (0, compact.before_the_exchange(hand ^ 1 << drawn | 1 << card), compact.swap_of(card))
            for card in ([NUMBER[self._swap.card]] if self._swap.card else spare)
            for drawn in compact.cards_in(hand ^ 1 << GOD)
        ]

    def _shares_of(self, turn: Turn) -> list[float]:
        """How often each kind of player would have made that move."""
        if turn in self._shares:
            return self._shares[turn]
        seen, mind, move = turn
        options, chances = self._opinions.get((seen, mind)) or self._opinions_at(seen, mind)
        made, best, shares = translate.index_of(options, seen, move), max(chances), []
        stage = EXCHANGING if mind & TO_EXCHANGE else (mind & HAND).bit_count()
        for carelessness, whim in self._suspects:
            width = carelessness[stage] * best * (1 - best) + 1e-3
            appeal = [exp((chance - best) / width) for chance in chances]
            shares.append((1 - whim) * appeal[made] / sum(appeal) + whim / len(options))
        self._shares[turn] = shares
        return shares

    def _opinions_at(self, seen: int, mind: int) -> tuple[list[Option], list[float]]:
        options = compact.options(seen, self._enemy, mind)
        self.budget.spend(len(options) * EFFORT_PER_OPTION)
        opinions = self._opinions[seen, mind] = options, self._judge.chances(options)
        return opinions
