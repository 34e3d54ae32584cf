"""Puts the hints and the puzzles' proofs behind the coach's contract."""

from flipside.coach.puzzle import Puzzle
from flipside.coach.sunrise import answers, hints, objections
from flipside.coach.sunrise.endings import Ending, winning_steps
from flipside.coach.sunrise.retelling import retold
from flipside.coach.tutor import Answer, Reason, Tutor
from flipside.games.sunrise.state import SunriseState, SunriseView


class SunriseTutor(Tutor[SunriseView]):
    def name(self, view: SunriseView, move: str) -> str:
        return hints.name(view, move, view.seat)

    def reason(self, view: SunriseView, move: str) -> str:
        return hints.reason(view, move)

    def objection(self, view: SunriseView, move: str, better: str) -> Reason | None:
        words = objections.objection(view, move, better)
        return Reason(words, (move,)) if words else None

    def prove(self, puzzle: Puzzle) -> tuple[str, ...]:
        return winning_steps(_posed(puzzle)[1])

    def explain(self, puzzle: Puzzle, move: str) -> Answer:
        state, view = _posed(puzzle)
        state.play(move)  # Refuses an illegal move in the rules' own words.
        ending = Ending(state, view, move)
        before = retold(puzzle.steps, state.layout, ending.layout, 1 - view.seat)
        return Answer(answers.why(ending, view.seat), (*before, *ending.steps))


def _posed(puzzle: Puzzle) -> tuple[SunriseState, SunriseView]:
    state = puzzle.state()
    assert isinstance(state, SunriseState) and state.mover is not None
    return state, state.view(state.mover)
