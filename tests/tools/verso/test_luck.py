from statistics import fmean, stdev

import pytest

from flipside.games.verso.backs import possible_backs
from flipside.games.verso.cards import sides
from flipside.games.verso.state import VersoState
from tests.games.verso.positions import decisions, position
from tools.verso.luck import _luck


@pytest.mark.parametrize("players", [1, 2])
def test_the_luck_of_a_card_averages_nothing(players):
    state = decisions(players, seed=2)[3].play("flip")
    lucks = [_luck(state, card, 0) for card in state.moves()[::5]]
    assert abs(fmean(lucks)) < 0.4 * stdev(lucks)


@pytest.mark.parametrize(("move", "face"), [("flip", "O3.3"), ("bank B12", "B5.3")])
def test_the_luck_of_a_back_averages_nothing(move, face):
    state = position("B1.1 B2.3", "B5.3 G4.3", top="O3.3", pile=12)
    (card,) = (card for card in state.table.cards() if card.face.code == face)
    lucks = []
    for back in possible_backs(state.table, card):
        dealt = list(state.dealt)
        dealt[card.id] = sides(card.face, back)
        lucks.append(_luck(VersoState(state.table, tuple(dealt)), move, 0))
    assert abs(fmean(lucks)) < 0.2 * stdev(lucks)
