"""Whether ratings predict results, and whether matched rivals give a player even games."""

from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import fmean

import flipside
from flipside.ai.matching import DAY, Estimate, RatedGame, matched_rating, newcomer
from flipside.ai.scale import expected_score, rating_range
from flipside.arena.estimates import share_of_wins
from flipside.manifests import MANIFESTS
from tools.bench.arena import Contest
from tools.bench.row import Figure, Row, Run
from tools.ratings import EFFORT

PAIRINGS = 6
GAPS = (120, 240)
TOLERANCE = 0.10
FIRST_COUNTED, LAST_COUNTED = 10, 30
STRENGTHS = 9


def spread(lowest: int, highest: int, count: int) -> list[int]:
    return [round(lowest + (highest - lowest) * place / (count - 1)) for place in range(count)]


def predictions(game: str, run: Run) -> Iterator[Figure]:
    """On deals that the ratings were not fitted to, mostly between the skills that were."""
    lowest, highest = rating_range(game)
    for place, lower in enumerate(spread(lowest, highest - GAPS[-1], PAIRINGS)):
        upper = lower + GAPS[place % len(GAPS)]
        hero, rival = (
            partial(flipside.opponent, game, None, effort=EFFORT, rating=rating)
            for rating in (upper, lower)
        )
        is_slow = upper > flipside.ratings(game)["strong"]
        games = run.size(100, 10) if is_slow else run.size(300, 60)
        results = run.map(Contest(game, hero, rival, seed=1 + place).result, range(games))
        (share, low, high), expected = share_of_wins(results), expected_score(upper, lower)
        yield Figure(
            f"{game}: {upper} against {lower}",
            f"{share:.1%} ({low:.1%} to {high:.1%}), {games} games",
            f"{expected:.0%} ± {TOLERANCE * 100:.0f}",
            abs(share - expected) <= TOLERANCE,
        )


def career(game: str, strength: float, rng: Random, games: int = LAST_COUNTED) -> list[float]:
    """A simulated player's chances in each game against matched rivals, at three games a day."""
    estimate, chances = newcomer(game), []
    for number in range(games):
        rival = matched_rating(game, estimate)
        chances.append(expected_score(strength, rival))
        estimate = estimate.after(RatedGame(number * DAY / 3, rival, rng.random() < chances[-1]))
    return chances


def tenth_game(game: str, strength: float, estimate: Estimate) -> float:
    """Those chances in the first game that counts, over every way that the others can go.

    The strongest players come within a point of the limit, which a sample could not resolve.
    """
    rival = matched_rating(game, estimate)
    chances = expected_score(strength, rival)
    if estimate.games == FIRST_COUNTED - 1:
        return chances
    lost, won = (
        tenth_game(game, strength, estimate.after(RatedGame(estimate.games * DAY / 3, rival, it)))
        for it in (0, 1)
    )
    return chances * won + (1 - chances) * lost


def matching(run: Run) -> Iterator[Figure]:
    for game in MANIFESTS:
        tenth, onwards = [], []
        for strength in spread(*rating_range(game), STRENGTHS):
            careers = [career(game, strength, Random(seed)) for seed in range(run.size(1000, 200))]
            tenth.append(tenth_game(game, strength, newcomer(game)))
            onwards.append(fmean(fmean(chances[FIRST_COUNTED - 1 :]) for chances in careers))
        for games, shares in (("game 10", tenth), (f"games 10 to {LAST_COUNTED}", onwards)):
            yield Figure(
                f"{game}: matched players' wins in {games}",
                f"{min(shares):.1%} to {max(shares):.1%}, {STRENGTHS} strengths",
                "40% to 60%",
                min(shares) >= 0.4 and max(shares) <= 0.6,
            )


ROWS: dict[str, Row] = {game: partial(predictions, game) for game in MANIFESTS} | {
    "matching": matching
}
