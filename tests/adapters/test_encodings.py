from hashlib import sha256
from random import Random

import numpy as np
import pytest

import flipside
from flipside.adapters.encodings import ENCODINGS
from flipside.adapters.encodings.encoding import payoffs
from tests.matches import played


@pytest.mark.parametrize("game", ENCODINGS)
def test_every_legal_step_has_a_number(game):
    encoding = ENCODINGS[game]
    for seed in range(12):
        for step in played(game, seed=seed).history:
            numbering = encoding.deals if step.mover == flipside.CHANCE else encoding.moves
            assert set(step.before.moves()) <= set(numbering.steps)


def test_the_numbers_that_models_were_trained_on_never_change():
    steps = [(each.moves.steps, each.deals.steps) for each in ENCODINGS.values()]
    assert [(len(moves), len(deals)) for moves, deals in steps] == [(198, 180), (401, 0), (143, 26)]
    assert sha256(repr(steps).encode()).hexdigest()[:12] == "2c78de4d22b7"


@pytest.mark.parametrize("game", ["verso", "sunrise"])
def test_hidden_cards_never_change_an_observation(game):
    observe, differing = ENCODINGS[game].observation, 0
    for step in played(game, seed=3).history[::3]:
        other = step.before.view(1).sample(Random(1))
        differing += other != step.before
        assert np.array_equal(observe(other.view(1)), observe(step.before.view(1)))
    assert differing > 5


@pytest.mark.parametrize("game", ENCODINGS)
def test_each_turn_of_a_game_looks_different(game):
    turns = [step for step in played(game, seed=5).history if step.mover == 0]
    seen = {ENCODINGS[game].observation(turn.before.view(0)).tobytes() for turn in turns}
    assert len(seen) == len(turns)


def test_payoffs_sum_to_zero_and_in_solo_are_the_points():
    three, solo = (played("verso", players=players, seed=2).state for players in (3, 1))
    assert sorted(payoffs(three)) == [-0.5, -0.5, 1]
    assert payoffs(three)[three.winners[0]] == 1
    assert payoffs(solo) == list(solo.scores)


@pytest.mark.parametrize(
    ("game", "players", "digest"),
    [
        ("verso", 1, "80caf6d03cc9"),
        ("verso", 5, "6e432c811319"),
        ("viceversi", 2, "bd1de340221f"),
        ("sunrise", 2, "8152ed38fb7c"),
    ],
)
def test_the_observations_that_models_were_trained_on_never_change(game, players, digest):
    seen = sha256()
    for seed in range(6):
        options = ["lone-joker"] if game == "verso" and seed % 2 else []
        for turn in played(game, players, seed=seed, chooser=seed, options=options).history:
            for view in map(turn.beats[-1].state.view, range(players)):
                seen.update(ENCODINGS[game].observation(view).tobytes())
    assert seen.hexdigest()[:12] == digest
