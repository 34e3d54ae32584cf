"""What the chapters say of the games, tried on the rules. The chapters' tests try their advice."""

import pytest

from flipside.games.sunrise.aids import forecast
from flipside.games.sunrise.cards import CARDS, GODS
from flipside.games.sunrise.combat import fight
from flipside.games.sunrise.notation import Play, parse
from flipside.games.sunrise.table import Phase
from flipside.games.verso.aids import square
from flipside.games.verso.cards import DECK
from flipside.games.viceversi.board import ALL, beside, connected, groups
from flipside.games.viceversi.moves import encircled, links
from flipside.games.viceversi.notation import SQUARES, parse_move
from tests.games.sunrise.setups import after, board_of, card_at, last_turn
from tests.games.verso.positions import NEARLY_SQUARE, SQUARE, held, position
from tests.games.viceversi.diagrams import position as diagram
from tests.games.viceversi.diagrams import random_game
from tests.matches import played
from tools.measure_ideas import rule_of_thumb_score


def test_a_bank_scores_all_its_cards_discards_the_top_two_and_leaves_the_pile():
    before = position("B1.3 B2.1 B3.3 B4.1", "", top="G5.1")
    banked = before.play("bank B1234")
    assert (banked.scores[0], held(banked), banked.mover) == (8, "B1.3 B2.1", 1)
    assert banked.table.top == before.table.top


def test_the_square_scores_seven_with_the_card_that_completes_it():
    assert position(NEARLY_SQUARE, "", top="O6.1").play("keep").scores == (7, 0)


def test_a_cards_back_has_the_other_points_and_another_colour():
    assert all({a.points, b.points} == {1, 3} and a.colour != b.colour for a, b in DECK)


def test_an_empty_pile_leaves_each_seat_one_bank():
    state = position("B1.3 B2.3 G1.3 G2.3", "").play("bank B12").play("pass")
    assert (state.mover, state.scores) == (None, (6, 0))


def test_a_bank_flips_the_rivals_highest_number_unless_it_is_the_last():
    hands = "B1.3 B2.3", "B3.1 B4.1 B5.1"
    assert held(position(*hands, top="G5.1").play("bank B12"), 1).startswith("B3.1 B4.1")
    assert "B5.1" not in held(position(*hands, top="G5.1").play("bank B12"), 1)
    last = position(f"{SQUARE} B5.3 B6.3", hands[1], square_spent=(True, False)).play("bank B56")
    assert (last.scores[0], held(last, 1)) == (6, hands[1])


def test_a_square_that_has_scored_waits_for_a_bank():
    state = position(f"{SQUARE} B5.3 B6.3", "", top="G2.1", square_spent=(True, False))
    assert (state.play("keep").scores[0], state.play("bank B56").scores[0]) == (0, 6 + 7)


def test_a_card_scores_nothing_when_taken_and_either_side_takes_it_off_the_pile():
    before = position("B1.1 B2.1 B4.1", "", top="B3.3")
    for taken in map(before.play, ("keep", "flip")):
        assert (taken.scores, taken.table.pile) == ((0, 0), before.table.pile - 1)
    assert square(before.play("keep").view(0), 0) == square(before.view(0), 0)


def viceversi_moves():
    for seed in range(6):
        for state in random_game(seed)[1][1:-1]:
            own = state.discs(state.mover)
            yield from ((own, parse_move(step) or 0) for step in state.moves())


def test_a_gift_removes_one_group_at_most_and_a_sandwich_can_join_several():
    gains = {1: set(), 2: set(), 0: set()}
    for own, move in viceversi_moves():
        gains[move.bit_count()].add(len(groups(own)) - len(groups(own ^ move)))
    assert max(gains[1]) == 1 < max(gains[2])


def test_flipping_a_lone_enemy_disc_leaves_the_enemy_a_group_fewer():
    tried = 0
    for own, move in viceversi_moves():
        enemy = ALL ^ own
        if move.bit_count() == 2 and move & ~beside(enemy):
            tried += 1
            assert len(groups(enemy ^ move)) <= len(groups(enemy)) - 1 or connected(own ^ move)
    assert tried > 100


def test_no_sandwich_takes_a_link_unless_it_wins_or_the_group_goes_round():
    for own, move in viceversi_moves():
        if move.bit_count() == 2 and move & links(ALL ^ own):
            assert connected(own ^ move) or encircled(own)


def test_a_middle_disc_has_four_neighbours_and_a_corner_two():
    assert [beside(SQUARES[name]).bit_count() for name in ("c3", "f6", "a1")] == [4, 4, 2]


def test_no_gift_comes_from_a_largest_group_and_a_last_stray_can_be_given_to_win():
    for own, move in viceversi_moves():
        most = max(map(int.bit_count, groups(own)))
        if move.bit_count() == 1:
            assert all(group.bit_count() < most for group in groups(own) if group & move)
    assert diagram(".......W " + "........ " * 3 + "WWWWWWWW " * 4).play("h8").winners == (0,)


def test_a_move_that_connects_the_rival_alone_loses():
    states = (state for seed in range(20) for state in random_game(seed)[1][-6:-1])
    played_on = [(state.mover, state.play(step)) for state in states for step in state.moves()]
    own_goals = [
        end.winners == (1 - seat,)
        for seat, end in played_on
        if connected(end.discs(1 - seat)) and not connected(end.discs(seat))
    ]
    assert own_goals and all(own_goals)


def test_a_hand_exactly_fills_the_free_slots_and_no_card_goes_to_a_full_side():
    for each in played("sunrise").history:
        if each.mover >= 0 and each.before.table.phase is Phase.PLAY and not each.before.table.owed:
            view, board = each.before.view(each.mover), each.before.table.board
            assert len(view.hand) == 6 - sum(slot.seat == view.seat for slot, _ in board.cards())
            plays = [parse(move) for move in view.moves()]
            assert all(isinstance(p, Play) and board.free_slot(view.seat, p.lane) for p in plays)


def test_a_face_down_card_takes_a_slot_and_is_unknown_to_the_enemy():
    assert card_at(after("play book 1").view(1), "0:1a").card is None


def test_most_cards_power_depends_on_the_lane():
    assert 2 * sum(card.power(2) != card.power(3) for card in CARDS.values()) > len(CARDS)


def test_ra_and_anubis_expose_a_hidden_card_heka_moves_it_and_isis_cannot_touch_it():
    state = after("play book 3, play bastet 1")
    for step in ("play ra 2 1:1a", "play anubis 1 1:1a"):
        assert not card_at(state.play(step), "1:1a").face_down
    assert card_at(state.play("play heka 1 1:1a>2"), "1:2a").card == "bastet"
    assert "play isis 1 1:1a" not in state.moves()


def test_anubis_leaves_a_cards_power_and_isis_has_its_owner_draw_another():
    state = after("play book 3, play osiris 1")
    assert forecast(state.table, 0).fight.winner == 0
    silenced = forecast(state.play("play anubis 1 1:1a").table, 0).fight
    assert (silenced.totals, silenced.winner) == ((4, 7), 1)
    assert all(step.startswith("draw 1 ") for step in state.play("play isis 1 1:1a").moves())


def test_whoever_goes_second_has_the_last_turn():
    state, movers = after(), []
    while len(movers) < 12:
        movers.append(state.mover)
        state = state.play(next(it for it in state.moves() if "isis" not in it or len(movers) > 10))
        while state.table.owed:
            state = state.play(state.moves()[0])
    assert movers == [0, 1] * 6


def test_eclipse_draws_a_wide_lead_and_apophis_and_bastet_each_hurt_the_loser():
    assert fight(board_of("tefnut ra / eclipse seth"), 0, 2).winner is None
    lost = fight(board_of("apophis horus / tefnut bastet"), 0, 2)
    assert (lost.winner, len(lost.strikes)) == (1, 2)


def test_anubis_does_nothing_to_a_card_that_comes_later():
    assert not card_at(after("play anubis 1 0:1a, play maat 1"), "1:1a").silenced


@pytest.mark.parametrize("loser", ["heka anubis*", "bastet* plague*"])
def test_a_lane_that_is_held_deals_one_damage_however_wide_the_win(loser):
    lanes = f"ra tefnut / {loser}", "isis book* / apophis* maat*", "osiris* horus / apis*"
    assert last_turn(*lanes, control=(0, None, None)).play("play seth 3").scores == (1, 0)
    assert all(CARDS[god].power(value) == 1 for god in GODS for value in range(7))


@pytest.mark.parametrize("game", ["verso", "viceversi"])
def test_the_ideas_alone_beat_the_beginner(game):
    assert rule_of_thumb_score(game, "beginner", 12) >= 0.75
