"""Whether ratings are as noisy as they claim, and what that does to a review's verdicts."""

from collections.abc import Iterator
from functools import partial
from math import hypot
from random import Random
from typing import NamedTuple

import flipside
from flipside.ai.budget import Budget
from flipside.ai.player import player_for
from flipside.ai.verso.column_search import best_search
from flipside.coach.hint import best_of, rate
from flipside.coach.weighing import EFFORT, NOISE_WIDTHS, SMALLEST_MISTAKE, is_open, look, weigh
from flipside.core.contract import View
from flipside.games.verso.state import VersoView
from tools.bench.row import Figure, Run

DEEPER = 6
"""A search this many times as long stands in for the truth."""
FIRST_DEAL = 9_000_000
RIVAL_MOVES = 3
VERSO_TURNS = 3
POSITIONS = {"verso": 40, "viceversi": 80, "sunrise": 80}
CLOSE_GAP = 0.1
"""Below this, noise decides whether a move is called a mistake."""


class Gap(NamedTuple):
    """From the best move down to another."""

    reviewed: float
    claimed_noise: float
    deeper: float


def position(game: str, number: int) -> View:
    """One decision of a game between casual players."""
    match, rng = flipside.Match(game, seed=FIRST_DEAL + number), Random(number)
    bot, views = flipside.opponent(game, "casual", number, effort=200), []
    while (seat := match.state.mover) is not None:
        views.append(match.state.view(seat))
        match.play(bot.choose(views[-1]))
    return rng.choice([view for view in views if len(view.moves()) > 1])


def gaps(game: str, number: int) -> list[Gap]:
    view, rng = position(game, number), Random(number)
    if is_open(game):
        # Only a second look studies a poor move, so the longer search must take one too.
        move = rng.choice(view.moves())
        found, deep = (look(view, move, EFFORT * n) for n in (1, DEEPER))
        return [Gap(found.gap, found.noise, deep.gap)]
    quick = rate(view, Budget(effort=EFFORT))
    best = best_of(quick)
    others = rng.sample([move for move in quick if move != best], min(RIVAL_MOVES, len(quick) - 1))
    deeper = deeper_values(view, [best, *others], rng)
    return [
        Gap(quick[best].value - quick[move].value, quick[move].noise, deeper[best] - deeper[move])
        for move in others
    ]


def deeper_values(view: View, moves: list[str], rng: Random) -> dict[str, float]:
    if isinstance(view, VersoView) and view.table.pile:
        # Given more time, its search would still drop the poorer moves after one turn.
        return best_search(view.table).values(moves, VERSO_TURNS)
    ratings = player_for(view.game).rate(view, Budget(effort=DEEPER * EFFORT), rng)
    return {move: ratings[move].value for move in moves}


def noise(game: str, run: Run) -> Iterator[Figure]:
    positions = run.map(partial(gaps, game), range(run.size(POSITIONS[game], 4)))
    found = [gap for each in positions for gap in each]
    yield spread(f"{game}: a gap's noise", found)
    if close := [gap for gap in found if gap.reviewed < CLOSE_GAP]:
        yield spread(f"{game}: the noise of a gap under {100 * CLOSE_GAP:.0f} points", close)
    named = [g for g in found if g.reviewed > max(SMALLEST_MISTAKE, NOISE_WIDTHS * g.claimed_noise)]
    upheld = sum(gap.deeper > gap.reviewed / 4 for gap in named)
    yield Figure(f"{game}: mistakes that the longer search upholds", f"{upheld} of {len(named)}")


def verdicts(game: str, number: int) -> tuple[bool, bool, bool]:
    """Whether a casual move is a mistake: to a review, at its whole effort, and in truth."""
    view = position(game, number)
    move = flipside.opponent(game, "casual", number, effort=200).choose(view)
    staged, whole = (f(view, move, EFFORT) for f in (weigh, look))
    if is_open(game):
        truth = look(view, move, DEEPER * EFFORT).gap
    else:
        deeper = deeper_values(view, [whole.best, move], Random(number))
        truth = deeper[whole.best] - deeper[move]
    return (
        staged.gap > max(SMALLEST_MISTAKE, NOISE_WIDTHS * staged.noise),
        whole.gap > max(SMALLEST_MISTAKE, NOISE_WIDTHS * whole.noise),
        truth > SMALLEST_MISTAKE,
    )


def first_looks(game: str, run: Run) -> Iterator[Figure]:
    found = run.map(partial(verdicts, game), range(run.size(150, 10)))
    staged, whole = (sum(each[at] == each[-1] for each in found) for at in (0, 1))
    measured = f"{staged} of {len(found)}; with the whole effort on every move, {whole}"
    yield Figure(f"{game}: verdicts that a deep search agrees with", measured)


def spread(label: str, found: list[Gap]) -> Figure:
    """Root mean squares, in points of winning chances."""
    scale = 100 / len(found) ** 0.5
    moved = scale * hypot(*(gap.reviewed - gap.deeper for gap in found))
    claimed = scale * hypot(*(gap.claimed_noise for gap in found))
    measured = f"{moved:.1f} points, claimed {claimed:.1f}, {len(found)} gaps"
    return Figure(label, measured, "at most 1.5 × claimed", moved <= 1.5 * claimed)
