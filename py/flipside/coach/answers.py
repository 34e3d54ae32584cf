"""Why a move solves a puzzle, or how it fails."""

from flipside.coach.comparison import compare
from flipside.coach.puzzle import Puzzle
from flipside.coach.tutor import Answer, tutor_for


def explain(puzzle: Puzzle, move: str) -> Answer:
    """Without a proof to show, a move is set beside the engine's as a review would set it."""
    if puzzle.proved:
        return tutor_for(puzzle.game).explain(puzzle, move)
    state = puzzle.state()
    both = compare(state.view(state.mover or 0), move, puzzle.solutions[0])
    side = both.better if move in puzzle.solutions else both.played
    return Answer(side.words, (*puzzle.steps, *side.line))
