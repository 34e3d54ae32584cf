import pickle
from random import Random

import pytest

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for this platform")

import flipside.adapters.open_spiel  # noqa: E402


def after(steps, name="flipside_sunrise"):
    state = pyspiel.load_game(name).new_initial_state()
    for step in steps:
        state.apply_action(state.string_to_action(step))
    return state


@pytest.mark.parametrize(
    "name",
    [
        "flipside_verso(players=1)",
        "flipside_verso(players=3,must_flip=True)",
        "flipside_viceversi",
        "flipside_sunrise",
    ],
)
def test_a_game_passes_open_spiels_own_test(name):
    game = pyspiel.load_game(name)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    assert str(pickle.loads(pickle.dumps(game)).new_initial_state().view(0)) == str(
        game.new_initial_state().view(0)
    )


def test_a_secret_swap_shows_in_its_makers_information_state_alone():
    match = flipside.Match("sunrise", seed=7)
    swaps = [move for move in match.state.moves() if move != "keep"]
    one, other = (after([*match.steps, swap]) for swap in swaps[:2])
    assert one.information_state_string(0) != other.information_state_string(0)
    assert one.information_state_string(1) == other.information_state_string(1)


def test_an_information_state_recalls_the_way_to_a_position():
    deal = list(flipside.Match("sunrise", seed=7).steps)
    one, other = after(deal), after([deal[1], deal[0], *deal[2:]])
    assert one.observation_string(0) == other.observation_string(0)
    assert one.information_state_string(0) != other.information_state_string(0)


def test_a_resampled_state_differs_only_in_what_the_player_cannot_know():
    state = after(flipside.Match("sunrise", seed=7).steps)
    other = state.resample_from_infostate(0, Random(1).random)
    assert other.information_state_string(0) == state.information_state_string(0)
    assert other.view(1).hand != state.view(1).hand
