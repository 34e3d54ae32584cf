import pytest

import flipside
from flipside.studies.proof import WIN_IN, prove
from tests.matches import played


def movers_view(state):
    return state.view(state.mover)


@pytest.mark.parametrize("game", ["verso", "viceversi", "sunrise"])
@pytest.mark.parametrize("number", [1, 15, 35])
def test_a_proof_finds_the_answers_of_the_shipped_puzzles(game, number):
    puzzle = flipside.puzzles(game)[number]
    assert prove(movers_view(puzzle.state())).answers == tuple(sorted(puzzle.solutions))


@pytest.mark.parametrize("game", ["verso", "viceversi", "sunrise"])
def test_nothing_is_claimed_of_an_open_position(game):
    assert prove(movers_view(played(game, moves=2).state), effort=500) is None


def test_a_proof_names_the_quickest_win_and_claims_none_that_it_could_not_finish():
    view = movers_view(flipside.puzzles("viceversi")[35].state())
    assert prove(view)[1:] == (WIN_IN, 2)
    assert prove(view, effort=1) is None
