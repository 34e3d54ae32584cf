import numpy as np
import pytest

from flipside.ai.verso import column_network, column_search
from flipside.ai.verso.column_features import NetworkShape
from flipside.ai.verso.position import position_of
from flipside.ai.verso.rows import FACES, face_code
from flipside.games.verso.cards import DECK
from tests.games.verso.positions import decisions
from tools.training.native import at
from tools.verso import column_model, tables
from tools.verso.column_model import ColumnModel


def in_the_kernel(model, state):
    """The worth of a position to its mover, and that with a turn of lookahead."""
    table = state.table
    seats, pile, turn = position_of(table)
    position = [
        n for *rows, spent, score in seats for n in (*map(tables.INDEX.get, rows), spent, score)
    ]
    dealt = [
        (DECK.index(state.dealt[card.id]), face_code(card.face), card.back is not None)
        for card in table.cards()
    ]
    holding = np.zeros((table.players, FACES), np.int32)
    for seat, rows in enumerate(table.rows):
        for card in (card for row in rows for card in row):
            holding[seat, face_code(card.face)] = card.id
    worths = np.zeros(2, np.float32)
    model.kernel.judge_table(
        at(np.array([*position, pile, turn], np.int16)),
        at(np.array(dealt, np.int32)),
        len(dealt),
        at(holding),
        at(worths),
    )
    return worths.tolist()


@pytest.fixture(scope="module", params=[1, 2])
def model(request):
    return ColumnModel(NetworkShape(request.param, 32, 8), np.random.default_rng(0))


def test_the_shipped_search_computes_what_the_kernel_does(model, monkeypatch):
    monkeypatch.setattr(column_model, "MOST_STEPS", 127)
    # The kernel draws the flip after which it judges the card that a bank leaves.
    monkeypatch.setattr(
        column_search.ColumnSearch, "_leaving", lambda _, value, *rest: [value] * len(rest[-1])
    )
    lessons = model.play(200, trace=0.5)
    model.learn(lessons, np.arange(200), rate=0)
    network = column_network.ColumnNetwork(model.weights())
    monkeypatch.setattr(column_network, "load", lambda players: network)
    for state in decisions(model.shape.seats, seed=2)[1:-1:2]:
        after = state.play("flip")
        if after.table.pile:
            search = column_search.ColumnSearch(after.table)
            shipped = [search.value(search.root, depth) for depth in (0, 1)]
            assert shipped == pytest.approx(
                in_the_kernel(model, after), abs=0.05 / after.table.players**3
            )


def test_the_kernels_gradient_is_the_slope_of_its_error():
    model = ColumnModel(NetworkShape(1, 32, 8), np.random.default_rng(0))
    lessons, picks = model.play(60, trace=0.5), np.arange(60)

    def error():
        model.refresh()
        gradients = (at(each.gradient) for each in model.matrices)
        return model.kernel.add_gradient(at(lessons), at(picks), 60, *gradients) * 60 / 2

    error()
    for matrix, gradient in [(each, each.gradient.copy()) for each in model.matrices]:
        step = 1e-3 * gradient / np.linalg.norm(gradient)
        matrix.values += step
        above = error()
        matrix.values -= 2 * step
        assert (above - error()) / 2 == pytest.approx((step * gradient).sum(), rel=0.02)
        matrix.values += step


def test_learning_lowers_the_error(model):
    model.refresh()
    lessons = model.play(200, trace=0.9)
    errors = [model.learn(lessons, np.arange(200), rate=2e-2) for _ in range(20)]
    assert errors[-1] < errors[0] * 0.7
