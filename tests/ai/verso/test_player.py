from random import Random

import pytest

import flipside
from flipside.ai.budget import Budget
from flipside.ai.contract import Rating
from flipside.ai.verso import PLAYER
from tests.games.verso.positions import ALL_OPTIONS, NEARLY_SQUARE, decisions, position, random_game


def choice(state, level="expert"):
    return flipside.opponent("verso", level, seed=1, effort=300).choose(state.view(state.mover))


def ratings(state, effort=300):
    return PLAYER.rate(state.view(state.mover), Budget(effort=effort), Random(0))


@pytest.mark.parametrize("players", range(1, 7))
def test_every_level_moves_legally_and_every_move_is_rated(players):
    states = random_game(players, seed=players, options=ALL_OPTIONS if players % 2 else ())
    turns = [state for state in states if state.mover not in (None, flipside.CHANCE)]
    for state in turns[:: 4 * players] + turns[-players - 2 :]:
        assert all(choice(state, level) in state.moves() for level in flipside.LEVELS)
        rated = ratings(state)
        assert sorted(rated) == list(state.moves())
        assert all(0 <= value <= (1 if players > 1 else 100) for value, *_ in rated.values())


def test_the_seats_chances_add_up_to_one_at_every_point_of_a_game():
    states = random_game(3, seed=1)
    for state in states[::7] + states[-5:]:
        chances = [PLAYER.estimate(state.view(seat), Random(0)) for seat in range(3)]
        assert sum(chances) == pytest.approx(1)


def test_a_finished_solo_game_is_worth_its_score():
    end = random_game(1, seed=1)[-1]
    assert PLAYER.estimate(end.view(0), Random(0)) == end.scores[0]


def test_the_expert_gambles_when_the_safe_points_would_lose():
    # Keeping ends on 7 for sure. Flipping ends on 9 one time in four, and on 6 otherwise.
    def last_card(deficit):
        hands = "B2.3 B3.3 G2.3 G4.3", ""
        return position(*hands, top="B4.1", discards="GJ.3=B4.1", pile=1, scores=(0, deficit))

    assert choice(last_card(deficit=6)) == "keep"
    assert choice(last_card(deficit=8)) == "flip"


def test_the_expert_plays_on_for_points_when_the_game_is_won():
    assert choice(position(NEARLY_SQUARE, "", top="O6.3", pile=1, scores=(50, 0))) == "keep"


def test_a_last_turn_is_rated_exactly():
    state = position("B1.1 B2.1 B3.3", "G1.1 G2.3", scores=(10, 10))
    worths = {"bank B12": 0, "bank B123": 1, "bank B23": 0.5}
    assert ratings(state) == {move: Rating(worth, 0) for move, worth in worths.items()}


def test_only_the_beginner_cashes_in_a_small_sequence_rather_than_score_the_square():
    state = position(NEARLY_SQUARE.replace("B2.1", "B2.3"), "", top="O6.3")
    assert [choice(state, level) for level in flipside.LEVELS] == ["bank B12", *["keep"] * 3]


def test_a_search_stops_soon_after_its_budget_is_spent():
    for state in random_game(2, seed=4)[-20:]:
        if state.table.top:
            budget = Budget(effort=500)
            PLAYER.rate(state.view(state.mover), budget, Random(0))
            assert budget.used < 1.4


def test_pondering_in_slices_gets_as_far_as_one_long_search():
    def is_close(view):
        keep, flip = map(PLAYER.rate(view, Budget(effort=1), Random(1)).get, ("keep", "flip"))
        return 0 < abs(keep.value - flip.value) < 1

    view = next(filter(is_close, (state.view(0) for state in decisions(1, seed=2))))
    carry_on = PLAYER.ponder(view, Random(1))
    first, *_, last = (carry_on(Budget(effort=effort)) for effort in (1, *[200] * 60))
    assert first != last == PLAYER.ponder(view, Random(1))(Budget(effort=10**5))


def test_a_solo_game_is_expected_to_end_near_the_experts_average():
    firsts = (flipside.Match("verso", players=1, seed=seed).state for seed in range(12))
    expected = [max(each.value for each in ratings(first).values()) for first in firsts]
    assert sum(expected) / len(expected) == pytest.approx(37.6, abs=0.4)
