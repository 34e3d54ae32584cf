import pytest

import flipside
from flipside import IllegalMove
from flipside.games.viceversi import GAME
from tests.games.viceversi.diagrams import BOTTLENECK, RING, played, position, random_game


@pytest.mark.parametrize(
    ("state", "step", "words"),
    [
        (played(""), "b1", "White opens by flipping one black disc"),
        (played(""), "a1-c1", "White opens by flipping one black disc"),
        (played(""), "pass", "White opens by flipping one black disc"),
        (played("d4"), "pass", "You may pass only when you have no move."),
        (played("d4"), "b1-c2", "b1 and c2 are not in the same row or column."),
        (played("d4"), "h1-a2", "h1 and a2 are not in the same row or column."),
        (played("d4"), "c4-d4", "c4-d4 needs at least one black disc between its ends."),
        (played("d4"), "a1-c1", "needs a white disc at each end, but a1 and c1 are black."),
        (played("d4"), "b1-f1", "needs an unbroken black line between its ends, but d1 is white."),
        (played("d4"), "b1", "b1 is White's disc."),
        (played("d4"), "c3", "c3 cannot be given away: it is in one of Black's largest groups."),
        (played("d4 a6-a8"), "d4", "d4 cannot be given away: it is in White's largest group."),
        (played("d4 a6-a8"), "h1", "h1 cannot be given away: it is not beside Black's largest"),
        (position(BOTTLENECK), "c3-e3", "c3-e3 would split Black's group at e3."),
        (position(RING), "c4-e4", "c4-e4 would split Black's group at c4 and e4."),
        (played("d4"), "c2-a2", "Write 'c2-a2' as a2-c2."),
        (played("d4"), "i9", "'i9' is not a move."),
        (random_game(1)[1][-1], "a1", "The game is over."),
    ],
)
def test_a_refusal_says_why(state, step, words):
    with pytest.raises(IllegalMove) as refused:
        state.play(step)
    assert words in str(refused.value)


@pytest.mark.parametrize("garbage", ["", "-", "a1-", "a2-a2", "a2-c2-e2", "x" * 9999, None, 7, []])
def test_garbage_is_only_ever_an_illegal_move(garbage):
    with pytest.raises(IllegalMove) as refused:
        played("d4").play(garbage)
    assert len(str(refused.value)) < 200


@pytest.mark.parametrize("typed", ["A2-C2", " a2 - c2 ", "c2-a2", "C2 – a2", "a2 c2", "c2a2"])
def test_a_typed_sandwich_is_forgiven_its_case_spaces_dash_and_order(typed):
    match = flipside.Match("viceversi", seed=1)
    match.play(" D 4")
    match.play(typed)
    assert match.steps == ("d4", "a2-c2")


def test_the_lower_or_left_end_is_spelt_first():
    assert [GAME.spell(typed) for typed in ("a4-a2", "PASS ", "a2-a2")] == [
        "a2-a4",
        "pass",
        "a2-a2",
    ]
