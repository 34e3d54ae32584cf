"""Best-first search: follow the most promising line, glance at every move at its end, back up.

Lines that transpose share a node. A line that comes back to a position counts as a draw, since it
could go round until the move limit. Nor has a position that the game has already been through
brought any progress, so it is worth less than a draw to the side that searches.

Every value is for the side to move: see `evaluation.py`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import inf, log, sqrt

from flipside.ai.viceversi.evaluation import DRAW, PROVED, WIN, glance
from flipside.ai.viceversi.network import Network
from flipside.games.viceversi.board import ALL, Bitboard, each
from flipside.games.viceversi.moves import legal_moves
from flipside.games.viceversi.notation import PASS, Move
from flipside.games.viceversi.rules import MOVE_LIMIT

CURIOSITY = 0.55
"""How much worse, in log-odds, a little-tried move may look and still be tried."""
CAUTION = 0.3
"""How far a node's value leans from its best move to their average, since the best flatters."""
TRUST = 1.0
"""How many visits the expert's glance at a move is worth. Their errors lean opposite ways."""
IMPATIENCE, MOST_IMPATIENCE = 0.1, 0.5
"""How much less than a draw, for each time that the position has been on the board, and at most."""

EFFORT_PER_STEP, EFFORT_PER_NODE, EFFORT_PER_MOVE = 0.16, 2.4, 0.2
REMEMBERED = 2048
"""Positions whose glances are kept, since the next turn's search meets many of them again.

That saves time but no effort, so a counted search is the same whatever came before it.
"""


class Branch:
    """A move, and what is known of it so far."""

    __slots__ = ("glanced", "is_last", "move", "node", "value", "visits")

    def __init__(self, value: float, move: Move, is_last: bool = False) -> None:
        self.is_last = is_last
        self.value = self.glanced = value
        self.move = move
        self.visits = 0
        self.node: SearchNode | None = None

    @property
    def settled(self) -> bool:
        return self.is_last or abs(self.value) > PROVED or bool(self.node and self.node.settled)

    def sequel(self) -> list[Move]:
        """The play that is expected after it, as far as the search has seen."""
        if self.node is None:
            return []
        best = self.node.best()
        return [best.move, *best.sequel()]


@lru_cache(REMEMBERED)
def _glances(network: Network, own: Bitboard, made: int) -> tuple[list[tuple[float, Move]], bool]:
    """Every move, worst first, and whether neither side has one."""
    enemy = ALL ^ own
    moves = legal_moves(own, enemy) if made else list(each(enemy))
    deadlock = moves == [PASS] and legal_moves(enemy, own) == [PASS]
    values = [DRAW] if deadlock else glance(network, own, made, moves)
    return sorted(zip(values, moves, strict=True)), deadlock


class SearchNode:
    __slots__ = ("is_last", "made", "own", "settled", "tried", "untried", "value", "visits")

    def __init__(self, network: Network, own: Bitboard, made: int) -> None:
        glances, deadlock = _glances(network, own, made)
        self.own = own
        self.made = made
        self.untried = list(glances)
        self.tried: list[Branch] = []
        self.visits = 1
        self.value = self.untried[-1][0]
        self.is_last = deadlock or made + 1 == MOVE_LIMIT
        """Whether the game is a draw unless this turn wins or loses it."""
        self.settled = self.is_last or abs(self.value) > PROVED

    def branches(self) -> list[Branch]:
        return self.tried + [Branch(*glanced, self.is_last) for glanced in reversed(self.untried)]

    def try_all(self) -> list[Branch]:
        self.tried, self.untried = self.branches(), []
        return self.tried

    def best(self) -> Branch:
        untried = [Branch(*glanced) for glanced in self.untried[-1:]]
        return max(self.tried + untried, key=lambda branch: branch.value)

    def most_promising(self, boldness: float = 1) -> Branch:
        bonus = boldness * CURIOSITY * sqrt(log(self.visits + 1))
        best, top = None, self.untried[-1][0] + bonus if self.untried else -inf
        for branch in self.tried:
            promise = branch.value + bonus / sqrt(branch.visits + 1)
            if promise > top:
                best, top = branch, promise
        if best is None:
            best = Branch(*self.untried.pop())
            self.tried.append(best)
        return best

    def back_up(self) -> None:
        top = self.untried[-1][0] if self.untried else -WIN
        total, weight = 0.0, 0
        for branch in self.tried:
            value = branch.value
            if value > top:
                top = value
            if value > -PROVED:
                total += value * branch.visits
                weight += branch.visits
        self.visits += 1
        self.settled = abs(top) > PROVED
        self.value = top if self.settled else top + CAUTION * ((total + top) / (weight + 1) - top)


class Search:
    def __init__(
        self,
        network: Network,
        own: Bitboard,
        made: int,
        trust: float = 0,
        earlier: Sequence[Bitboard] = (),
    ) -> None:
        """`earlier` holds the same side's discs before each of the last moves, oldest first."""
        self._network = network
        self._trust = trust
        # By whose turn it was, ours first, and then by the mover's discs.
        ours, theirs = earlier[-2::-2], [ALL ^ discs for discs in earlier[::-2]]
        self._times_seen = Counter(ours), Counter(theirs)
        self._nodes: dict[tuple[Bitboard, int], SearchNode] = {}
        self._effort = 0.0
        self.root = self._add_node(own, made)

    def extend(self, branch: Branch | None = None) -> float:
        """Look one position further, down `branch` of the root if given. Returns the effort."""
        self._follow(self.root, branch or self.root.most_promising(), [])
        effort, self._effort = self._effort, 0.0
        return effort

    def _follow(self, parent: SearchNode, branch: Branch, line: list[Bitboard]) -> None:
        """`line` holds the mover's discs in each position before `parent`."""
        self._effort += EFFORT_PER_STEP
        node = branch.node
        if node is None:
            own, made = ALL ^ parent.own ^ branch.move, parent.made + 1
            if own not in line[::-2]:
                node = branch.node = self._nodes.get((own, made)) or self._add_node(own, made)
        elif not node.settled and node.visits <= branch.visits:
            # With more visits than that, another line has news of this node: take that first.
            line.append(parent.own)
            self._follow(node, node.most_promising(), line)
        branch.visits += 1
        branch.value = self._worth(branch, parent)
        parent.back_up()

    def _worth(self, branch: Branch, parent: SearchNode) -> float:
        node, trust = branch.node, self._trust
        if node and node.settled:
            return -node.value
        value = DRAW
        if node:
            value = (branch.glanced + node.value) * trust / (trust + branch.visits) - node.value
        is_ours = (parent.made - self.root.made) % 2 == 0
        if times := self._times_seen[is_ours].get(ALL ^ parent.own ^ branch.move):
            loss = min(IMPATIENCE * times, MOST_IMPATIENCE)
            return min(value, -loss) if is_ours else max(value, loss)
        return value

    def _add_node(self, own: Bitboard, made: int) -> SearchNode:
        node = self._nodes[own, made] = SearchNode(self._network, own, made)
        self._effort += EFFORT_PER_NODE + EFFORT_PER_MOVE * len(node.untried)
        return node
