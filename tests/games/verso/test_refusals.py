import pytest

import flipside
from flipside.games.verso import GAME
from tests.games.verso.positions import position

PLAYING = position("B1.1 B2.1 B4.1 B6.1 BJ.1", "", top="B1.3", options=["must-flip"])
DEALING = flipside.start("verso").play("top B1.1/G2.3").play("keep")


@pytest.mark.parametrize(
    ("state", "step", "why"),
    [
        (PLAYING, "keep", "already have the blue 1"),
        (PLAYING, "pass", "only on your last turn"),
        (PLAYING, "top B3.1/G4.3", "a player's turn"),
        (PLAYING, "dance", "'dance' is not a move"),
        (PLAYING, None, "is not a move"),
        (PLAYING, "bank", "Name a colour"),
        (PLAYING, "bank X12", "Name a colour"),
        (PLAYING, "bank B1²2", "Name a colour"),
        (PLAYING, "bank B1", "at least two cards"),
        (PLAYING, "bank B23", "no blue 3"),
        (PLAYING, "bank GJ1", "no green joker"),
        (PLAYING, "bank BJJ", "only one blue joker"),
        (PLAYING, "bank B24", "no gap"),
        (PLAYING, "bank B21", "must rise"),
        (PLAYING, "bank B61", "does not wrap"),
        (PLAYING, "bank B6J", "above 6"),
        (PLAYING, "bank BJ12", "below 1"),
        (DEALING, "keep", "dealt first"),
        (DEALING, "top G2.3/B1.1", "already been dealt"),
        (DEALING, "top B1.1/B2.3", "no card of the deck"),
        (position("B1.1 B2.1", ""), "pass", "must bank"),
        (position("", ""), "flip", "can only pass"),
        (position("", "", last_turns=0), "pass", "game is over"),
    ],
)
def test_an_illegal_step_says_why(state, step, why):
    with pytest.raises(flipside.IllegalMove, match=why):
        state.play(step)


@pytest.mark.parametrize(
    ("typed", "step"),
    [
        ("  KEEP ", "keep"),
        ("Bank  b 3 4 j", "bank B34J"),
        ("bankb34j", "bank B34J"),
        ("Bank orange 3–4-joker", "bank O34J"),
        ("TOP o1.3 / b6 . 1", "top O1.3/B6.1"),
    ],
)
def test_typed_steps_are_forgiven_their_case_spaces_and_dashes(typed, step):
    assert GAME.spell(typed) == step
