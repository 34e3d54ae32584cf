"""Rates a puzzle by which of the rated opponents solve it, and names the ideas that they miss."""

import json
from functools import cache
from math import ceil, exp, floor
from statistics import fmean

import flipside
from flipside.ai.measured import MEASURED
from flipside.ai.scale import SKILLS, expected_score, rating_at, rating_range
from flipside.ai.verso.levels import ROUNDS_PLANNED, short_sighted_search
from flipside.coach.idea import ideas_behind
from flipside.coach.puzzle import ENDING, MIDDLE, Puzzle
from flipside.coach.weighing import EFFORT
from flipside.core.contract import View
from flipside.games.verso.state import VersoView
from tools.puzzles.find import FOLDER
from tools.puzzles.unproved import is_under_threat

TRIES = (12, 12, 12, 4, 2, 1)
"""By stage of skill, from the novice. The stronger ones cost more, and vary less."""
WAVERING = 0.5
"""In Verso's points: a move that looks this much better is e times as likely."""

Tries = list[list[str]]


def rated(puzzle: Puzzle) -> Puzzle:
    state = puzzle.state()
    view = state.view(state.mover or 0)
    tries = tries_at(view, puzzle.code)
    solved = [fmean(move in puzzle.solutions for move in moves) for moves in tries]
    if isinstance(view, VersoView):
        for level in ROUNDS_PLANNED:
            solved[SKILLS[level]] = wavering_share(view, level, puzzle.solutions)
    wrong = [move for moves in tries for move in moves if move not in puzzle.solutions]
    behind = [idea.id for idea in ideas_behind(view, puzzle.solutions[0], wrong)]
    # A forced move may follow many ideas by accident, so it gets only the most pressing.
    is_forced = puzzle.proved or is_under_threat(view)
    themes = *behind[: 1 if is_forced else None], ENDING if puzzle.proved else MIDDLE
    return puzzle._replace(rating=rating_for(puzzle.game, solved), themes=themes)


def wavering_share(view: VersoView, level: str, solutions: tuple[str, ...]) -> float:
    """How often one of Verso's planners would be right, if it wavered between close moves.

    It uses no randomness, so its tries alone would put every puzzle on one of a few ratings.
    """
    search = short_sighted_search(view.table, level)
    odds = {move: exp(it / WAVERING) for move, it in search.values(search.moves, 1).items()}
    return sum(odds.get(move, 0) for move in solutions) / sum(odds.values())


def rating_for(game: str, solved: list[float]) -> int:
    """The likeliest, on Elo's curve, given the share of its tries that each stage got right."""
    scale, (lowest, highest) = MEASURED[game], rating_range(game)
    # Between two stages, an opponent plays as each does on a share of its moves.
    total = sum(
        solved[floor(skill)] * (1 - skill % 1) + solved[ceil(skill)] * (skill % 1)
        for skill in scale
    )
    return min(
        range(lowest, highest + 1),
        key=lambda rating: abs(total - sum(expected_score(r, rating) for r in scale.values())),
    )


def tries_at(view: View, code: str) -> Tries:
    """What each stage plays. It is kept beside the finds, since it takes a while."""
    known, game = _known_tries(), view.game
    if code not in known:
        known[code] = [
            [
                flipside.opponent(game, None, seed, None, EFFORT, rating=rating).choose(view)
                for seed in range(count)
            ]
            for stage, count in enumerate(TRIES)
            for rating in [rating_at(game, stage)]
        ]
        with (FOLDER / "tries.jsonl").open("a") as file:
            print(json.dumps([code, known[code]]), file=file)
    return known[code]


@cache
def _known_tries() -> dict[str, Tries]:
    (FOLDER / "tries.jsonl").touch()
    return dict(map(json.loads, (FOLDER / "tries.jsonl").read_text().splitlines()))
