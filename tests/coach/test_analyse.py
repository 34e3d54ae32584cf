from random import Random

import pytest

import flipside
from flipside.coach.analyse import analyse, deepen
from tests.matches import SETUPS, played


@pytest.mark.parametrize("setup", SETUPS)
def test_every_move_is_ranked_the_same_way_each_time_with_a_legal_line(setup):
    state = played(*setup, moves=6).state
    view = state.view(state.mover)
    ranked = analyse(view, effort=300)
    assert ranked == analyse(view.sample(Random(1)).view(view.seat), effort=300)
    assert sorted(each.move for each in ranked) == sorted(view.moves())
    assert [each.value for each in ranked] == sorted((e.value for e in ranked), reverse=True)
    for move, _value, line in ranked:
        assert line[0] == move
        after = state
        for step in line:
            after = after.play(step)


def test_a_forced_win_comes_first():
    puzzle = flipside.puzzles("viceversi")[35]
    view = puzzle.state().view(puzzle.state().mover)
    best = analyse(view, effort=2000)[0]
    assert (best.move in puzzle.solutions, best.value) == (True, 1)
    assert puzzle.match((*puzzle.steps, *best.line)).winners == (view.seat,)
    assert {each.move for each in deepen(view, 0.01)} == set(view.moves())


@pytest.mark.parametrize(
    ("seat", "budget", "cause"),
    [
        (1, {}, "not to move"),
        (0, {"effort": 0}, "above 0"),
        (0, {"effort": 1, "seconds": 1}, "both"),
    ],
)
def test_a_bad_question_is_refused(seat, budget, cause):
    with pytest.raises(ValueError, match=cause):
        analyse(flipside.start("viceversi").view(seat), **budget)
