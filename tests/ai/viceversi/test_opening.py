from dataclasses import replace

import pytest

from flipside.ai.viceversi import book
from flipside.ai.viceversi.variety import LIKELIEST, mixture
from flipside.games.viceversi.board import groups
from tests.games.viceversi.diagrams import played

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


@pytest.mark.parametrize("made", range(2, 2 * len(LIKELIEST)))
def test_early_moves_that_are_nearly_as_good_are_played_too(made):
    chances = mixture({1: 0.5, 2: 0.42, 4: 0.4, 8: -0.2}, made)
    assert chances[1] <= LIKELIEST[made // 2]
    assert chances[1] > chances[2] > chances[4]
    assert 8 not in chances


def test_later_on_only_moves_that_are_all_but_equal_are_mixed():
    chances = mixture({1: 0.5, 2: 0.495, 4: 0.4}, made=20)
    assert chances[2] > 0.4
    assert chances[4] < 0.01
