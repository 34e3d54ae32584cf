import pytest

import flipside
from tests.games.verso.positions import NEARLY_SQUARE, SQUARE, held, position

TOP = "O6.3"


def banks(hand):
    return [move[5:] for move in position(hand, "", top=TOP).moves() if move.startswith("bank")]


@pytest.mark.parametrize(("players", "pile"), [(1, 30), (2, 30), (3, 45), (6, 90)])
def test_the_pile_has_15_cards_a_player_and_30_in_solo(players, pile):
    assert flipside.start("verso", players).table.pile == pile


def test_chance_deals_any_undealt_card_either_way_up_and_seat_0_starts():
    start = flipside.start("verso")
    assert (start.mover, len(start.moves())) == (flipside.CHANCE, 180)
    dealt = start.play("top B1.1/G2.3")
    assert (dealt.mover, dealt.moves()) == (0, ("flip", "keep"))
    gone = set(start.moves()) - set(dealt.play("keep").moves())
    assert gone == {"top B1.1/G2.3", "top G2.3/B1.1"}


def test_keeping_takes_the_face_that_shows_and_flipping_takes_the_other():
    state = position("", "", top="B1.1/G2.3")
    assert (held(state.play("keep")), held(state.play("flip"))) == ("B1.1", "G2.3")
    assert state.play("keep").table.pile == state.table.pile - 1


@pytest.mark.parametrize(
    ("hand", "top", "move"),
    [("B1.1", "B1.3", "keep"), ("G2.1", "B1.1/G2.3", "flip"), ("BJ.1", "BJ.3", "keep")],
)
def test_a_duplicate_is_discarded_whatever_its_points_and_the_old_card_stays(hand, top, move):
    after = position(hand, "", top=top).play(move)
    assert (held(after), len(after.table.discards)) == (hand, 1)


def test_any_part_of_a_run_is_a_sequence():
    assert banks("B2.1 B3.1 B4.1 B6.1 G5.1") == ["B23", "B234", "B34"]


def test_a_sequence_does_not_wrap():
    assert banks("B1.1 B6.1") == []


def test_a_joker_stands_for_any_number_from_1_to_6():
    assert banks("B1.1 BJ.1") == ["B1J"]
    assert banks("B6.1 BJ.1") == ["BJ6"]
    assert "B2J4" in banks("B2.1 B4.1 BJ.1")


def test_a_joker_may_stand_for_a_number_that_the_row_holds():
    assert "B2J4" in banks("B2.1 B3.1 B4.1 BJ.1")


def test_a_bank_scores_its_cards_and_discards_the_two_highest():
    after = position("B1.3 B2.1 B3.3 B4.1 B5.3", "", top=TOP).play("bank B1234")
    assert (after.scores, held(after)) == ((8, 0), "B1.3 B2.1 B5.3")


def test_a_joker_is_discarded_as_the_number_it_stood_for():
    state = position("B3.1 B4.1 BJ.3", "", top=TOP)
    assert (held(state.play("bank BJ34")), held(state.play("bank B34J"))) == ("BJ.3", "B3.1")


def test_a_bank_leaves_the_top_card_to_the_next_seat():
    state = position("B1.1 B2.1", "", top=TOP)
    after = state.play("bank B12")
    assert (after.mover, after.table.top, after.table.pile) == (1, state.table.top, 10)


def test_a_bank_flips_both_neighbours_highest_number_of_its_colour_and_nobody_elses():
    state = position("B1.1 B2.1", "B1.3 B4.1/G5.3 BJ.1", "B5.1", "B6.1/O1.3", top=TOP)
    after = state.play("bank B12")
    assert [held(after, seat) for seat in (1, 2, 3)] == ["B1.3 BJ.1 G5.3", "B5.1", "O1.3"]


def test_with_two_players_a_bank_flips_one_card():
    after = position("B1.1 B2.1", "B3.1 B4.1/G5.3", top=TOP).play("bank B12")
    assert held(after, 1) == "B3.1 G5.3"


def test_a_forced_flip_into_a_duplicate_is_discarded():
    after = position("B1.1 B2.1", "B4.1/G5.3 G5.1", top=TOP).play("bank B12")
    assert held(after, 1) == "G5.1"


@pytest.mark.parametrize(
    ("options", "before", "after"),
    [
        ((), "BJ.1/G1.3", "BJ.1"),
        (["lone-joker"], "BJ.1/G1.3", "G1.3"),
        (["lone-joker"], "B4.1/G5.3 BJ.1", "BJ.1 G5.3"),
    ],
)
def test_a_joker_is_spared_unless_it_is_alone_under_lone_joker(options, before, after):
    state = position("B1.1 B2.1", before, top=TOP, options=options)
    assert held(state.play("bank B12"), 1) == after


def test_must_flip_forbids_keeping_only_a_duplicate():
    assert position("B1.1", "", top="B1.3", options=["must-flip"]).moves() == ("flip",)
    assert position("B1.1", "", top="B2.3", options=["must-flip"]).moves() == ("flip", "keep")


def test_three_cards_in_each_colour_score_7_at_once():
    assert position(NEARLY_SQUARE, "", top=TOP).play("keep").scores == (7, 0)


def test_a_square_scores_on_another_players_turn():
    state = position("B5.3 B6.3", f"{NEARLY_SQUARE} B5.1/O6.3", top="G6.1")
    assert state.play("bank B56").scores == (6, 7)


def test_a_second_square_needs_a_bank_first_even_if_the_first_was_broken():
    state = position(NEARLY_SQUARE, "", top=TOP, square_spent=(True, False))
    assert state.play("keep").scores == (0, 0)


def test_a_bank_that_breaks_the_square_earns_the_right_to_another():
    after = position(SQUARE, "", top=TOP, square_spent=(True, False)).play("bank B12")
    assert (after.scores, after.table.square_spent) == ((2, 0), (False, False))


@pytest.mark.parametrize(("options", "score"), [((), 11), (["reform-square"], 4)])
def test_a_square_that_survives_a_bank_scores_again_except_under_reform_square(options, score):
    hand = f"{SQUARE} B5.1 B6.3"
    state = position(hand, "", top=TOP, square_spent=(True, False), options=options)
    assert state.play("bank B56").scores == (score, 0)


@pytest.mark.parametrize(("options", "spent"), [((), True), (["reform-square"], False)])
def test_a_forced_flip_that_breaks_a_square_renews_it_only_under_reform_square(options, spent):
    state = position("B5.3 B6.3", SQUARE, top=TOP, square_spent=(False, True), options=options)
    assert state.play("bank B56").table.square_spent[1] is spent


def test_when_the_pile_is_empty_each_seat_from_the_next_must_bank_or_else_pass():
    state = position("B1.1", "", "G1.3 G2.3", top="B2.1", pile=1).play("keep")
    for seat, move in [(1, "pass"), (2, "bank G12"), (0, "bank B12")]:
        assert (state.mover, state.moves(), state.winners) == (seat, (move,), ())
        state = state.play(move)
    assert (state.mover, state.moves(), state.scores, state.winners) == (None, (), (2, 0, 6), (2,))


def test_the_last_card_can_complete_a_square():
    assert position(NEARLY_SQUARE, "", top=TOP, pile=1).play("keep").scores == (7, 0)


def test_a_last_turn_flips_nothing_and_scores_no_square():
    after = position(f"{SQUARE} B5.1 B6.3", "B3.3", square_spent=(True, False)).play("bank B56")
    assert (after.scores, held(after, 1)) == ((4, 0), "B3.3")


def test_ties_share_the_win():
    assert position("", "", "", scores=(9, 4, 9), last_turns=1).play("pass").winners == (0, 2)


@pytest.mark.parametrize(
    ("dealt", "left"), [("top B6.3/G1.1", "B1.1 G5.3 O1.1"), ("top B6.1/G1.3", "B1.1 B4.1 O1.1")]
)
def test_the_rival_discards_the_next_card_and_one_worth_3_flips_your_highest(dealt, left):
    after = position("B1.1 B4.1/G5.3", top="O1.1/G2.3").play("keep").play(dealt)
    assert (held(after), after.table.pile, after.mover) == (left, 8, flipside.CHANCE)


def test_after_a_solo_bank_the_rival_discards_the_card_that_shows():
    after = position("B1.1 B2.1 B5.1 G4.1/O5.3", top="G1.3").play("bank B12")
    assert (held(after), after.table.pile, after.mover) == ("B5.1 O5.3", 9, flipside.CHANCE)


def test_in_solo_the_square_is_checked_before_the_rival_acts():
    state = position(f"{SQUARE} B5.1 B6.3", top="G6.3", square_spent=(True,))
    after = state.play("bank B56")
    assert (after.scores, after.table.has_square(0)) == ((11,), False)


def test_in_solo_the_square_is_checked_after_the_rival_acts():
    state = position(f"{NEARLY_SQUARE} B5.1/O6.3", top="G1.3/B2.1").play("keep")
    assert state.play("top B6.3/G1.1").scores == (7,)


def test_the_rival_does_not_act_on_an_empty_pile_and_seat_0_always_wins():
    state = position("", top=TOP, pile=1).play("keep")
    assert (state.moves(), state.play("pass").winners) == (("pass",), (0,))
