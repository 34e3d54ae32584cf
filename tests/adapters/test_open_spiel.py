import pickle
from random import Random

import pytest

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for this platform")

import numpy as np  # noqa: E402
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts  # noqa: E402
from open_spiel.python.observation import make_observation  # noqa: E402

import flipside.adapters.open_spiel  # noqa: E402

Whose = pyspiel.PrivateInfoType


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


@pytest.mark.parametrize("game", ["verso", "viceversi", "sunrise"])
def test_open_spiel_writes_a_playthrough(game):
    lines = generate_playthrough.playthrough_lines(f"flipside_{game}", seed=1)
    assert "IsTerminal() = True" in lines
    has_public = any(line.startswith("PublicObservationString") for line in lines)
    assert has_public == (game != "viceversi")


def observed(state, player, public, private, recall=False):
    kind = pyspiel.IIGObservationType(
        public_info=public, perfect_recall=recall, private_info=private
    )
    return make_observation(state.get_game(), kind).string_from(state, player)


@pytest.mark.parametrize("recall", [False, True])
def test_a_secret_swap_shows_in_its_makers_private_observation_and_no_public_one(recall):
    match = flipside.Match("sunrise", seed=7)
    swaps = [move for move in match.state.moves() if move != "keep"]
    states = [after([*match.steps, swap]) for swap in swaps[:2]]

    def kinds(players, public, private):
        return len({observed(s, p, public, private, recall) for s in states for p in players})

    assert kinds([0, 1], True, Whose.NONE) == 1
    assert [kinds([player], False, Whose.SINGLE_PLAYER) for player in (0, 1)] == [2, 1]
    assert kinds([1], True, Whose.ALL_PLAYERS) == 2


def test_the_public_and_private_observations_together_tell_views_apart_and_no_more():
    rng, state = Random(3), after([])
    while not state.is_terminal():
        for player in () if state.is_chance_node() else (0, 1):
            twin = state.resample_from_infostate(player, rng.random)
            for scope in (True, Whose.NONE), (False, Whose.SINGLE_PLAYER):
                assert observed(twin, player, *scope) == observed(state, player, *scope)
            private = (1 - player, False, Whose.SINGLE_PLAYER)
            is_same = twin.view(1 - player) == state.view(1 - player)
            assert is_same == (observed(twin, *private) == observed(state, *private))
        state.apply_action(rng.choice(state.legal_actions()))


def test_open_spiels_python_search_bots_play():
    rng = np.random.RandomState(0)
    rollouts = mcts.RandomRolloutEvaluator(1, rng)
    for search, state in (
        (mcts.MCTSBot, after([], "flipside_viceversi")),
        (ismcts.ISMCTSBot, after(flipside.Match("sunrise", seed=7).steps)),
    ):
        bot = search(
            state.get_game(), evaluator=rollouts, uct_c=2, max_simulations=3, random_state=rng
        )
        assert bot.step(state) in state.legal_actions()
