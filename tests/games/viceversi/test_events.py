import pytest

from flipside.core.words import Names
from tests.games.viceversi.diagrams import NOBODY_CAN_MOVE, played, position

NAMES = Names(("You", "Ada"), reader=0)


def told(state, step):
    return [beat.event.words(NAMES) for beat in state.unfold(step)]


def test_each_kind_of_move_is_told_in_words():
    assert told(played(""), "d4") == ["You opened by flipping d4."]
    assert told(played("d4"), "a2-c2") == ["Ada flipped a2 and c2. That left 26 groups to join."]
    assert told(played("d4 a6-a8"), "b7") == ["You gave b7 away. That left 26 groups to join."]
    assert told(position(NOBODY_CAN_MOVE), "pass") == ["You had no move, and passed."]


@pytest.mark.parametrize(
    ("state", "step", "words"),
    [
        (position("..WW...W " + "..WW.... " * 7), "h8", "You joined every disc into one group"),
        (position("WW.....W " + "WW...... " * 7), "h8", "at once, so you won as the mover."),
        (position("WW....W. WW.....W " + "WW...... " * 6), "g8", "Ada won: your move left Ada's"),
        (position(NOBODY_CAN_MOVE).play("pass"), "pass", "Neither side could move"),
        (position(NOBODY_CAN_MOVE, made=199), "pass", "Nobody connected in 200 moves"),
    ],
)
def test_the_last_event_says_who_won_and_why(state, step, words):
    moved, ended = state.unfold(step)
    assert words in ended.event.words(NAMES)
    assert moved.state.mover is not None
    assert ended.state == state.play(step)
