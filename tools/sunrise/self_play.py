"""Many rounds at once of the network against itself, made into lessons by temporal differences.

Each seat chooses from its own information set, so the values learned are those of hidden play.
"""

from typing import NamedTuple

import numpy as np

from flipside.ai.sunrise import compact
from flipside.ai.sunrise.compact import GOD, Position
from flipside.ai.sunrise.lanes import Stakes, Standing, standings
from tools.sunrise.encoding import Encoded
from tools.sunrise.model import Array, Lessons, Model

OPENING = Standing(0, (None, None, None), (0, 0))
RANDOM_MOVES = 0.03
TEMPERATURE = 0.05
"""In log odds: how much worse a move may look and still be tried."""
TRACE = 0.5
"""How much of a target comes from what happened later, and not from the next turn's estimate."""


class Turn(NamedTuple):
    """One move in each unfinished round. The movers' lessons come first, then the waiters'."""

    lessons: Lessons
    rounds: Array
    seats: Array
    best: Array
    chosen: Array


def play_rounds(
    model: Model, chances: list[float], starts: list[Standing], seed: list[int]
) -> tuple[Lessons, Array]:
    """What a round from each start teaches, and seat 0's chances in each, with hindsight."""
    rng = np.random.default_rng(seed)
    positions = [_shuffle(start, rng) for start in starts]
    numbers = np.array([standings()[start] for start in starts])
    last_taught = [[(0, 0), (0, 0)] for _ in starts]
    turns = []
    while live := [index for index, each in enumerate(positions) if not compact.is_over(each)]:
        turns.append(_take_turn(model, positions, live, numbers, last_taught, rng))

    stakes = {start: Stakes(start, chances) for start in set(starts)}
    ends = np.array([stakes[start].worth(positions[n][0]) for n, start in enumerate(starts)])
    targets = np.stack([ends, 1 - ends], 1)
    for lessons, rounds, seats, best, chosen in reversed(turns):
        lessons.targets[:] = targets[rounds, seats]
        movers = rounds[: len(best)], seats[: len(best)]
        # Only the surprise is passed back, so a seat's own experiments cost it nothing.
        targets[movers] = best + TRACE * (targets[movers] - chosen)
    return joined([turn.lessons for turn in turns]), (targets[:, 0] + 1 - targets[:, 1]) / 2


def joined(parts: list[Lessons]) -> Lessons:
    return Lessons(*map(np.concatenate, zip(*parts, strict=True)))


def _shuffle(standing: Standing, rng: np.random.Generator) -> Position:
    cards = (rng.permutation(GOD - 1) + 1).tolist()
    first, second = (sum(1 << card for card in (*hand, GOD)) for hand in (cards[:5], cards[5:10]))
    return compact.deal(standing.leader, (first, second), cards[10:], standing == OPENING)


def _take_turn(
    model: Model,
    positions: list[Position],
    live: list[int],
    numbers: Array,
    last_taught: list[list[tuple[int, int]]],
    rng: np.random.Generator,
) -> Turn:
    options: list[compact.Option] = []
    counts, seats, waiting = [], [], {}
    for index in live:
        board, seat, mind, other_mind, _ = positions[index]
        found = compact.options(compact.seen_by(board, seat), seat, mind)
        options += found
        counts.append(len(found))
        seats.append(seat)
        # A seat that waits is asked for its chances too, so it has a lesson if it has seen more.
        if (known := (compact.seen_by(board, 1 - seat), other_mind)) != last_taught[index][
            1 - seat
        ]:
            waiting[index] = last_taught[index][1 - seat] = known

    rounds = np.array([*live, *waiting])
    owners = np.array(seats + [1 - positions[index][1] for index in waiting])
    encoded = Encoded(
        [option[1] for option in options] + [board for board, _ in waiting.values()],
        [option[2] for option in options] + [mind for _, mind in waiting.values()],
        np.repeat(2 * numbers[rounds] + owners, counts + [1] * len(waiting)),
    )
    chances = encoded.chances(model)[: len(options)]
    picks, best = _explore(chances, np.array(counts), rng)
    for index, seat, pick in zip(live, seats, picks.tolist(), strict=True):
        move, board, mind = options[pick]
        positions[index] = compact.play(positions[index], move)
        last_taught[index][seat] = board, mind
    taught = np.concatenate([picks, len(options) + np.arange(len(waiting))])
    return Turn(encoded.lessons(taught), rounds, owners, best, chances[picks])


def _explore(chances: Array, counts: Array, rng: np.random.Generator) -> tuple[Array, Array]:
    """For each run of options: the one to try, and the best one's chances."""
    starts = np.cumsum(counts) - counts
    best = np.maximum.reduceat(chances, starts)
    width = TEMPERATURE * best * (1 - best) + 1e-4
    width[rng.random(len(counts)) < RANDOM_MOVES] = 100
    noisy = chances + np.repeat(width, counts) * rng.gumbel(size=len(chances))
    tops = np.flatnonzero(noisy == np.repeat(np.maximum.reduceat(noisy, starts), counts))
    return tops[np.searchsorted(tops, starts)], best
