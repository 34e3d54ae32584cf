"""What the coach says about Verso."""

from flipside.coach.puzzle import Puzzle
from flipside.coach.tutor import Answer, Reason, Tutor
from flipside.coach.verso import answers, objections, reasons
from flipside.games.verso.state import VersoView


class VersoTutor(Tutor[VersoView]):
    def name(self, view: VersoView, move: str) -> str:
        return reasons.name(view, move)

    def reason(self, view: VersoView, move: str) -> str:
        return reasons.reason(view, move)

    def objection(self, view: VersoView, move: str, better: str) -> Reason | None:
        words = objections.objection(view, move, better)
        return Reason(words, (move,)) if words else None

    def prove(self, puzzle: Puzzle) -> tuple[str, ...]:
        return answers.prove(puzzle)

    def explain(self, puzzle: Puzzle, move: str) -> Answer:
        return answers.explain(puzzle, move)
