import pytest

import flipside
from flipside import IllegalMove
from flipside.games.viceversi import aids
from flipside.games.viceversi.rules import Ending
from tests.games.viceversi.diagrams import (
    BLACK_MUST_PASS,
    BOTTLENECK,
    NOBODY_CAN_MOVE,
    RING,
    played,
    position,
)


def changed(before, after):
    old, new = aids.owners(before.view(0)), aids.owners(after.view(0))
    return {square: seat for square, seat in new.items() if seat != old[square]}


def test_the_board_starts_chequered_with_a1_black():
    state = flipside.start("viceversi")
    owners = aids.owners(state.view(0))
    assert [owners[square] for square in ("a1", "b1", "a2", "h8")] == [1, 0, 0, 1]
    assert (state.mover, state.scores, state.winners) == (0, (1, 1), ())


def test_white_opens_by_flipping_any_black_disc_and_then_turns_alternate():
    start = played("")
    assert set(start.moves()) == {s for s, seat in aids.owners(start.view(0)).items() if seat}
    assert changed(start, played("d4")) == {"d4": 0}
    assert [played(steps).mover for steps in ("d4", "d4 a2-a4")] == [1, 0]


def test_discs_join_side_to_side_and_never_diagonally():
    assert played("d4").scores == (5, 1)


def test_a_group_does_not_wrap_round_the_edge():
    state = position("........ " * 6 + "W....... .......W")
    assert state.scores[0] == 1


def test_a_sandwich_flips_its_two_ends_and_nothing_else():
    before = played("d4")
    assert changed(before, before.play("a2-c2")) == {"a2": 1, "c2": 1}


def test_a_sandwich_may_hold_a_longer_line():
    before = played("d4 a6-a8")
    assert changed(before, before.play("b4-f4")) == {"b4": 0, "f4": 0}


def test_a_sandwich_may_not_divide_an_enemy_group():
    assert "c3-e3" not in position(BOTTLENECK).moves()


def test_erasing_one_group_does_not_excuse_dividing_another():
    state = position(BOTTLENECK)
    flipped = state.after(1 << 18 | 1 << 20)
    assert aids.group_counts(flipped.view(0))[1] == aids.group_counts(state.view(0))[1]
    with pytest.raises(IllegalMove, match="would split"):
        state.play("c3-e3")


def test_a_sandwich_may_divide_a_group_if_it_connects_all_your_discs():
    state = position(BOTTLENECK.replace("......WW", "........"))
    assert state.play("c3-e3").winners == (0,)


def test_a_sandwich_may_shrink_or_erase_a_group():
    state = position("W......W ........ ........ ........ ........ WWWWWWWW W.W..WWW WWWWWW.W")
    assert aids.group_counts(state.view(0))[1] == 4
    assert aids.group_counts(state.play("b2-d2").view(0))[1] == 3


def test_a_ring_that_is_cut_once_is_not_divided():
    assert "e4-g4" in position(RING).moves()


def test_a_ring_that_is_cut_twice_is_divided():
    assert "c4-e4" not in position(RING).moves()


GIFTS = "WWW..... ........ ....W... ........ ........ WW...... .WW..... W.W....W"


def test_a_gift_flips_your_own_disc_to_the_enemy():
    before = position(GIFTS)
    assert changed(before, before.play("e6")) == {"e6": 1}


def test_a_gift_lies_outside_your_largest_group_and_beside_the_enemys():
    gifts = [step for step in position(GIFTS).moves() if "-" not in step]
    assert gifts == ["a8", "b8", "c8", "e6", "h1"]


def test_all_your_groups_that_tie_for_largest_are_kept():
    state = position("WW....WW ........ ........ ...W.... " + "........ " * 4)
    assert [step for step in state.moves() if "-" not in step] == ["d5"]


def test_a_gift_may_touch_any_enemy_group_that_ties_for_largest():
    state = position("W..WW..W " + "...WW... " * 7)
    assert [step for step in state.moves() if "-" not in step] == ["a8", "h8"]


def test_you_win_when_all_your_discs_form_one_group():
    state = position("..WW...W " + "..WW.... " * 7).play("h8")
    assert (state.winners, state.mover, state.moves()) == ((0,), None, ())
    assert state.ending is Ending.CONNECTED


def test_the_mover_wins_if_both_sides_connect():
    state = position("WW.....W " + "WW...... " * 7).play("h8")
    assert (state.ending, state.winners) == (Ending.BOTH_CONNECTED, (0,))


def test_a_move_that_connects_only_the_enemy_is_legal_and_loses():
    state = position("WW....W. WW.....W " + "WW...... " * 6).play("g8")
    assert (state.ending, state.winners) == (Ending.CONNECTED_THE_ENEMY, (1,))


def test_a_player_with_no_move_must_pass():
    state = played(BLACK_MUST_PASS)
    assert state.moves() == ("pass",)
    assert (state.play("pass").white, state.play("pass").mover) == (state.white, 0)


def test_two_passes_in_a_row_are_a_draw():
    state = position(NOBODY_CAN_MOVE).play("pass")
    assert state.mover == 1
    state = state.play("pass")
    assert (state.mover, state.winners, state.ending) == (None, (), Ending.TWO_PASSES)


def test_a_move_between_two_passes_keeps_the_game_going():
    state = played(BLACK_MUST_PASS + " pass")
    assert {state.play(step).passes for step in state.moves()} == {0}


def test_the_two_hundredth_move_draws_the_game():
    state = position(GIFTS, made=198).play("e6")
    assert state.mover == 1
    state = state.play("a2")
    assert (state.mover, state.winners, state.ending) == (None, (), Ending.MOVE_LIMIT)


def test_a_pass_counts_towards_the_limit():
    assert position(NOBODY_CAN_MOVE, made=199).play("pass").ending is Ending.MOVE_LIMIT


def test_a_win_on_the_last_move_stands():
    state = position("..WWWWW. " + "..WWWWWW " * 7, made=199)
    assert state.play("h8").winners == (1,)
