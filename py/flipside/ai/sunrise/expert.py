"""The expert's thinking about one move: read the enemy, search, and try to prove a win."""

from collections.abc import Iterator
from contextlib import suppress
from math import exp, hypot, inf, sqrt
from random import Random

from flipside.ai.budget import Budget
from flipside.ai.contract import Rating
from flipside.ai.sunrise import translate
from flipside.ai.sunrise.beliefs import Beliefs, Reading, every_world
from flipside.ai.sunrise.compact import Option
from flipside.ai.sunrise.network import Intuition, Learned
from flipside.ai.sunrise.proof import PROVABLE_CARDS, OutOfTime, Prover
from flipside.ai.sunrise.reading import ANYONE, Enemy, Reader
from flipside.ai.sunrise.search import Search
from flipside.games.sunrise.state import SunriseView
from flipside.games.sunrise.table import Phase

WALKS_PER_LOOK = 100
"""How often it asks whether the decision is settled."""
MOST_WALKS = 20_000
"""Bounds the tree's memory, however long the expert is given."""
WORTH_PROVING, SHARE_BEFORE_PROOF = 0.85, 0.6
MIXING = 0.012
"""In log odds: moves this close to the best are played too, so that no move gives a card away."""
ROOT_BOLDNESS = 1.5
RATING_BOLDNESS = 3.0
"""How widely the search spreads over the moves, to choose one and to rate them all."""
SOBERING = 1.2
"""A search flatters its own seat. Raised to this power, its chances match self-play's results."""
UNSURENESS = 1.4
"""A longer search moves a rating by about this many times the doubt that steers the search."""
EXCHANGE_SHARE = 0.3
"""Looking ahead adds little to the network's opinion of a swap."""


class Thought:
    def __init__(
        self,
        knowledge: Learned,
        view: SunriseView,
        options: list[Option],
        budget: Budget,
        rng: Random,
        enemy: Enemy = ANYONE,
        reading: Reading | None = None,
    ) -> None:
        """A `reading` that is given takes the place of its own."""
        self._view, self._budget, self._rng = view, budget, rng
        intuition = Intuition(knowledge, translate.standing_of(view.table))
        self._search = Search(intuition, view.seat, options, len(view.hand), enemy.insight)
        self._root = self._search.root
        self._won: set[int] = set()
        self._prover: Prover | None = None
        self._reader = Reader(view, intuition.judges[1 - view.seat], enemy.suspects, budget)
        self._beliefs = Beliefs(view, reading or self._reader.likelihood, budget, rng)

    @property
    def chances(self) -> list[float]:
        """For each option, as far as the search has got."""
        return self._root.chances

    def choose(self) -> int:
        share = EXCHANGE_SHARE if self._view.table.phase is Phase.EXCHANGE else 1
        is_done = self._think(ROOT_BOLDNESS, share * SHARE_BEFORE_PROOF, until_settled=True)
        if (win := next(self._forced_wins(), None)) is not None:
            return win
        if not is_done:
            self._think(ROOT_BOLDNESS, share, until_settled=True)
        chances, tries = self._root.chances, self._root.tries
        trusted = [index for index, count in enumerate(tries) if 4 * count >= max(tries)]
        best = max(chances[index] for index in trusted)
        width = MIXING * max(best * (1 - best), 1e-3)
        weights = [exp((chances[index] - best) / width) for index in trusted]
        return self._rng.choices(trusted, weights)[0]

    def rate(self, budget: Budget) -> list[Rating]:
        """With a new budget, it carries on from where the last call stopped."""
        self._budget = self._reader.budget = budget
        self._beliefs.read_on(budget)
        self._think(RATING_BOLDNESS, SHARE_BEFORE_PROOF, until_settled=False)
        self._won.update(self._forced_wins())
        self._think(RATING_BOLDNESS, 1, until_settled=False)
        # Only a proof gives certainty, so a proved win outranks every other move.
        values = [min(max(chance, 0.0), 0.999) ** SOBERING for chance in self._root.chances]
        errors = [UNSURENESS * self._error(index) for index in range(len(values))]
        for index in self._won:
            values[index], errors[index] = 1.0, 0.0
        best = errors[values.index(max(values))]
        return [
            Rating(value, hypot(error, best)) for value, error in zip(values, errors, strict=True)
        ]

    def _think(self, boldness: float, share: float, *, until_settled: bool) -> bool:
        """Walks until that share of the budget is gone, or says that more walks would not help."""
        root, search, budget = self._root, self._search, self._budget
        size = search.size
        while budget.used < share and root.visits < MOST_WALKS:
            index = root.pick(boldness)
            # Every option meets the same worlds in the same order, so luck favours none of them.
            budget.spend(search.walk(self._beliefs.world(root.tries[index]), index))
            if root.visits % WALKS_PER_LOOK == 0:
                exhausted = search.size == size and root.visits > 3 * WALKS_PER_LOOK
                size = search.size
                if exhausted or (until_settled and self._is_settled()):
                    return True
        return False

    def _is_settled(self) -> bool:
        """Whether no other move is likely to prove better than the favourite by much."""
        chances = self._root.chances
        best = chances.index(max(chances))
        return all(
            chances[best] - chance > hypot(self._error(best), self._error(index))
            for index, chance in enumerate(chances)
            if index != best
        )

    def _error(self, index: int) -> float:
        return self._root.reach * sqrt(self._root.doubts[index])

    def _forced_wins(self) -> Iterator[int]:
        """The options that are proved to win, likeliest first, for as long as the budget lasts."""
        view, chances = self._view, self._root.chances
        if max(chances) < WORTH_PROVING or len(view.hand) + view.enemy_hand_size > PROVABLE_CARDS:
            return
        prover = self._prover = self._prover or Prover(translate.standing_of(view.table), view.seat)
        prover.budget = self._budget
        worlds, worth_trying = every_world(view), WORTH_PROVING
        with suppress(OutOfTime):
            for index in sorted(range(len(chances)), key=lambda index: -chances[index]):
                move = self._root.options[index][0]
                if chances[index] >= worth_trying and (
                    index in self._won or prover.wins(worlds, move)
                ):
                    yield index
                    # The search leaves other wins alone once it has one, so it may underrate them.
                    worth_trying = -inf
