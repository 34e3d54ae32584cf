from collections import defaultdict

import pytest

import flipside
from flipside.coach.sunrise import TUTOR
from flipside.coach.sunrise.endings import winning_steps
from flipside.games.sunrise.hidden import every_layout
from flipside.games.sunrise.state import SunriseState

PUZZLES = [puzzle for puzzle in flipside.puzzles("sunrise") if puzzle.proved]


def after(puzzle, steps):
    return flipside.Match.from_setup(puzzle.match().setup, steps).state


def by_number(puzzle):
    return puzzle.number


def is_won(pairs, seat, this_round):
    """A second proof, on the public rules alone, for states each with a step to make."""
    alike = defaultdict(list)
    for state, step in pairs:
        later = state.play(step)
        if later.mover is None or later.table.round != this_round:
            if later.winners != (seat,):
                return False
        else:
            alike[later.view(seat)].append(later)
    return all(
        any(is_won(((each, step) for each in states), seat, this_round) for step in view.moves())
        if view.mover == seat
        else is_won(((each, step) for each in states for step in each.moves()), seat, this_round)
        for view, states in alike.items()
    )


@pytest.mark.parametrize("puzzle", PUZZLES[::16], ids=by_number)
def test_a_puzzle_is_proved_again(puzzle):
    assert TUTOR.prove(puzzle) == puzzle.solutions


def is_won_seeing_all(state, seat, this_round):
    if state.mover is None or state.table.round != this_round:
        return state.winners == (seat,)
    wins = (is_won_seeing_all(state.play(step), seat, this_round) for step in state.moves())
    return any(wins) if state.mover == seat else all(wins)


@pytest.mark.parametrize("puzzle", PUZZLES[3:60:8], ids=by_number)
def test_seeing_the_hidden_cards_afterwards_would_add_no_solution(puzzle):
    state = puzzle.state()
    seat, this_round, view = state.mover, state.table.round, state.view(state.mover)
    states = [SunriseState(layout) for layout in every_layout(view)]
    assert winning_steps(view, seeing_all=True) == puzzle.solutions
    assert puzzle.solutions == tuple(
        step
        for step in state.moves()
        if all(is_won_seeing_all(each.play(step), seat, this_round) for each in states)
    )


@pytest.mark.parametrize("puzzle", PUZZLES[:60:8], ids=by_number)
def test_the_public_rules_give_the_same_solutions(puzzle):
    state = puzzle.state()
    seat, this_round = state.mover, state.table.round
    states = [SunriseState(layout) for layout in every_layout(state.view(seat))]
    assert puzzle.solutions == tuple(
        step for step in state.moves() if is_won(((s, step) for s in states), seat, this_round)
    )


@pytest.mark.parametrize("puzzle", PUZZLES[::45], ids=by_number)
def test_an_answer_is_played_out_from_a_deal_that_looks_the_same(puzzle):
    state = puzzle.state()
    seat = state.mover
    for move in (*puzzle.solutions, *state.moves()[::3]):
        why, steps, _sequel = TUTOR.explain(puzzle, move)
        posed = after(puzzle, steps[: len(puzzle.steps)])
        end = after(puzzle, steps)
        assert (posed.view(seat), steps[len(puzzle.steps)]) == (state.view(seat), move)
        assert end.mover is None or end.table.round == state.table.round + 1
        assert (end.winners == (seat,)) == (move in puzzle.solutions) == ("by force" in why)
        assert len(why) <= 150
