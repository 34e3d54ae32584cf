"""Explains ViceVersi moves and puzzles."""

from typing import cast

from flipside.ai.viceversi.book import values_in
from flipside.ai.viceversi.evaluation import chances
from flipside.ai.viceversi.proof import Prover
from flipside.coach.puzzle import Puzzle
from flipside.coach.tutor import Answer, Reason, Tutor
from flipside.coach.viceversi import objections, reasons
from flipside.coach.viceversi.lines import refutation, winning_first_moves, winning_line
from flipside.core.language import _, ngettext
from flipside.games.viceversi import aids
from flipside.games.viceversi.moves import sorted_names
from flipside.games.viceversi.notation import Move, move_name
from flipside.games.viceversi.state import ViceVersiState, ViceVersiView


class ViceVersiTutor(Tutor[ViceVersiView]):
    def name(self, view: ViceVersiView, move: str) -> str:
        return reasons.move_words(view, move)

    def reason(self, view: ViceVersiView, move: str) -> str:
        return reasons.reason(view, move)

    def argument(self, view: ViceVersiView, move: str) -> Reason:
        return reasons.argument(view, move)

    def objection(self, view: ViceVersiView, move: str, better: str) -> Reason | None:
        return objections.objection(view, move, better)

    def book(self, view: ViceVersiView) -> list[tuple[str, float]]:
        moves = sorted(values_in(view.position).items(), key=lambda pair: -pair[1])
        return [(move_name(move), chances(value)) for move, value in moves]

    def prove(self, puzzle: Puzzle) -> tuple[str, ...]:
        state = cast(ViceVersiState, puzzle.state())
        return sorted_names(winning_first_moves(Prover(), state, puzzle.plies))

    def explain(self, puzzle: Puzzle, move: str) -> Answer:
        state = cast(ViceVersiState, puzzle.state())
        why, line = _verdict(state.play(move), state.mover or 0, puzzle.plies - 1)
        sequel: list[Move] = []
        if move in puzzle.solutions and len(line) > 1:
            sequel = winning_first_moves(Prover(), state.play(move).play(line[0]), puzzle.plies - 2)
        return Answer(why, (*puzzle.steps, move, *line), sorted_names(sequel))


def _verdict(after: ViceVersiState, solver: int, plies: int) -> tuple[str, list[str]]:
    """Why the solver's move works or fails, with `plies` left, and the steps that show it."""
    if after.winners == (solver,):
        return _("It joins all your discs into one group, and wins."), []
    if after.winners:
        return _("It joins all your rival's discs into one group, and loses."), []
    prover = Prover()
    if prover.loses(after.discs(1 - solver), plies):
        line = list(map(move_name, winning_line(prover, after, plies)))
        return _("Your rival cannot stop you. The longest defence is {move}.", move=line[0]), line
    reply = refutation(prover, after, plies)
    step, answered = move_name(reply), after.after(reply)
    if answered.winners == (1 - solver,):
        return _("Your rival replies {move}, and connects first.", move=step), [step]
    if not plies:
        left = aids.group_counts(after.view(solver))[solver]
        return ngettext(
            "That leaves you with {n} group.", "That leaves you with {n} groups.", left
        ), []
    if prover.loses(answered.discs(solver), 2):
        line = [step, *map(move_name, winning_line(prover, answered, 2))]
        return _("Your rival replies {move}, and then wins whatever you do.", move=step), line
    return _("Your rival replies {move}, and then you cannot win in time.", move=step), [step]
