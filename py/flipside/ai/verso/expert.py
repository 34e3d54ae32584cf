"""Rates every move, and looks further ahead only at those that are still close to the best."""

from collections.abc import Callable
from typing import NamedTuple

from flipside.ai.budget import Budget
from flipside.ai.contract import Rating
from flipside.ai.verso.column_search import ColumnSearch, best_search
from flipside.ai.verso.judge import PointsJudge, doubt, ending_worth
from flipside.ai.verso.search import ENDING, OutOfTime, Search
from flipside.games.verso.table import VersoTableau

NOISE = (0.65, 0.45, 0.3, 0.25, 0.25, 0.25, 0.25, 0.25)
"""By depth, from 1: the standard error of a gap, in points. The first two are fitted for two."""
NOISY_CARDS, NOISIER = 5, 2
"""With so few cards left, runs of banks move a gap this many times as far."""
SOLO_NOISE = (0.4, 0.25, 0.2, 0.15, 0.15, 0.15, 0.15, 0.15)
"""An allowance. The rival never answers a bank with a bank."""
LEAST_SLOPE = 0.001
CLOSE_IN_THE_ENDING = (4.0, 1.2, 0.5, 0.3, 0.2, 0.2, 0.2, 0.2)
"""A network is least sure of the last few cards, where looking further is also cheap."""
GROWTH_WHEN_NARROW = 2
"""The rival and the ending have few branches."""
THINNING, TOO_FEW_TO_THIN = 1 / 420, 5
"""In solo points, for the square of the pile. Fitted to the network's own games."""


class Pruning(NamedTuple):
    close: tuple[float, ...]
    """By depth, from 1: the gap in points that one more turn of lookahead might still close."""
    close_in_the_ending: tuple[float, ...]
    ending: int
    """The cards left when that takes over."""
    growth: int
    """At least how many times more the next depth costs."""


SMALL_PRUNING = Pruning(
    (1.8, 0.45, 0.12, 0.06, 0.06, 0.06, 0.06, 0.06),
    CLOSE_IN_THE_ENDING,
    ending=ENDING,
    growth=12,
)
SOLO_PRUNING = Pruning(
    (0.8, 0.55, 0.15, 0.1, 0.06, 0.06, 0.06, 0.06),
    (2.0, 1.2, 0.4, 0.3, 0.2, 0.2, 0.2, 0.2),
    ending=8,
    growth=12,
)
DUEL_PRUNING = Pruning(
    (1.0, 0.3, 0.12, 0.06, 0.06, 0.06, 0.06, 0.06),
    (3.0, 1.2, 0.5, 0.3, 0.2, 0.2, 0.2, 0.2),
    ending=10,
    growth=15,
)

Begin = Callable[[VersoTableau], Search]


def choose(table: VersoTableau, budget: Budget, begin: Begin = best_search) -> str:
    ratings = rate(table, budget, begin=begin)
    best = max(rating.value for rating in ratings.values())
    tied = [move for move, rating in ratings.items() if rating.value == best]
    if len(tied) == 1:
        return tied[0]
    # Won or lost already: go on playing for points.
    return Search(table, PointsJudge).best_at_a_glance(tied)


def rate(
    table: VersoTableau, budget: Budget, kept: Search | None = None, begin: Begin = best_search
) -> dict[str, Rating]:
    """A search that is `kept` from call to call resumes a depth that the budget cut short."""
    search = kept or begin(table)
    search.budget = None
    values = search.values(search.moves, 1)
    search.budget = budget
    gaps: dict[str, float] = {}
    errors: dict[str, float] = {}
    pruning = _pruning(search)
    started, closeness = budget.used, _closeness(table, pruning)
    for depth, (close, noise) in enumerate(zip(closeness, _noise(table), strict=False), 1):
        best = max(values.values())
        point = _worth_of_a_point(table, best)
        gaps |= {move: best - value for move, value in values.items()}
        errors |= dict.fromkeys(values, noise * point)
        contenders = {move: value for move, value in values.items() if gaps[move] < close * point}
        used = budget.used
        narrow = table.pile <= depth + 1 or (table.solo and depth % 2)
        too_dear = used + (used - started) * (GROWTH_WHEN_NARROW if narrow else pruning.growth) >= 1
        if depth == len(closeness) or (too_dear and not kept) or _settled(table, depth, contenders):
            break
        started = used
        try:
            deeper = search.values(contenders, depth + 1)
        except OutOfTime:
            break
        if table.pile <= depth and deeper.items() <= values.items():
            errors |= dict.fromkeys(deeper, 0.0)
            break
        values = deeper
    best += _thinning(search)
    return {move: Rating(max(best - gap, 0.0), errors[move]) for move, gap in gaps.items()}


def rate_last_turn(table: VersoTableau) -> dict[str, Rating]:
    points = {run.step: run.points for run in table.runs(table.turn)} or {"pass": 0}
    done = table._replace(turn=(table.turn + 1) % table.players, last_turns=table.last_turns - 1)
    return {
        move: Rating(ending_worth(done.scoring(table.turn, gain))[table.turn], 0.0)
        for move, gain in points.items()
    }


def _thinning(search: Search) -> float:
    """Each card that goes makes its duplicates rarer, which the solo network has not learned."""
    if not (isinstance(search, ColumnSearch) and search.rules.solo):
        return 0.0
    return THINNING * max(search.root.pile**2 - TOO_FEW_TO_THIN**2, 0)


def _pruning(search: Search) -> Pruning:
    if not isinstance(search, ColumnSearch):
        return SMALL_PRUNING
    return SOLO_PRUNING if search.rules.solo else DUEL_PRUNING


def _closeness(table: VersoTableau, pruning: Pruning) -> tuple[float, ...]:
    if table.pile <= pruning.ending:
        return pruning.close_in_the_ending
    # In a crowd, a third turn is only another opponent's, and tells little for its cost.
    return pruning.close if table.players <= 2 else pruning.close[:2]


def _noise(table: VersoTableau) -> tuple[float, ...]:
    if table.solo:
        return SOLO_NOISE
    return tuple(NOISIER * each for each in NOISE) if table.pile <= NOISY_CARDS else NOISE


def _settled(table: VersoTableau, depth: int, contenders: dict[str, float]) -> bool:
    """Is there only one move left, or several that come to the same thing?"""
    return len(set(contenders.values())) == 1 and (depth > 1 or table.pile > 2 * table.players)


def _worth_of_a_point(table: VersoTableau, chances: float) -> float:
    if table.solo:
        return 1.0
    slope = max(chances * (1 - chances), LEAST_SLOPE)
    return slope / doubt(table.players, table.pile)
