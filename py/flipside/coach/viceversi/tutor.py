"""Explains ViceVersi moves and puzzles."""

from typing import cast

from flipside.ai.viceversi.proof import Prover
from flipside.coach.puzzle import Puzzle
from flipside.coach.tutor import Answer, Tutor
from flipside.coach.viceversi.lines import PLIES, refutation, winning_first_moves, winning_line
from flipside.coach.viceversi.reasons import move_words, reason
from flipside.games.viceversi import aids
from flipside.games.viceversi.board import COLOUR_NAMES
from flipside.games.viceversi.moves import sorted_names
from flipside.games.viceversi.notation import move_name
from flipside.games.viceversi.state import ViceVersiState, ViceVersiView


class ViceVersiTutor(Tutor[ViceVersiView]):
    def name(self, view: ViceVersiView, move: str) -> str:
        return move_words(view, move)

    def reason(self, view: ViceVersiView, move: str) -> str:
        return reason(view, move)

    def prove(self, puzzle: Puzzle) -> tuple[str, ...]:
        state = cast(ViceVersiState, puzzle.state())
        return sorted_names(winning_first_moves(Prover(), state, PLIES[puzzle.goal]))

    def explain(self, puzzle: Puzzle, move: str) -> Answer:
        state = cast(ViceVersiState, puzzle.state())
        why, line = _verdict(state.play(move), state.made % 2, PLIES[puzzle.goal] - 1)
        return Answer(why, (*puzzle.steps, move, *line))


def _verdict(after: ViceVersiState, solver: int, plies: int) -> tuple[str, list[str]]:
    """Why the solver's move works or fails, with `plies` left, and the steps that show it."""
    enemy = COLOUR_NAMES[1 - solver]
    if after.winners == (solver,):
        return "That leaves all your discs in one group.", []
    if after.winners:
        return f"That leaves all {enemy}'s discs in one group, so {enemy} wins.", []
    prover = Prover()
    if prover.loses(after.discs(1 - solver), plies):
        line = list(map(move_name, winning_line(prover, after, plies)))
        longest = f"The longest defence is {line[0]}"
        then = f", and you win with {' and then '.join(line[1::2])}" if line[1:] else ""
        return f"{enemy} cannot stop you. {longest}{then}.", line
    reply = refutation(prover, after, plies)
    step, answered = move_name(reply), after.after(reply)
    if answered.winners == (1 - solver,):
        return f"{enemy} replies {step}, and connects first.", [step]
    if not plies:
        left = aids.group_counts(after.view(solver))[solver]
        return f"That leaves you with {left} groups, not one.", []
    if prover.loses(answered.discs(solver), 2):
        line = [step, *map(move_name, winning_line(prover, answered, 2))]
        return f"{enemy} replies {step}, and then wins whatever you do.", line
    fails = (
        "no move of yours connects" if plies == 2 else "you cannot force a win in two more moves"
    )
    return f"{enemy} replies {step}, and then {fails}.", [step]
