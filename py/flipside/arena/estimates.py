"""Scores and Elo ratings, with 95% intervals."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from math import exp, log, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

Z95 = 1.96
ELO_PER_LOG_ODDS = 400 / log(10)
MOST_STEPS, CLOSE_ENOUGH = 200, 1e-7

Shares = Sequence[tuple[int, float]]
"""One game: each seat's entrant, and its share of the win."""


class Interval(NamedTuple):
    value: float
    low: float
    high: float


def share_of_wins(results: Sequence[float]) -> Interval:
    """With Wilson's interval."""
    games, share = len(results), fmean(results)
    widening = Z95**2 / games
    centre = (share + widening / 2) / (1 + widening)
    reach = Z95 * sqrt(share * (1 - share) / games + widening / (4 * games)) / (1 + widening)
    return Interval(share, max(centre - reach, 0.0), min(centre + reach, 1.0))


def mean_score(results: Sequence[float]) -> Interval:
    """It takes two results or more."""
    mean, reach = fmean(results), Z95 * stdev(results) / sqrt(len(results))
    return Interval(mean, mean - reach, mean + reach)


def elo(entrants: int, games: Iterable[Shares], known: Mapping[int, float]) -> list[Interval]:
    """The likeliest ratings, if a seat wins in proportion to 10 ** (rating / 400).

    The entrants in `known` average their known ratings; if there are none, all average 0. Each
    table that met is credited with one more game, a draw, so that a clean sweep is finite.
    """
    tables = _tables(games)
    strengths = [0.0] * entrants
    for _ in range(MOST_STEPS):
        slope, information = _derivatives(strengths, tables)
        covariance = _inverse(information)
        step = [sum(map(float.__mul__, row, slope)) for row in covariance]
        longest = max(map(abs, step))
        strengths = [old + by / max(longest, 1) for old, by in zip(strengths, step, strict=True)]
        if longest < CLOSE_ENOUGH:
            break
    anchors = list(known) or list(range(entrants))
    shift = fmean(known.get(each, 0) - ELO_PER_LOG_ODDS * strengths[each] for each in anchors)
    among_anchors = fmean(covariance[one][other] for one in anchors for other in anchors)
    ratings = []
    for each, row in enumerate(covariance):
        variance = row[each] - 2 * fmean(row[anchor] for anchor in anchors) + among_anchors
        rating = ELO_PER_LOG_ODDS * strengths[each] + shift
        reach = Z95 * ELO_PER_LOG_ODDS * sqrt(max(variance, 0))
        ratings.append(Interval(rating, rating - reach, rating + reach))
    return ratings


def _tables(games: Iterable[Shares]) -> dict[tuple[int, ...], list[float]]:
    """For each set of entrants that met, the wins of each."""
    tables: dict[tuple[int, ...], list[float]] = {}
    for game in map(sorted, games):
        wins = tables.setdefault(tuple(each for each, _ in game), [1 / len(game)] * len(game))
        for place, (_, share) in enumerate(game):
            wins[place] += share
    return tables


def _derivatives(
    strengths: list[float], tables: dict[tuple[int, ...], list[float]]
) -> tuple[list[float], list[list[float]]]:
    """Of the log-likelihood. Results fix only differences, so a constant pins the average."""
    slope = [0.0] * len(strengths)
    information = [[1.0] * len(strengths) for _ in strengths]
    for table, wins in tables.items():
        games, total = sum(wins), sum(exp(strengths[each]) for each in table)
        chances = [(each, exp(strengths[each]) / total) for each in table]
        for (each, chance), won in zip(chances, wins, strict=True):
            slope[each] += won - games * chance
        for (one, its), (other, theirs) in combinations(chances, 2):
            for row, column in ((one, other), (other, one)):
                information[row][row] += games * its * theirs
                information[row][column] -= games * its * theirs
    return slope, information


def _inverse(matrix: list[list[float]]) -> list[list[float]]:
    """Of a positive definite matrix, by Gauss-Jordan elimination."""
    size = len(matrix)
    rows = [[*row, *(float(at == place) for at in range(size))] for place, row in enumerate(matrix)]
    for place in range(size):
        pivot = [cell / rows[place][place] for cell in rows[place]]
        rows = [[a - row[place] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[place] = pivot
    return [row[size:] for row in rows]
