"""Chooses each chapter's positions from the finds, and works out the reply to every wrong move."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice

from flipside.ai.budget import Budget
from flipside.coach.hint import best_of, rate
from flipside.coach.idea import Idea, ideas
from flipside.coach.puzzle import Puzzle
from flipside.coach.weighing import EFFORT
from flipside.core.contract import View
from flipside.core.link import decode
from flipside.courses.chapter import FOLDER, stored_positions
from flipside.games.sunrise.state import SunriseView
from flipside.games.verso.aids import banks, next_sequence
from flipside.games.verso.state import VersoView
from tools.puzzles.find import unused_finds
from tools.puzzles.mine import PROVED
from tools.puzzles.rating import rated, tries_at
from tools.puzzles.unproved import BLOCK, DEEP_EFFORT, clear_move, is_under_threat

POSITIONS = 5
"""An example, and four exercises."""
SHORTLIST = 10
REPLY_EFFORT = 1000
FEWEST_CARDS = 4
"""In Sunrise Sunset's hands, so that no reply ends the round and clears the table."""


def chosen(idea: Idea, spare: list[Puzzle]) -> list[Puzzle]:
    """From easy to hard, among those that show the idea most plainly."""
    fitting = [it for it in spare if idea.passes_over(_view(it), it.solutions[0])]
    if idea.id != BLOCK:
        fitting = [it for it in fitting if not is_under_threat(_view(it))]
    plainest = sorted(fitting, key=partial(_murkiness, idea))[:SHORTLIST]
    plain = [it for it in plainest if not any(_murkiness(idea, it)[:2])]
    ranked = sorted(plainest[: max(len(plain), POSITIONS)], key=lambda it: it.rating)
    if len(ranked) <= POSITIONS:
        return ranked
    return [ranked[n * (len(ranked) - 1) // (POSITIONS - 1)] for n in range(POSITIONS)]


def clear_wins(game: str, idea: Idea) -> Iterator[Puzzle]:
    """For an idea that mostly comes up in forced wins: those in which no other move comes near."""
    for puzzle in unused_finds(game):
        view, answer = _view(puzzle), puzzle.solutions[0]
        if puzzle.aim == "connect" and puzzle.plies > 1 and idea.passes_over(view, answer):
            searches = (clear_move(view, it, may_be_won=True) for it in (EFFORT, DEEP_EFFORT))
            if not is_under_threat(view) and all(best == answer for best in searches):
                yield puzzle


def _murkiness(idea: Idea, puzzle: Puzzle) -> tuple[bool, bool, int, str]:
    view, (answer,) = _view(puzzle), puzzle.solutions
    passed = idea.passes_over(view, answer)
    left = max(len(view.moves()) - len(passed), 2)
    return (
        _is_beside_the_point(idea, view, answer),
        not _tempting(puzzle, passed),
        left,
        puzzle.code,
    )


def _is_beside_the_point(idea: Idea, view: View, answer: str) -> bool:
    if isinstance(view, VersoView) and idea.id == "twice":
        return not any(next_sequence(view, bank) for bank in banks(view) if bank.step == answer)
    # Where Heka sends a card away, that is the point, whatever else the move does.
    return ">" in answer


def continuations(idea: Idea, puzzle: Puzzle) -> Iterator[list[object]]:
    view, (answer,) = _view(puzzle), puzzle.solutions
    ratings = rate(view, Budget(effort=DEEP_EFFORT))
    passed = idea.passes_over(view, answer)
    tempting = _tempting(puzzle, passed) or max(sorted(passed), key=ratings.__getitem__)
    yield [_percent(ratings[answer].value), answer]
    for move in sorted(set(view.moves()) - {answer}, key=lambda move: (move != tempting, move)):
        yield [_percent(ratings[move].value), *_to_the_reply(puzzle, move)]


def _to_the_reply(puzzle: Puzzle, move: str) -> tuple[str, ...]:
    match, solver = decode(puzzle.code).match, puzzle.state().mover
    match.play(move)
    while (seat := match.state.mover) is not None:
        match.play(best_of(rate(match.state.view(seat), Budget(effort=REPLY_EFFORT))))
        if seat != solver:
            break
    return match.steps[len(puzzle.steps) :]


def _tempting(puzzle: Puzzle, among: set[str]) -> str | None:
    tries = Counter(move for moves in tries_at(_view(puzzle), puzzle.code) for move in moves)
    return next((move for move, _ in tries.most_common() if move in among), None)


def _percent(chances: float) -> int:
    """An estimate is never a certainty."""
    return min(max(round(100 * chances), 1), 99)


def _view(puzzle: Puzzle) -> View:
    state = puzzle.state()
    return state.view(state.mover or 0)


def _suits_a_chapter(puzzle: Puzzle) -> bool:
    view = _view(puzzle)
    if isinstance(view, SunriseView) and len(view.hand) + view.enemy_hand_size < FEWEST_CARDS:
        return False
    return not puzzle.proved and puzzle.players == 2


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.puzzles.write_course", description=__doc__)
    parser.add_argument("game", choices=PROVED)
    game = parser.parse_args().game
    spare = [rated(puzzle) for puzzle in unused_finds(game) if _suits_a_chapter(puzzle)]
    # The idea with the fewest positions picks first.
    for idea in sorted(ideas(game), key=lambda idea: sum(idea.id in it.themes for it in spare)):
        if idea.id in stored_positions(game):
            continue
        picks = chosen(idea, spare)
        picks += islice(clear_wins(game, idea), POSITIONS - len(picks))
        if len(picks) < POSITIONS:
            print(f"Mine more with --theme {idea.id}: there are only {len(picks)}.")
            continue
        rows = [[idea.id, puzzle.code, [*continuations(idea, puzzle)]] for puzzle in picks]
        with (FOLDER / f"{game}.jsonl").open("a", encoding="utf-8") as file:
            file.writelines(json.dumps(row, separators=(",", ":")) + "\n" for row in rows)
        spare = [puzzle for puzzle in spare if puzzle not in picks]


if __name__ == "__main__":
    main()
