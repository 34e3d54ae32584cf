from random import Random

import pytest

import flipside
from flipside.games.sunrise import aids, hidden
from tests.games.sunrise.setups import SLOT, after, dealt, last_turn, play

HIDDEN_BASTET = "play book 2, play bastet 2"


def test_a_forecast_counts_only_the_cards_that_can_be_seen():
    table = after(HIDDEN_BASTET).table
    totals = [aids.forecast(table.seen_by(seat), 1).fight.totals for seat in (0, 1, None)]
    assert totals == [(5, 0), (0, 2), (0, 0)]
    assert aids.forecast(table.seen_by(0), 1)[1:3] == (1, 2)


def test_a_forecast_says_what_damage_the_lane_would_deal():
    table = last_turn("bastet tefnut / apophis horus", control=(0, None, None)).table
    forecast = aids.forecast(table, 0)
    assert (forecast.damage, forecast.is_whole) == (3, True)


def test_a_cards_power_in_each_lane_counts_its_own_effect_and_skips_full_lanes():
    view = after("play book 1, play osiris 3, play horus 1, play seth 3, play ra 2 0:1a").view(1)
    assert aids.power_by_lane(view, "maat") == (2, 8, None)


def test_unseen_cards_include_a_secret_discard_but_not_a_shown_one():
    state = play(dealt(), "swap ra, draw 0 apis, swap maat, draw 1 plague")
    assert "ra" in hidden.unseen(state.view(1))
    assert hidden.unseen(state.view(0)) == (
        *("apophis", "bastet", "eclipse", "osiris", "plague", "tefnut", "seth"),
    )


def test_a_face_down_card_is_likelier_to_be_the_god_who_is_sure_to_be_held():
    odds = aids.face_down_odds(after(HIDDEN_BASTET).view(0))
    assert odds == {
        SLOT["1:2a"]: pytest.approx({"bastet": 5 / 18, "eclipse": 5 / 18, "seth": 8 / 18})
    }


def test_a_preview_exposes_nothing_and_stops_before_combat():
    placed = aids.preview(after(HIDDEN_BASTET).view(0), "play ra 1 1:2a").board.at(SLOT["1:2a"])
    assert (placed.card, placed.face_down) == (None, False)
    view = last_turn(
        "ra tefnut / heka isis", "anubis bastet / apophis maat", "osiris horus / apis"
    ).view(1)
    assert aids.preview(view, "play seth 3").board.at(SLOT["1:3b"]).card == "seth"


def test_a_half_made_move_is_refused_only_if_it_cannot_be_finished():
    view = after(HIDDEN_BASTET).view(0)
    assert aids.why_not(view, "heka", 1) is None
    assert aids.why_not(view, "heka", 1, SLOT["1:2a"]) is None
    assert "face down" in aids.why_not(view, "isis", 1, SLOT["1:2a"])
    assert aids.why_not(after(HIDDEN_BASTET).view(1), "maat") == "It is not your turn."
    assert aids.why_not(dealt().view(0), "horus") == "Your god cannot be swapped."


@pytest.mark.parametrize("seed", range(5))
def test_offers_are_exactly_the_legal_moves(seed):
    match, rng = flipside.Match("sunrise", seed=seed), Random(seed)
    while (seat := match.state.mover) is not None:
        view = match.state.view(seat)
        offers = aids.offers(view)
        assert {offer.step for offer in offers} | {*aids.swaps(view).values()} == {*view.moves()}
        for offer in offers[-3:]:
            assert aids.why_not(view, offer.card, offer.lane, offer.target) is None
            if offer.to:
                moved = aids.preview(view, offer.step).board.at(offer.to)
                assert moved == view.table.board.at(offer.target)
        match.play(rng.choice(view.moves()))
