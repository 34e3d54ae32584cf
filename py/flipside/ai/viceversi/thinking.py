"""Spends a budget on the search: to choose one move, or to learn what every move is worth."""

from contextlib import suppress
from heapq import nlargest
from math import sqrt
from operator import attrgetter
from random import Random

from flipside.ai.budget import Budget
from flipside.ai.viceversi import book
from flipside.ai.viceversi.evaluation import PROVED, WIN
from flipside.ai.viceversi.network import expert_network, trained_network
from flipside.ai.viceversi.proof import OutOfBudget, Prover
from flipside.ai.viceversi.search import TRUST, Branch, Search, SearchNode
from flipside.ai.viceversi.variety import varied_move
from flipside.games.viceversi.board import ALL, WHITE
from flipside.games.viceversi.notation import Move
from flipside.games.viceversi.state import ViceVersiState

MOST_VISITS = 10_000
"""Bounds the memory, however long the budget."""
LONGEST_PROOF = 5
EARLIEST_PROOF = 8
"""With fewer moves made than this, nobody is near enough to connecting."""
PROOF_STARTS = 0.6
"""The share of the budget after which a side that is winning turns to exhaustive proof."""
ROOT_BOLDNESS = 1.8
"""The expert is this much more curious at the root, where trying a poor move spoils no value."""

# The rest are in log-odds.
WHIM, OPENING_WHIMS = 0.03, (0.2, 0.12, 0.07)
"""Noise that varies the choice among moves that are nearly equal: most in the first three."""
DOUBT = 0.5
"""Counts against a move that has had few visits."""
CLEAR_LEAD = 0.4
WIN_IN_SIGHT = 1.5


def expert_move(state: ViceVersiState, budget: Budget, rng: Random) -> Move:
    values = book.values_in(state)
    if not values:
        seat = state.made % 2
        earlier = [white if seat == WHITE else ALL ^ white for white in state.earlier]
        search = Search(expert_network(), state.discs(seat), state.made, TRUST, earlier)
        if (proved := _think(search, budget, 1, MOST_VISITS, ROOT_BOLDNESS)) is not None:
            return proved
        if state.made >= EARLIEST_PROOF and (win := _quiet_win(search.root, budget)) is not None:
            return win
        values = {branch.move: _doubted(branch, DOUBT) for branch in search.root.branches()}
    return varied_move(state, values, rng)


def choose_move(
    state: ViceVersiState, budget: Budget, rng: Random, share: float = 1, visits: int = MOST_VISITS
) -> Move:
    """The small network's best move, within that `share` of the budget and that many visits."""
    search = Search(trained_network(), state.discs(state.made % 2), state.made)
    if (proved := _think(search, budget, share, visits)) is not None:
        return proved
    is_opening = state.made < len(OPENING_WHIMS)
    doubt, whim = (0, OPENING_WHIMS[state.made]) if is_opening else (DOUBT, WHIM)
    branches = search.root.branches()
    return max(branches, key=lambda branch: _doubted(branch, doubt) + rng.gauss(0, whim)).move


class Weighing:
    """Learns what every move is worth. The budget is spread wider than it is in play."""

    def __init__(self, state: ViceVersiState) -> None:
        self._search = Search(expert_network(), state.discs(state.made % 2), state.made, TRUST)
        self._search.root.try_all()

    def carry_on(self, budget: Budget) -> list[Branch]:
        """Every move, best first."""
        search, root = self._search, self._search.root
        while root.visits <= MOST_VISITS:
            # One visit in three goes round all the moves, so that none is judged at a glance alone.
            if root.settled or root.visits % 3 == 0:
                in_turn = sorted(root.tried, key=attrgetter("visits"))
                if not (branch := next((each for each in in_turn if not each.settled), None)):
                    break
                effort = search.extend(branch)
            else:
                effort = search.extend()
            if not budget.spend(effort) or (root.settled and budget.used > PROOF_STARTS):
                break
        branches = _exact_order(root, budget)
        if abs(branches[0].value) > PROVED:
            # The prover's word is final, so no later visit may go down its branch and undo it.
            root.value, root.settled = branches[0].value, True
        return branches


def _think(
    search: Search, budget: Budget, share: float, visits: int, boldness: float = 1
) -> Move | None:
    """Searches, and gives the move to make if the result is certain."""
    root = search.root
    while not root.settled and root.visits <= visits and budget.used < share:
        budget.spend(search.extend(root.most_promising(boldness)))
        if root.value > WIN_IN_SIGHT and budget.used > PROOF_STARTS:
            # The search can miss a win that starts quietly, and we can afford to look for one.
            best = _exact_order(root, budget)[0]
            if best.value > PROVED:
                return best.move
            break
        if root.visits % 16 == 0 and _is_obvious(root, budget.used):
            break
    return _exact_order(root, budget)[0].move if root.settled else None


def _quiet_win(root: SearchNode, budget: Budget) -> Move | None:
    """A move that looks obvious leaves time to look for a win that the network cannot see."""
    branches = root.branches()
    with suppress(OutOfBudget):
        _shorten_win(Prover(budget), root, branches)
    return next((branch.move for branch in branches if branch.value > PROVED), None)


def _doubted(branch: Branch, doubt: float) -> float:
    return branch.value - doubt / sqrt(branch.visits + 1)


def _is_obvious(root: SearchNode, used: float) -> bool:
    """The bigger the best move's lead, the sooner we stop, unless a forced win may be near."""
    values = nlargest(2, (branch.value for branch in root.branches()))
    lead = values[0] - values[-1]
    return used > 0.15 and lead * used > CLEAR_LEAD and values[0] < WIN_IN_SIGHT


def _exact_order(root: SearchNode, budget: Budget) -> list[Branch]:
    """The moves, best first. The search's first proof is not always the shortest: look again."""
    branches = sorted(root.branches(), key=lambda branch: branch.value, reverse=True)
    prover = Prover(budget)
    with suppress(OutOfBudget):
        if root.value > WIN_IN_SIGHT:
            _shorten_win(prover, root, branches)
        elif root.value < -PROVED:
            _shorten_losses(prover, root, branches)
    return sorted(branches, key=lambda branch: branch.value, reverse=True)


def _shorten_win(prover: Prover, root: SearchNode, branches: list[Branch]) -> None:
    for plies in range(2, LONGEST_PROOF + 1):
        value = WIN - root.made - plies
        if value <= root.value:
            return
        for branch in branches:
            if branch.value > -PROVED and prover.wins_with(root.own, branch.move, plies):
                branch.value = value
                return


def _shorten_losses(prover: Prover, root: SearchNode, branches: list[Branch]) -> None:
    for plies in range(2, LONGEST_PROOF + 2):
        value = root.made + plies - WIN
        for branch in branches:
            if branch.value > value and prover.loses_with(root.own, branch.move, plies):
                branch.value = value
