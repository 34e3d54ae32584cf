from functools import partial

import pytest
from pettingzoo import AECEnv
from pettingzoo.test import api_test, seed_test

import flipside
from flipside.adapters import pettingzoo


# PettingZoo warns of any masked observation outside its own games.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(
    ("game", "players"), [("verso", 1), ("verso", 3), ("viceversi", 2), ("sunrise", 2)]
)
def test_an_environment_passes_pettingzoos_own_tests(game, players):
    make = partial(pettingzoo.env, game, players=players)
    assert isinstance(make(), AECEnv)
    api_test(make(), num_cycles=200)
    seed_test(make, num_cycles=30)


def test_an_episode_is_the_match_with_that_seed_and_pays_its_winner():
    env, match, paid = pettingzoo.env("sunrise"), flipside.Match("sunrise", seed=7), {}
    env.reset(seed=7)
    for agent in env.agent_iter():
        observation, paid[agent], over, _, _ = env.last()
        legal = observation["action_mask"].nonzero()[0]
        if not over:
            assert tuple(map(env.actions.step, legal)) == match.state.moves()
            match.play(match.state.moves()[-1])
        env.step(None if over else legal[-1])
    [winner] = match.state.winners
    assert paid == {f"player_{winner}": 1, f"player_{1 - winner}": -1}


@pytest.mark.parametrize("action", [-1, 0, 9999])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    env = pettingzoo.env("verso")
    env.reset(seed=1)
    with pytest.raises(flipside.IllegalMove):
        env.step(action)
    assert (env.agent_selection, env.match.move_count) == ("player_0", 0)
