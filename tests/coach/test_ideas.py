import pytest

import flipside
from flipside.coach.idea import idea_named, ideas, ideas_behind, rule_of_thumb_moves
from flipside.manifests import MANIFESTS
from tests.games.sunrise.setups import after
from tests.games.verso.positions import NEARLY_SQUARE, position
from tests.matches import played


def movers_view(state):
    return state.view(state.mover)


def followers(id, state):
    view = movers_view(state)
    return {move for move in view.moves() if idea_named(view.game, id).passes_over(view, move)}


CARDS = {"keep", "flip"}


@pytest.mark.parametrize(
    ("id", "state", "moves"),
    [
        ("patience", position("B1.3 B2.3", "", top="G3.1"), CARDS),
        ("patience", position("B1.3 B2.3", "", top="G3.1", pile=4), set()),
        ("square", position(NEARLY_SQUARE, "", top="G6.1"), CARDS),
        ("square", position(NEARLY_SQUARE, "", top="G6.1", square_spent=(True, False)), set()),
        ("deny", position("B1.3 B2.3", NEARLY_SQUARE, top="O6.1"), CARDS),
        ("deny", position("B1.3 B2.3", NEARLY_SQUARE, top="G6.1"), set()),
        ("last-turns", position("B1.3 B2.3", "", top="G3.1", pile=2), CARDS),
        ("last-turns", position("B1.3 B2.3 B3.1", "", top="G3.1", pile=2), CARDS),
        (
            "last-turns",
            position("B1.3 B2.3 G1.1 G2.1", "", top="O3.1", pile=2),
            {"bank B12", "bank G12"},
        ),
        ("twice", position("B1.3 B2.3 B3.1 B4.1", "", top="G3.1"), {"bank B1234"}),
        ("threes", position("", "", top="G3.1"), {"flip"}),
        ("threes", position("", "", top="G3.3"), {"keep"}),
        ("threes", position("G3.1", "", top="G3.3"), {"flip"}),
        ("short-rows", position(NEARLY_SQUARE, "", top="O6.1"), {"keep"}),
    ],
)
def test_a_verso_idea_picks_the_moves_that_follow_it(id, state, moves):
    assert followers(id, state) == moves


def test_sunrise_ideas_go_by_the_slots_that_are_left():
    state = after("play book 1, play maat 1, play heka 2, play apophis 2, play horus 3")
    assert "play osiris 1" not in followers("last-word", state)
    assert "play osiris 3" in followers("last-word", state)
    assert followers("give-up", state) == set()
    state = state.play("play bastet 1")
    assert "play ra 1 0:1a" in followers("seal", state)
    assert "play anubis 1 1:1a" in followers("tricks", state)
    assert "play anubis 2 1:2a" not in followers("tricks", state)


def test_a_win_in_one_is_all_that_the_rules_of_thumb_leave():
    for puzzle in flipside.puzzles("viceversi")[:15]:
        view = movers_view(puzzle.state())
        assert set(rule_of_thumb_moves(view)) <= set(puzzle.solutions)
        assert "threat" in [it.id for it in ideas_behind(view, puzzle.solutions[0])]


@pytest.mark.parametrize("game", MANIFESTS)
def test_every_idea_marks_legal_moves_alone_and_some_move_is_always_left(game):
    for before in (each.before for each in played(game).history if each.mover >= 0):
        view = movers_view(before)
        assert all(set(idea.marks(view)) <= set(view.moves()) for idea in ideas(game))
        assert rule_of_thumb_moves(view)
