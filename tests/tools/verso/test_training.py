from random import Random

import numpy as np
import pytest

from flipside.ai.verso import judge
from flipside.ai.verso.network import Network
from flipside.ai.verso.position import Rules, position_of
from flipside.ai.verso.rows import face_code
from flipside.games.verso.cards import other_side
from tests.games.verso.positions import decisions
from tools.verso import selfplay, tables
from tools.verso.batch import Batch, outcomes
from tools.verso.model import Model


def as_batch(table):
    seats, pile, turn = position_of(table)
    return Batch(
        rows=np.array([[[tables.INDEX[row] for row in seat[:3]] for seat in seats]]),
        spent=np.array([table.square_spent]),
        scores=np.array([table.scores], np.float32),
        pile=np.array([pile]),
        turn=np.array([turn]),
        reform=np.array([bool(table.options)]),
    )


@pytest.fixture(scope="module")
def model():
    return Model([2], np.random.default_rng(0))


@pytest.mark.parametrize("options", [(), ("reform-square",)])
@pytest.mark.parametrize("players", [1, 2])
def test_training_foresees_what_the_rules_do(players, options):
    for state in decisions(players, seed=2, options=options)[:-1]:
        top = state.table.top
        faces = [face_code(top.face)], [face_code(other_side(state.dealt[top.id], top.face))]
        after = outcomes(as_batch(state.table), *map(np.array, faces), np.random.default_rng(0))[0]
        foreseen = [[array[line].tolist() for array in after] for line in range(len(after.pile))]
        richest = max(state.table.runs(state.mover), key=lambda run: run.points, default=None)
        for move in ["keep", "flip", richest.step if richest else "keep"]:
            assert [array[0].tolist() for array in as_batch(state.play(move).table)] in foreseen


def test_the_shipped_network_computes_what_the_trained_model_does(model, monkeypatch):
    monkeypatch.setattr(judge, "load", lambda name: Network(model.weights()))
    for state in Random(0).sample(decisions(2, seed=2), 10):
        shipped = judge.Judge(Rules(state.table)).final_scores(position_of(state.table))
        trained = selfplay.final_scores(model, as_batch(state.table))[0]
        assert shipped == pytest.approx(trained.tolist(), abs=0.05)


def test_learning_lowers_the_error(model):
    lessons = selfplay.play(model, 2, 8, np.random.default_rng(0))
    errors = [model.learn(*lessons, rate=1e-3) for _ in range(25)]
    model.refresh()
    assert errors[-1] < errors[0] * 0.7
