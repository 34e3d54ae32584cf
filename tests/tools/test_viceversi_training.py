from ctypes import c_float, c_uint64
from shutil import which

import numpy as np
import pytest

from flipside.ai.viceversi.book import images
from flipside.ai.viceversi.features import describe
from flipside.ai.viceversi.network import EXPERT_WEIGHTS, KIND, WEIGHTS, Network, expert_network
from flipside.ai.viceversi.search import TRUST, Search
from flipside.ai.viceversi.thinking import DOUBT
from flipside.ai.weights import read_weights
from flipside.games.viceversi.board import ALL, LIGHT_SQUARES
from flipside.games.viceversi.moves import winning_moves
from tests.games.viceversi.diagrams import random_game
from tools.training.native import at
from tools.viceversi.kernel import EXAMPLE, kernel
from tools.viceversi.learner import Learner, by_stage
from tools.viceversi.write_book import Book

pytestmark = pytest.mark.skipif(not which("cc"), reason="needs a C compiler, as `cc`")
STATES = [state for seed in range(6) for state in random_game(seed)[1][:-1]]


@pytest.fixture
def learner():
    return Learner(read_weights(EXPERT_WEIGHTS, KIND))


def test_training_plays_by_the_rules():
    moves = np.zeros(128, np.uint64)
    for state in STATES:
        own = state.discs(state.mover)
        count = kernel().legal_moves(c_uint64(own), state.made, at(moves))
        assert sorted(moves[:count].tolist()) == sorted(state.legal_moves())
        assert kernel().wins_in_one(c_uint64(own)) == bool(winning_moves(own, ALL ^ own))


def test_training_sees_the_same_features_as_the_opponent():
    example = np.zeros(1, EXAMPLE)
    for state in STATES:
        own, move = state.discs(state.mover), state.legal_moves()[-1]
        kernel().label(at(example), c_uint64(own), c_uint64(move), c_float(0))
        assert [example["counts"].tobytes()] == describe(own, [move])


def test_training_searches_as_the_opponent_does(learner):
    state, moves, values = STATES[9], np.zeros(128, np.uint64), np.zeros(128, np.float32)
    position = state.discs(state.mover), state.made
    search = Search(expert_network(), *position, TRUST)
    for _ in range(12):
        search.extend()
    doubted = {b.move: b.value - DOUBT / (b.visits + 1) ** 0.5 for b in search.root.branches()}
    root = at(learner.network()), c_uint64(position[0]), position[1]
    count = kernel().weigh_moves(*root, 12, at(moves), at(values))
    found = dict(zip(moves[:count].tolist(), values.tolist(), strict=False))
    assert found == pytest.approx(doubted, abs=0.05)


def test_learning_lowers_each_stages_error_and_the_packed_network_agrees():
    learner = Learner(read_weights(WEIGHTS, KIND))
    examples = learner.play(games=10, visits=2)
    for layer, batch in zip(learner.layers, by_stage(examples), strict=True):
        layer.prepare(batch, np.random.default_rng(0))
        errors = [layer.learn(batch, rate=1e-3) for _ in range(30)]
        assert errors[-1] < errors[0] * 0.7
    packed, trained = Network(learner.weights()), learner.network()
    for counts in examples["counts"]:
        judged = kernel().judge(at(trained), at(counts))
        # The file rounds each slope, and the kernel each effect.
        assert packed.judge(counts.tobytes()) == pytest.approx(judged, abs=0.2)


def test_a_books_line_has_the_value_that_was_found_at_its_end():
    book = Book(visits=2)
    book.cover()
    book.extend(len(book.entries) + 100)
    own, values = LIGHT_SQUARES, []
    while moves := book.entries.get(own):
        best = max(moves, key=moves.get)
        values.append(moves[best] * (-1) ** len(values))
        own = min(images(ALL ^ own ^ best))
    assert len(values) > 3
    assert len(set(values)) == 1
