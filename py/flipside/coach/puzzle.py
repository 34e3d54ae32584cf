"""Puzzles: positions from self-play whose right answers are proved."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from flipside.core.contract import State
from flipside.core.registry import find_game, start

PUZZLE_FOLDER = Path(__file__).parent / "puzzles"


class Puzzle(NamedTuple):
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
    """The task, as a short sentence."""

    def state(self) -> State:
        state = start(self.game, self.players, self.options)
        for step in self.steps:
            state = state.play(step)
        return state


def puzzles(game: str) -> tuple[Puzzle, ...]:
    """A game's puzzles, easiest first."""
    return _load(find_game(game).id)


@cache
def _load(game: str) -> tuple[Puzzle, ...]:
    import json

    path = PUZZLE_FOLDER / f"{game}.jsonl"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return tuple(
        Puzzle(
            game,
            number,
            row["players"],
            tuple(row["options"]),
            tuple(row["steps"]),
            tuple(row["solutions"]),
            row["goal"],
        )
        for number, row in enumerate(map(json.loads, lines), 1)
    )
