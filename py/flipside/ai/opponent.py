"""A computer opponent: a game's player, at one strength, with its own seed and budget."""

from math import inf
from random import Random, SystemRandom
from time import perf_counter

from flipside.ai.budget import Budget, Clock
from flipside.ai.player import player_for
from flipside.ai.scale import (
    LEVELS,
    SKILLS,
    rating_at,
    rating_range,
    ratings,
    skill_at,
    stage_for_a_move,
)
from flipside.core.contract import View
from flipside.core.starting import find_game
from flipside.core.words import listed, quoted

DEFAULT_SECONDS = 1.0
# A search notices the clock only between pieces of work, so it aims a little short of the cap.
SHARE_OF_CAP = 0.94


class Opponent:
    def __init__(
        self,
        game: str,
        level: str,
        seed: int,
        seconds: float,
        effort: int | None,
        clock: Clock,
        skill: float | None = None,
    ) -> None:
        self.game = game
        self.level = level
        self.skill = SKILLS[level] if skill is None else skill
        self.seed = seed
        self.seconds = seconds
        self.effort = effort
        self._clock = clock
        self._player = player_for(game)

    @property
    def rating(self) -> int:
        return rating_at(self.game, self.skill)

    def choose(self, view: View) -> str:
        """A legal move for the view's seat."""
        if not isinstance(view, View) or view.game != self.game:
            raise ValueError(f"This opponent takes a view of {self.game}: pass state.view(seat).")
        # Attention has randomness of its own, so a stage's move is the same at every skill.
        level, most_effort = stage_for_a_move(self.skill, rng_for(view, f"{self.seed} attention"))
        seconds = self.seconds * SHARE_OF_CAP
        budget = Budget(
            seconds=seconds, effort=self.effort, clock=self._clock, most_effort=most_effort
        )
        moves = view.moves()
        if not moves:
            raise ValueError(f"Seat {view.seat} is not to move, so there is nothing to choose.")
        if len(moves) == 1:
            return moves[0]
        return self._player.choose(view, level, budget, rng_for(view, self.seed))


def rng_for(view: View, seed: int | str) -> Random:
    """Randomness that differs from move to move, yet depends on the seed and the view alone."""
    return Random(f"{seed}:{view.key()}")


def opponent(
    game: str,
    level: str | None = None,
    seed: int | None = None,
    seconds: float | None = None,
    effort: int | None = None,
    *,
    rating: float | None = None,
    clock: Clock = perf_counter,
) -> Opponent:
    """An opponent that thinks for at most `seconds` a move, or for `effort` units of work.

    Give a `level`, by default "expert", or an Elo `rating`: see `ratings`. With `effort`, its move
    depends only on its strength, the seed, the effort and the view.
    """
    find_game(game)
    skill = None
    if rating is not None:
        if level is not None:
            raise ValueError("Give a level or a rating, not both.")
        skill = _checked_skill(game, rating)
        level = min(LEVELS, key=lambda name: abs(ratings(game)[name] - rating))
    elif level is None:
        level = "expert"
    elif level not in LEVELS:
        raise ValueError(f"There is no level {quoted(level)}. Choose {listed(LEVELS, 'or')}.")
    if seconds is not None and effort is not None:
        raise ValueError("Give seconds or effort, not both.")
    for name, amount in (("seconds", seconds), ("effort", effort)):
        if amount is not None and not (isinstance(amount, int | float) and 0 < amount < inf):
            raise ValueError(f"{name} must be a number above 0, not {quoted(amount)}.")
    if seed is None:
        seed = SystemRandom().getrandbits(32)
    return Opponent(game, level, seed, seconds or DEFAULT_SECONDS, effort, clock, skill)


def _checked_skill(game: str, rating: float) -> float:
    lowest, highest = rating_range(game)
    if not (isinstance(rating, int | float) and lowest <= rating <= highest):
        raise ValueError(
            f"A rating at {find_game(game).title} is a number from {lowest} to {highest}, "
            f"not {quoted(rating)}."
        )
    return skill_at(game, rating)
