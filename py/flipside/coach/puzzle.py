"""Puzzles: positions from self-play whose right answers are proved, or far ahead of the rest."""

from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from flipside.coach.idea import ideas
from flipside.core.contract import State
from flipside.core.language import N_, _
from flipside.core.match import Match
from flipside.core.starting import find_game

UNPROVED = "best"
"""The aim of a puzzle whose answer is the engine's."""
GOALS = {
    ("connect", 1): N_("Win in one move."),
    ("connect", 3): N_("Force a win within two moves."),
    ("connect", 5): N_("Force a win within three moves."),
    ("score", 0): N_("Find the move with the highest expected final score."),
    ("chances", 0): N_(
        "Find the move with the best chance to win, against best play. A tie counts half."
    ),
    ("round", 0): N_("Win the game this round, whatever cards they hold and however they play."),
    (UNPROVED, 0): N_("Find the best move."),
}
"""By a puzzle's aim and its plies."""
ENDING, MIDDLE = "ending", "middle"
"""Beside its ideas, a proved puzzle has the first of these themes, and any other the second."""


class Puzzle(NamedTuple):
    game: str
    number: int
    """From 1. Links and saved progress name it, so it never changes."""
    code: str
    """The game so far, as in a link. It is replayed only when it is wanted."""
    solutions: tuple[str, ...]
    """Every correct first move."""
    aim: str
    plies: int = 0
    """The moves, by both sides, within which the win must come; 0 if the goal sets no limit."""
    rating: int = 0
    """An opponent of this rating solves it half the time. A daily puzzle has none."""
    themes: tuple[str, ...] = ()

    @property
    def goal(self) -> str:
        """The task, as a short sentence in the reader's language."""
        return _(GOALS[self.aim, self.plies])

    @property
    def proved(self) -> bool:
        return self.aim != UNPROVED

    @property
    def steps(self) -> tuple[str, ...]:
        """Every step from the start, chance included. The solver is then to move."""
        return _replayed(self.code).steps

    @property
    def players(self) -> int:
        return _replayed(self.code).players

    @property
    def options(self) -> tuple[str, ...]:
        return _replayed(self.code).options

    def state(self) -> State:
        return _replayed(self.code).state

    def match(self, steps: tuple[str, ...] | None = None) -> Match:
        """The puzzle as a game to play on, or the game that other steps make under its rules."""
        setup = _replayed(self.code).setup._replace(seed=self.number)
        match = Match.from_setup(setup, self.steps if steps is None else steps)
        match.deal()
        return match

    def sequel(self, match: Match, solutions: Iterable[str]) -> "Puzzle":
        """The rest of a longer win, in a match that has gone on by a move and its reply."""
        from flipside.core.link import encode

        return self._replace(code=encode(match), solutions=(*solutions,), plies=self.plies - 2)

    def line(self) -> str:
        """As `puzzles/GAME.tsv` has it, with tabs between the fields."""
        fields = self.rating, self.aim, self.plies, " ".join(self.themes), self.code
        return "\t".join(map(str, (*fields, *self.solutions)))


def puzzles(game: str) -> tuple[Puzzle, ...]:
    """A game's puzzles, by number."""
    return _load(find_game(game).id)


def theme_names(game: str) -> dict[str, str]:
    named = {idea.id: idea.name for idea in ideas(game)}
    return named | {MIDDLE: _("Middle game"), ENDING: _("Endings")}


def next_puzzle(choice: Iterable[Puzzle], rating: int, *done: Collection[int]) -> Puzzle:
    """The nearest to a rating. Those in `done` wait until the rest have gone, the first longest."""
    return min(
        choice,
        key=lambda it: ([it.number in numbers for numbers in done], abs(it.rating - rating)),
    )


def stored_lines(name: str) -> list[str]:
    """The lines of a file of puzzles; none for a game that has no such file."""
    from flipside.coach.puzzles import FOLDER

    path = FOLDER / name
    return path.read_text(encoding="utf-8").splitlines() if path.exists() else []


@cache
def _load(game: str) -> tuple[Puzzle, ...]:
    rows = enumerate((line.split("\t") for line in stored_lines(f"{game}.tsv")), 1)
    return tuple(
        Puzzle(game, number, code, (*answers,), aim, int(plies), int(rating), (*themes.split(),))
        for number, (rating, aim, plies, themes, code, *answers) in rows
    )


@lru_cache(8)
def _replayed(code: str) -> Match:
    from flipside.core.link import decode  # The page starts sooner without it.

    return decode(code).match
