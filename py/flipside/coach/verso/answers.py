"""A puzzle's right answers, and a way the game might go that shows why."""

from random import Random

from flipside.ai.player import final_value
from flipside.ai.verso.levels import richest_bank
from flipside.coach.puzzle import Puzzle
from flipside.coach.tutor import Answer
from flipside.coach.verso import reasons
from flipside.coach.verso.endings import Solver, best_moves
from flipside.core.contract import CHANCE
from flipside.games.verso.notation import deal_step, deals
from flipside.games.verso.state import VersoState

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

    def result(each: str) -> str:
        return _result(values[each], state.table.solo)

    name = reasons.name(view, move)
    if move in solutions:
        return Answer(
            f"{name}: {reasons.reason(view, move)} With best play it {result(move)}, "
            f"while the next best move {result(runner_up)}.",
            steps,
        )
    return Answer(
        f"{name}: with best play it {result(move)}. The best move {result(right)}.", steps
    )


def _result(value: float, solo: bool) -> str:
    if solo:
        return f"averages {round(value, 1):g} points"
    if value in (0, 1):
        return "always wins" if value else "always loses"
    return f"has a {min(max(value, 0.01), 0.99):.0%} chance to win"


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
