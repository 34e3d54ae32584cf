import pytest

from flipside import IllegalMove
from flipside.games.viceversi import aids
from flipside.games.viceversi.rules import Fault
from tests.games.viceversi.diagrams import BOTTLENECK, played, position, random_game


def test_groups_come_largest_first_and_ties_are_all_largest():
    view = played("d4").view(1)
    first, second, *_ = aids.groups(view, 0)
    assert (first.squares, first.largest) == (("d3", "c4", "d4", "e4", "d5"), True)
    assert not second.largest
    assert all(group.largest for group in aids.groups(view, 1))
    assert aids.group_counts(view) == (29, 31)


def test_offers_are_the_legal_moves_of_the_seat_to_move():
    for state in random_game(3)[1]:
        for seat in (0, 1):
            view = state.view(seat)
            assert tuple(offer.step for offer in aids.offers(view)) == view.moves()


def test_a_preview_shows_the_line_the_flips_and_the_groups_left():
    state = played("d4 a6-a8")
    preview = aids.preview(state.view(0), "b4-f4")
    assert preview.offer == ("b4-f4", "sandwich", ("b4", "f4"), ("c4", "d4", "e4"))
    assert preview.after == state.play("b4-f4").view(0)
    assert (preview.counts_before[0], preview.counts_after[0]) == (27, 21)


def test_an_illegal_move_has_no_preview():
    with pytest.raises(IllegalMove):
        aids.preview(played("d4").view(1), "a1")


def test_a_barred_sandwich_shows_the_pieces_that_the_group_would_fall_into():
    view = position(BOTTLENECK).view(0)
    assert "c3-e3" in [offer.step for offer in aids.barred_sandwiches(view)]
    refusal = aids.refusal(view, "c3-e3")
    assert (refusal.fault, refusal.blamed) == (Fault.SPLITS, ("e3",))
    assert refusal.groups[0] == ("e1", "f1", "g1", "e2")
    assert len(refusal.groups) == 2


def test_a_refused_gift_shows_the_largest_group_that_rules_it_out():
    view = played("d4 a6-a8").view(0)
    assert aids.refusal(view, "d4").groups == (aids.groups(view, 0)[0].squares,)
    assert aids.refusal(view, "h1").groups == (aids.groups(view, 1)[0].squares,)


def test_two_taps_in_either_order_name_one_step():
    assert aids.step_for("e3", "c3") == aids.step_for("c3", "e3") == "c3-e3"
    assert aids.step_for("d4") == "d4"


def test_threats_are_shown_for_the_seat_that_is_not_to_move():
    view = position("..WW...W " + "..WW.... " * 7, made=11).view(1)
    assert aids.winning_steps(view, 0) == ("h8",)
