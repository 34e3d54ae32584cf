"""Mines positions with no proof, where one move leads well beyond the search's noise."""

from collections.abc import Iterator
from random import Random
from statistics import fmean

import flipside
from flipside.ai.budget import Budget
from flipside.coach.hint import best_of, rate
from flipside.coach.idea import Idea, idea_named
from flipside.coach.weighing import EFFORT, smallest_mistake
from flipside.core.contract import View
from flipside.core.link import encode
from flipside.studies.proof import prove
from tools.puzzles.find import Find

FIRST_SEED = 20_000_000
NOISE_WIDTHS = 3
DEEP_EFFORT = 16_000
SIEVE = {"verso": 1, "viceversi": 250, "sunrise": 250}
"""The effort of a first look, which spares most positions the long searches."""
SIEVE_WIDTHS = {"verso": 3, "viceversi": 1.7, "sunrise": 2.2}
FEWEST_CHOICES = 3
LEAST_CHANCES = 0.3
"""With less, even the right move is a poor reward."""
LONGEST_GAME = 60
BLOCK = "block"


def clear_move(
    view: View, effort: int, widths: float = NOISE_WIDTHS, *, may_be_won: bool = False
) -> str | None:
    """The move beside which any other is a mistake, by that many times the noise."""
    ratings = rate(view, Budget(effort=effort))
    best = best_of(ratings)
    top = ratings.pop(best)
    least = smallest_mistake(len(view.scores))
    is_clear = all(
        top.value - each.value >= max(widths * each.noise, least) for each in ratings.values()
    )
    return (
        best if is_clear and top.value >= LEAST_CHANCES and (may_be_won or top.value != 1) else None
    )


def is_under_threat(view: View) -> bool:
    """Whether most moves lose at once, which leaves other ideas little to choose."""
    block = idea_named(view.game, BLOCK)
    return block is not None and fmean(block.marks(view).values()) < 0.5


def finds(game: str, idea: Idea | None, number: int) -> Iterator[Find]:
    """At most one, so that no puzzle gives another away. Its answer follows any `idea` given."""
    seed = FIRST_SEED + number
    rng = Random(seed)
    match = flipside.Match(game, 1 if game == "verso" and number % 4 == 0 else 2, seed=seed)
    bots = [
        flipside.opponent(game, rng.choice(("casual", "strong")), rng.getrandbits(32), effort=150)
        for _seat in range(match.players)
    ]
    if not match.game.has_chance:
        # Left to themselves, the opponents would meet in the same few lines.
        match.play(rng.choice(match.state.moves()))
    while (seat := match.state.mover) is not None and match.move_count < LONGEST_GAME:
        match.play(bots[seat].choose(match.state.view(seat)))
    for step in rng.sample(range(len(match.history)), len(match.history)):
        played = match.history[step]
        if played.mover == flipside.CHANCE or len(played.before.moves()) < FEWEST_CHOICES:
            continue
        if answer := _answer(played.before.view(played.mover), idea):
            yield Find(seed, encode(match.until(step)), (answer,), "best")
            return


def _answer(view: View, idea: Idea | None) -> str | None:
    """A review and a far longer search must both find it clear."""
    if idea and len(set(idea.marks(view).values())) < 2:
        return None
    if idea and idea.id != BLOCK and is_under_threat(view):
        return None
    answer = clear_move(view, SIEVE[view.game], SIEVE_WIDTHS[view.game])
    if not answer or (idea and not idea.passes_over(view, answer)):
        return None
    if any(answer != clear_move(view, effort) for effort in (EFFORT, DEEP_EFFORT)):
        return None
    return None if prove(view, EFFORT) else answer
