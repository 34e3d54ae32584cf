"""Puts the hints and the puzzles' proofs behind the coach's contract."""

from flipside.coach.puzzle import Puzzle
from flipside.coach.sunrise import hints
from flipside.coach.tutor import Answer, Tutor
from flipside.games.sunrise.state import SunriseView


class SunriseTutor(Tutor[SunriseView]):
    def name(self, view: SunriseView, move: str) -> str:
        return hints.name(view, move)

    def reason(self, view: SunriseView, move: str) -> str:
        return hints.reason(view, move)

    def prove(self, puzzle: Puzzle) -> tuple[str, ...]:
        raise NotImplementedError

    def explain(self, puzzle: Puzzle, move: str) -> Answer:
        raise NotImplementedError
