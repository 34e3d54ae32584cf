"""Puzzles: positions from self-play whose right answers are proved."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from flipside.core.contract import State
from flipside.core.language import N_, _
from flipside.core.match import Match
from flipside.core.starting import find_game, start

PUZZLE_FOLDER = Path(__file__).parent / "puzzles"

GOALS = {
    ("connect", 1): N_("Win in one move."),
    ("connect", 3): N_("Force a win within two moves."),
    ("connect", 5): N_("Force a win within three moves."),
    ("score", 0): N_("Find the move with the highest expected final score."),
    ("chances", 0): N_(
        "Find the move with the best chance to win, against best play. A tie counts half."
    ),
    ("round", 0): N_("Win the game this round, whatever cards they hold and however they play."),
}
"""By a puzzle's aim and its plies, as its file gives them."""


class PuzzleFields(NamedTuple):
    game: str
    number: int
    """From 1, in rising difficulty. Links and saved progress name it, so it never changes."""
    players: int
    options: tuple[str, ...]
    steps: tuple[str, ...]
    """Every step from the start, chance included. The solver is then to move."""
    solutions: tuple[str, ...]
    """Every correct first move."""
    goal: str
    plies: int = 0
    """The moves, by both sides, within which the win must come; 0 if the goal sets no limit."""
    rules: int = 1
    """The edition of the rules under which it was proved."""


class Puzzle(PuzzleFields):
    __slots__ = ()

    @property
    def goal(self) -> str:
        """The task, as a short sentence in the reader's language."""
        return _(super().goal)

    def state(self) -> State:
        state = start(self.game, self.players, self.options, rules=self.rules)
        for step in self.steps:
            state = state.play(step)
        return state

    def match(self, steps: tuple[str, ...] | None = None) -> Match:
        """The puzzle as a game to play on, or the game that other steps make under its rules."""
        steps = self.steps if steps is None else steps
        return Match(
            self.game, self.players, self.options, self.number, steps=steps, rules=self.rules
        )


def puzzles(game: str) -> tuple[Puzzle, ...]:
    """A game's puzzles, easiest first."""
    return _load(find_game(game).id)


def stored_lines(name: str) -> list[str]:
    """The lines of a file of puzzles; none for a game that has no such file."""
    from flipside.coach.puzzles import FOLDER

    path = FOLDER / name
    return path.read_text(encoding="utf-8").splitlines() if path.exists() else []


@cache
def _load(game: str) -> tuple[Puzzle, ...]:
    import json

    lines = stored_lines(f"{game}.jsonl")
    return tuple(
        Puzzle(
            game,
            number,
            row["players"],
            tuple(row["options"]),
            tuple(row["steps"]),
            tuple(row["solutions"]),
            GOALS[row["aim"], row.get("plies", 0)],
            row.get("plies", 0),
            row["rules"],
        )
        for number, row in enumerate(map(json.loads, lines), 1)
    )
