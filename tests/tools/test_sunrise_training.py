from random import Random
from shutil import which

import numpy as np
import pytest

from flipside.ai.sunrise import compact
from flipside.ai.sunrise.lanes import result, standings
from flipside.ai.sunrise.network import Judge, Learned
from flipside.games.sunrise.table import LANE_VALUES
from tools.sunrise.kernel import SETTINGS, for_the_kernel, kernel
from tools.sunrise.model import OPENING, Model
from tools.training.native import at

pytestmark = pytest.mark.skipif(not which("cc"), reason="needs a C compiler, as `cc`")
EVEN = np.full(len(standings()), 0.5)


def dealt(leader, rng):
    cards = rng.sample(range(1, compact.GOD), compact.GOD - 1)
    hands = [sum(1 << card for card in (*hand, compact.GOD)) for hand in (cards[:5], cards[5:10])]
    return compact.deal(leader, hands, cards[10:], secret=rng.random() < 0.5)


@pytest.fixture(scope="module")
def model():
    model = Model(np.random.default_rng(0))
    model.weights.values *= 4
    # Only rows that have been learned from are exported.
    model.weights.gradient[:] = 1
    model.weights.descend(kernel(), rate=0)
    return model


def test_training_plays_by_the_opponents_rules_and_judges_as_it_does(model):
    knowledge, network, rng = Learned(model.export(EVEN)), model.network(), Random(1)
    worths = np.zeros(64, np.float32)
    for standing, number in rng.sample(list(standings().items()), 60):
        world = dealt(standing.leader, rng)
        words = for_the_kernel(world)
        while not compact.is_over(world):
            board, seat, mind, _, _ = world
            options = compact.options(compact.seen_by(board, seat), seat, mind)
            pick = rng.randrange(len(options))
            count = kernel().take_turn(*network, number, at(words), pick, at(worths))
            chances = Judge(knowledge, standing, seat).chances(options)
            assert worths[:count] == pytest.approx(chances, abs=0.08)
            world = compact.play(world, options[pick][0])
            assert list(words[:5]) == list(for_the_kernel(world)[:5])
        ending = kernel().ending_at(at(SETTINGS), number, at(words))
        assert [digit - 3 for digit in np.unravel_index(ending, (7, 7, 7))] == [
            result(world[0] >> lane * compact.LANE_BITS & compact.LANE, value)
            for lane, value in enumerate(LANE_VALUES[standing.leader])
        ]


def test_learning_lowers_the_error():
    model = Model(np.random.default_rng(0))
    lessons, _ = model.play(np.full(40, standings()[OPENING]), np.linspace(0, 1, len(EVEN)))
    errors = [model.learn(lessons, rate=1e-3) for _ in range(25)]
    assert errors[-1] < errors[0] * 0.5
