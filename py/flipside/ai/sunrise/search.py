"""Tree search over information sets, guided by the network.

Each walk takes one possible world. Both seats choose by what they can see, so neither finds a plan
that needs the other's cards. A walk stops when each seat has reached an information set that is new
to it, and each seat then learns from the network's opinion of its own.
"""

from math import log, sqrt

from flipside.ai.sunrise import compact
from flipside.ai.sunrise.compact import DRAWN, HAND, Move, Option, World
from flipside.ai.sunrise.network import EFFORT_PER_OPTION, Intuition

EFFORT_PER_PLY = 0.2
# The network is steady early in a round, and misses tactics late. These go by the cards in hand.
CURIOSITY = (0.5, 0.5, 0.42, 0.32, 0.21, 0.14, 0.1)
"""In log odds: how far it may be wrong about a move that has not been tried."""
PRIOR = (0.2, 0.2, 0.5, 1.0, 2.0, 4.0, 8.0)
"""How many walks its opinion is worth."""
FEW_CARDS = 2
"""With no more cards in hand than this, a walk goes on to the end of the round."""
RECENCY = 1.5
"""Above 1, so that later walks, which are better informed, count for more."""
TRACE = 0.7
"""The share of a walk's surprise that is passed back past each of a seat's own turns."""
ENEMY_INSIGHT = 0.4
"""How much most enemies guess about our face-down cards: 0 is nothing, and 1 is all."""


class InformationSet:
    """An information set, with its mover's chances after each option."""

    __slots__ = ("chances", "doubts", "options", "prior", "reach", "tries", "visits")

    def __init__(self, options: list[Option], chances: list[float], cards: int) -> None:
        self.options = options
        self.chances = chances
        self.tries = [0] * len(options)
        self.doubts = [1.0] * len(options)
        self.visits = 0
        best = max(chances)
        self.prior = PRIOR[cards] + RECENCY - 1
        self.reach = CURIOSITY[cards] * (best * (1 - best) + 0.03)

    def pick(self, boldness: float = 1.0) -> int:
        """The option that could turn out best."""
        self.visits += 1
        reach = boldness * self.reach * sqrt(2 * log(self.visits))
        hopes = [
            each + reach * doubt for each, doubt in zip(self.chances, self.doubts, strict=True)
        ]
        return hopes.index(max(hopes))

    def learn(self, index: int, outcome: float) -> None:
        tries = self.tries[index] = self.tries[index] + 1
        self.chances[index] += (outcome - self.chances[index]) * RECENCY / (tries + self.prior)
        self.doubts[index] = (tries + 1) ** -0.5


class Search:
    def __init__(
        self,
        intuition: Intuition,
        seat: int,
        options: list[Option],
        cards: int,
        insight: float = ENEMY_INSIGHT,
    ) -> None:
        self.root = InformationSet(options, intuition.judges[seat].chances(options), cards)
        self.size = 0
        self._intuition = intuition
        self._seat = seat
        self._insight = insight
        self._nodes: tuple[dict[tuple[int, int], InformationSet | Move], ...] = ({}, {})
        """By seat. Where there is no choice, the move stands in for the set."""
        self._guesses: dict[tuple[int, int], float] = {}

    def walk(self, world: World, first: int) -> float:
        """Try one of the root's options in one world. Returns the effort that it took."""
        position = compact.play(world, self.root.options[first][0])
        path = [(self._seat, self.root, first)]
        outcomes = [0.0, 0.0]
        learning = [True, True]
        effort = 0.0
        while position[2] & (HAND | DRAWN):
            board, seat, mind, _, _ = position
            seen = compact.seen_by(board, seat)
            node = self._nodes[seat].get((seen, mind))
            effort += EFFORT_PER_PLY
            if node is None:
                options = compact.options(seen, seat, mind)
                if len(options) == 1:
                    node = self._nodes[seat][seen, mind] = options[0][0]
            if isinstance(node, tuple):
                position = compact.play(position, node)
                continue
            if node is None:
                cards = (mind & HAND).bit_count()
                node = InformationSet(options, self._intuition.judges[seat].chances(options), cards)
                self._nodes[seat][seen, mind] = node
                self.size += 1
                effort += len(options) * EFFORT_PER_OPTION
                if cards > FEW_CARDS:
                    outcomes[seat], learning[seat] = max(node.chances), False
                    if not learning[1 - seat]:
                        break
            index = node.pick()
            if learning[seat]:
                path.append((seat, node, index))
            position = compact.play(position, node.options[index][0])
        else:
            outcomes = self._endings(position)
        self._back_up(path, outcomes)
        return effort + EFFORT_PER_PLY

    def _endings(self, position: World) -> list[float]:
        """What a finished round is worth to each seat."""
        board, seat, mind, other_mind, _ = position
        stakes, enemy = self._intuition.stakes, 1 - self._seat
        worth = stakes.worth(board)
        # Our cards are the same in every world. Told the true result, the enemy would learn them.
        key = compact.seen_by(board, enemy), mind if seat == enemy else other_mind
        if key not in self._guesses:
            self._guesses[key] = stakes.guessed_worth(key[0], enemy, key[1])
        blurred = self._insight * worth + (1 - self._insight) * self._guesses[key]
        return [worth, 1 - blurred] if enemy else [blurred, 1 - worth]

    @staticmethod
    def _back_up(path: list[tuple[int, InformationSet, int]], outcomes: list[float]) -> None:
        for seat, node, index in reversed(path):
            node.learn(index, outcomes[seat])
            best, chosen = max(node.chances), node.chances[index]
            # Earlier moves get neither blame nor credit for an experiment that came after them.
            outcomes[seat] = best + TRACE * (outcomes[seat] - chosen)
            outcomes[1 - seat] -= best - chosen
