from collections import Counter
from itertools import product
from random import Random

import pytest

from flipside.games.verso.backs import candidates, possible_backs
from tests.games.verso.positions import position, random_game


def backs(state):
    return sorted(map(repr, possible_backs(state.table, state.table.top)))


def test_a_view_hides_a_back_until_the_card_is_flipped_and_then_keeps_both_faces():
    one, other = (position("", "", top=f"B1.1/{back}") for back in ("G2.3", "O2.3"))
    assert one != other
    assert one.view(0) == other.view(0)
    assert one.play("keep").view(0) == other.play("keep").view(0)
    assert repr(one.play("flip").view(1).table.cards()[0].back) == "B1.1"


def test_a_card_seen_on_both_sides_is_ruled_out():
    assert backs(position("", top="BJ.1")) == ["G1.3", "G3.3", "O2.3"]
    assert backs(position("G1.3=BJ.1", top="BJ.1")) == ["G3.3", "O2.3"]


def test_a_back_is_ruled_out_when_other_cards_need_it():
    assert backs(position("", discards="BJ.1 BJ.1 BJ.1", top="G1.3")) == [
        "B2.1",
        "B6.1",
        "O2.1",
        "O6.1",
    ]


def test_samples_fit_all_through_a_game_that_deals_the_whole_deck():
    rng = Random(0)
    states = random_game(6, seed=2)
    for state in [*states[::9], states[-1]]:
        world = state.view(3).sample(rng)
        assert world.view(3) == state.view(3)
        assert len(set(world.dealt)) == len(state.dealt)
        assert all(card.face in world.dealt[card.id] for card in world.table.cards())


def test_samples_are_close_to_uniform():
    view = position("", discards="BJ.1 BJ.1 G1.3", top="G3.3").view(0)
    fitting = [deal for deal in product(*candidates(view.table).values()) if len(set(deal)) == 4]
    rng, draws = Random(0), 3000
    sampled = [view.sample(rng).dealt for _ in range(draws)]
    for card_id in range(4):
        seen = Counter(deal[card_id] for deal in sampled)
        for card, ways in Counter(deal[card_id] for deal in fitting).items():
            assert seen[card] / draws == pytest.approx(ways / len(fitting), abs=0.03)
