from statistics import fmean, stdev

import pytest

from tests.games.verso.positions import decisions
from tools.verso.luck import _luck


@pytest.mark.parametrize("players", [1, 2])
def test_the_luck_of_a_card_averages_nothing(players):
    state = decisions(players, seed=2)[9].play("flip")
    lucks = [_luck(state, card, state.play(card), 0) for card in state.moves()]
    assert abs(fmean(lucks)) < 0.2 * stdev(lucks)
