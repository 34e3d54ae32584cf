import pytest

from flipside.coach.verso import TUTOR
from tests.games.verso.positions import NEARLY_SQUARE, position, random_game


@pytest.mark.parametrize(
    ("state", "move", "hint"),
    [
        (
            position("B2.1 B3.3", "", top="B4.3"),
            "keep",
            "Keep: The card makes a sequence worth 7 points: blue 2-3-4.",
        ),
        (
            position(NEARLY_SQUARE, "", top="O6.3"),
            "keep",
            "Keep: The card completes your square.",
        ),
        (
            position("BJ.3 G1.1", "", top="BJ.1"),
            "flip",
            "Flip: Keeping would waste the card, while your rows take 2 of the 3 possible backs.",
        ),
        (
            position("B1.3 B2.3 B3.1 B4.1", "B6.1", top="O1.1"),
            "bank B1234",
            "Bank blue 1-2-3-4: It scores 8 points, and leaves you another sequence: blue 1-2.",
        ),
        (
            position("B1.3 B2.3 G1.1 G2.1 G3.3", top="G6.3", pile=1),
            "bank B12",
            "Bank blue 1-2: It scores 6 points, and leaves you another sequence: green 1-2.",
        ),
    ],
)
def test_a_hint_gives_the_facts(state, move, hint):
    view = state.view(0)
    assert f"{TUTOR.name(view, move)}: {TUTOR.reason(view, move)}" == hint


@pytest.mark.parametrize("players", [1, 2, 4])
def test_every_legal_move_has_a_name_and_one_sentence(players):
    for state in random_game(players, seed=6):
        view = state.view(state.table.turn)
        for move in view.moves():
            assert TUTOR.name(view, move)[0].isupper()
            assert TUTOR.reason(view, move).index(".") == len(TUTOR.reason(view, move)) - 1
