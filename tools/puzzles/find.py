"""A mined position, and the file that keeps them until some are chosen."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from flipside.ai.viceversi.book import images
from flipside.coach.daily import schedule
from flipside.coach.puzzle import Puzzle, puzzles
from flipside.core.contract import State
from flipside.core.link import decode
from flipside.courses.chapter import stored_positions
from flipside.games.viceversi.state import ViceVersiState

FOLDER = Path(__file__).parents[2] / "build" / "finds"
KINDS = ("proved", "unproved", "hard")
OPENING = 10
"""Positions that share this many first steps are taken to come from one game."""


class Find(NamedTuple):
    seed: int
    """Of the game that it came from."""
    code: str
    solutions: tuple[str, ...]
    aim: str
    plies: int = 0


def kept_finds(game: str, kind: str) -> list[Find]:
    path = FOLDER / f"{game}-{kind}.jsonl"
    rows = map(json.loads, path.read_text().splitlines() if path.exists() else [])
    return [Find(seed, code, tuple(solutions), *rest) for seed, code, solutions, *rest in rows]


def keep(game: str, kind: str, find: Find) -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    with (FOLDER / f"{game}-{kind}.jsonl").open("a") as file:
        print(json.dumps(find), file=file)


def unused_finds(game: str) -> Iterator[Puzzle]:
    """As puzzles with no number yet, leaving out any position or game that is in use already."""
    codes = [puzzle.code for puzzle in puzzles(game)]
    codes += [line.split("\t")[1] for line in schedule(game)]
    codes += [it.code for positions in stored_positions(game).values() for it in positions]
    known = {trace for code in codes for trace in _traces(code)}
    for find in (find for kind in KINDS for find in kept_finds(game, kind)):
        if known.isdisjoint(traces := _traces(find.code)):
            known.update(traces)
            yield Puzzle(game, 0, *find[1:])


def _traces(code: str) -> tuple[str, str]:
    match = decode(code).match
    return position_of(match.state), " ".join(match.steps[:OPENING])


def position_of(state: State) -> str:
    """The same for a position and its mirror images."""
    seat = state.mover or 0
    if isinstance(state, ViceVersiState):
        return str(min(images(state.discs(seat))))
    return str(state.view(seat))
