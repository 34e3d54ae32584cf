from dataclasses import replace

import pytest

import flipside
from flipside.ai.viceversi import book
from flipside.ai.viceversi.variety import RARE, candidates, chance_so_far
from flipside.games.viceversi.board import groups
from tests.games.viceversi.diagrams import played
from tools.viceversi import memorised

START = played("")


def test_a_position_has_eight_images_with_the_same_groups():
    white = played("b6 b7-d7 c5-e5").white
    assert len(set(book.images(white))) == 8
    assert len({tuple(sorted(map(int.bit_count, groups(i)))) for i in book.images(white)}) == 1


def test_the_book_knows_every_position_to_the_third_move():
    for first in START.moves()[::5]:
        state = START.play(first)
        assert all(book.values_in(state.play(second)) for second in state.moves()[::4])


def test_mirrored_positions_have_the_same_values():
    values = [sorted(book.values_in(played(step)).values()) for step in ("b6", "f2", "g3", "c7")]
    assert values[0]
    assert values == [values[0]] * 4


def test_a_set_position_is_not_taken_for_the_opening_flip():
    assert not book.values_in(replace(START, made=2))


def test_moves_that_are_nearly_as_good_are_played_too_but_bad_ones_never():
    assert candidates({8: -1.5, 2: 0.02, 1: 0.1, 4: 0.0}, made=2, so_far=0.5) == [1, 2, 4]


def test_a_game_that_is_still_common_late_is_worth_a_higher_price():
    values = {1: 0.6, 2: 0.0}
    assert candidates(values, made=2, so_far=0.5) == [1]
    assert candidates(values, made=8, so_far=0.5) == [1, 2]


def test_once_a_game_is_rare_only_moves_that_are_all_but_equal_are_mixed():
    assert candidates({1: 0.5, 2: 0.495, 4: 0.4}, made=8, so_far=RARE) == [1, 2]


@pytest.mark.parametrize("opening", ["d4", "b6", "d2"])
def test_the_expert_goes_on_varying_its_moves_until_the_game_is_rare(opening):
    state, bot = played(opening), flipside.opponent("viceversi", seed=1, effort=100)
    while state.made < 9:
        state = state.play(bot.choose(state.view(1)))
        state = state.play(state.moves()[0])
    assert 0 < chance_so_far(state) < 0.1


def test_a_game_that_the_expert_would_never_have_begun_so_is_rare_already():
    assert chance_so_far(played("a1 e4-e6")) == 0
    assert chance_so_far(replace(played("d4 e4-e6"), earlier=())) == 0


def test_the_line_that_beat_the_first_expert_does_not_beat_this_one(monkeypatch):
    moves = "b6 b7-d7 c5-e5 e6-g6 e7-g7 g2-g4 b8-d8 h8 e1-e3 a6-a8 h4-h6 c3 a1-a3 c1 h1 b6-b8 f6-f8"
    monkeypatch.setattr(memorised, "EFFORT", 300)
    line = memorised.Line(0, tuple(moves.split()))
    assert not any(memorised.wins_again(line, seed) for seed in range(10))
