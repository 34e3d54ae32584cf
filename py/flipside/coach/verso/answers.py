"""A puzzle's right answers, and a way the game might go that shows why."""

from random import Random

from flipside.ai.contract import final_value
from flipside.ai.verso.levels import richest_bank
from flipside.coach.puzzle import Puzzle
from flipside.coach.tutor import Answer
from flipside.coach.verso import reasons
from flipside.coach.verso.endings import Solver, best_moves
from flipside.coach.verso.objections import objection
from flipside.core.contract import CHANCE
from flipside.core.language import _
from flipside.core.words import decimal, percent, sentences
from flipside.games.verso.notation import deal_step, deals
from flipside.games.verso.state import VersoState, VersoView

MOST_DEALS_TRIED = 200


def prove(puzzle: Puzzle) -> tuple[str, ...]:
    table = _state_of(puzzle).table
    return best_moves(Solver(table).values(table))


def explain(puzzle: Puzzle, move: str) -> Answer:
    """Plays the move out on a deal where the choice matters."""
    state = _state_of(puzzle)
    state.play(move)  # An illegal move is refused in the rules' own words.
    seat, solver = state.table.turn, Solver(state.table)
    view, values = state.view(seat), solver.values(state.table)
    solutions = best_moves(values)
    runner_up = max((each for each in values if each not in solutions), key=values.__getitem__)
    right, wrong = (move, runner_up) if move in solutions else (solutions[0], move)

    rng, world = Random(puzzle.number), state
    for attempt in range(MOST_DEALS_TRIED):
        lines = {each: _play_out(world, each, solver, Random(attempt)) for each in (right, wrong)}
        steps = _steps_to(world, puzzle) + lines[move][0]
        if final_value(lines[right][1], seat) > final_value(lines[wrong][1], seat):
            break
        world = view.sample(rng)

    if move in solutions:
        words = [reasons.reason(view, move), _compared(view, values[move], values[runner_up])]
    else:
        words = [objection(view, move, right) or "", _compared(view, values[move], values[right])]
    return Answer(sentences(words), steps)


def _compared(view: VersoView, value: float, other: float) -> str:
    """A move's worth, beside the best of the others."""
    if view.table.solo:
        return _(
            "With best play, you average {score}, against {other} for the best alternative.",
            score=decimal(value),
            other=decimal(other),
        )
    return _(
        "With best play, you win {chance} of games, against {other} for the best alternative.",
        chance=_chance(value),
        other=_chance(other),
    )


def _chance(value: float) -> str:
    """Only a certainty rounds to one."""
    return percent(value if value in (0, 1) else min(max(value, 0.01), 0.99))


def _play_out(
    state: VersoState, step: str, solver: Solver, rng: Random
) -> tuple[tuple[str, ...], VersoState]:
    steps = [step]
    while (state := state.play(steps[-1])).mover is not None:
        if state.mover == CHANCE:
            steps.append(rng.choice(state.moves()))
        elif state.table.pile:
            steps.append(best_moves(solver.values(state.table))[-1])
        else:
            steps.append(richest_bank(state.table) or "pass")
    return tuple(steps), state


def _steps_to(world: VersoState, puzzle: Puzzle) -> tuple[str, ...]:
    """The puzzle's steps, with this world's backs."""
    cards = iter(world.dealt)
    return tuple(
        deal_step(next(cards), deals()[step][1]) if step in deals() else step
        for step in puzzle.steps
    )


def _state_of(puzzle: Puzzle) -> VersoState:
    state = puzzle.state()
    assert isinstance(state, VersoState)
    return state
