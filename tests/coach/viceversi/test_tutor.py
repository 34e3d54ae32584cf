import pytest

import flipside
from flipside.coach.viceversi import TUTOR
from flipside.games.viceversi import aids
from tests.games.viceversi.diagrams import (
    BLACK_MUST_PASS,
    forces_win,
    played,
    position,
    random_game,
)

PUZZLES = [puzzle for puzzle in flipside.puzzles("viceversi") if puzzle.proved]


def advice(state, step):
    view = state.view(state.mover)
    return f"{TUTOR.name(view, step)}: {TUTOR.reason(view, step)}"


@pytest.mark.parametrize(
    ("state", "step", "words"),
    [
        (played(""), "d4", "Flip d4: It joins up your discs, from 32 groups to 29."),
        (played(BLACK_MUST_PASS), "pass", "Pass: You have no sandwich and no gift."),
        (
            position("..WW...W " + "..WW.... " * 7),
            "h8",
            "Give h8 away: It joins all your discs into one group, and wins.",
        ),
    ],
)
def test_advice_states_what_the_move_does(state, step, words):
    assert advice(state, step) == words


def test_advice_on_threats_is_true():
    told = set()
    for seed in range(12):
        for state in random_game(seed)[1][-5:-1]:
            seat = state.mover
            for step in state.moves():
                words, after = advice(state, step), state.play(step)
                if "within 1 more move" in words:
                    told.add("forced")
                    assert forces_win(after, seat, 2)
                elif "blocks" in words:
                    told.add("stops")
                    assert aids.winning_steps(state.view(seat), 1 - seat)
                    assert not forces_win(after, 1 - seat, 1)
                elif "makes a threat" in words:
                    told.add("threatens")
                    assert words.split()[-1][:-1] in aids.winning_steps(after.view(seat), seat)
    assert told == {"forced", "stops", "threatens"}


def test_puzzles_are_distinct_and_have_few_answers():
    assert len({puzzle.state().white for puzzle in PUZZLES}) == len(PUZZLES) >= 90
    assert all(0 < len(p.solutions) < len(p.state().moves()) / 2 for p in PUZZLES)


def test_the_tutor_proves_a_sample_again():
    for puzzle in PUZZLES[::12]:
        assert TUTOR.prove(puzzle) == puzzle.solutions


@pytest.mark.parametrize("puzzle", PUZZLES[:200:40], ids=lambda puzzle: puzzle.number)
def test_a_sample_is_proved_from_the_public_rules_alone(puzzle):
    state, plies = puzzle.state(), puzzle.plies
    wins = [s for s in state.moves() if forces_win(state.play(s), state.mover, plies - 1)]
    assert tuple(wins) == puzzle.solutions


@pytest.mark.parametrize("puzzle", PUZZLES[::60], ids=lambda puzzle: puzzle.number)
def test_a_right_answer_is_played_out_and_a_wrong_one_refuted(puzzle):
    solver, plies = puzzle.state().mover, puzzle.plies
    for step in puzzle.state().moves():
        answer = TUTOR.explain(puzzle, step)
        shown, end = answer.steps[len(puzzle.steps) :], played(" ".join(answer.steps))
        assert shown[0] == step
        if step in puzzle.solutions:
            assert (end.winners, len(shown)) == ((solver,), plies)
        else:
            assert not forces_win(end, solver, max(0, plies - len(shown)))
