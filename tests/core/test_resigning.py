import pickle

import pytest

from flipside import BadRecord, IllegalMove, Match
from flipside.core.errors import Refusal
from flipside.core.link import decode, encode
from flipside.core.words import Names
from tests.matches import essence, play_on, played

CARRIED = {
    "record": lambda match: Match.loads(match.dumps()),
    "link": lambda match: decode(encode(match)).match,
    "pickle": lambda match: pickle.loads(pickle.dumps(match)),
    "until": lambda match: match.until(len(match.steps)),
    "set-up": lambda m: Match.from_setup(m.setup, m.steps, m.resigned),
}


@pytest.mark.parametrize("game", ["verso", "viceversi", "sunrise"])
@pytest.mark.parametrize("seat", [0, 1])
def test_with_two_players_the_other_wins_at_once(game, seat):
    match = played(game, moves=3)
    steps, moves = match.steps, match.state.moves()
    assert (match.is_over, match.winners) == (False, ())
    match.resign(seat)
    assert (match.is_over, match.winners) == (True, (1 - seat,))
    assert match.resigned == ((seat, len(steps)),)
    assert (match.steps, match.state.moves()) == (steps, moves)
    for attempt in (lambda: match.play(moves[0]), lambda: match.resign(1 - seat)):
        with pytest.raises(IllegalMove, match="over"):
            attempt()


def test_with_three_the_game_goes_on_and_the_best_who_stayed_wins():
    whole = played("verso", 3)
    first, second, _ = sorted(range(3), key=whole.state.scores.__getitem__, reverse=True)
    assert whole.winners == (first,)
    match = whole.until(5)
    match.resign(first)
    assert (match.is_over, match.winners) == (False, ())
    for step in whole.steps[5:]:
        match.append(step)
    assert (match.is_over, match.winners) == (True, (second,))


def test_the_last_seat_left_wins():
    match = played("verso", 3, moves=4)
    match.resign(2)
    play_on(match, 2).resign(0)
    assert (match.is_over, match.winners) == (True, (1,))


@pytest.mark.parametrize(
    ("match", "seat", "cause"),
    [
        (Match("verso", 1), 0, "solo"),
        (played("viceversi"), 0, "over"),
        (Match.from_setup(Match("verso", 3).setup, resigned=[(1, 0)]), 1, "already resigned"),
        (Match("verso"), 2, "no seat 2"),
        (Match("verso"), "0", "no seat '0'"),
    ],
)
def test_a_refused_resignation_says_why_and_changes_nothing(match, seat, cause):
    before = essence(match)
    with pytest.raises(Refusal, match=cause):
        match.resign(seat)
    assert essence(match) == before


def test_undo_takes_back_a_resignation_that_ended_the_game():
    match = played("sunrise", moves=3)
    before = essence(match)
    match.resign(0)
    match.undo()
    assert essence(match) == before


def test_undo_leaves_out_a_seat_that_left_a_game_which_went_on():
    match = played("verso", 3, moves=4)
    match.resign(1)
    match.undo()
    assert (match.move_count, match.resigned) == (3, ((1, len(match.steps)),))


def test_until_knows_only_the_resignations_so_far():
    match = played("viceversi", moves=4)
    match.resign(0)
    assert (match.until(3).is_over, match.until(4).is_over) == (False, True)


@pytest.mark.parametrize("carry", CARRIED.values(), ids=CARRIED)
def test_resignations_travel_in_order(carry):
    match = played("verso", 4, moves=4)
    match.resign(3)
    match.resign(1)
    play_on(match, 3).resign(0)
    assert essence(carry(match)) == essence(match)
    assert carry(match).winners == (2,)


def test_only_a_match_that_needs_format_2_is_written_in_it():
    match = played("viceversi", moves=2)
    assert (match.dumps().splitlines()[0], encode(match)[0]) == ("Flipside record 1", "1")
    match.resign(1)
    assert (match.dumps().splitlines()[0], encode(match)[0]) == ("Flipside record 2", "2")


@pytest.mark.parametrize("written", ["resigned 1: 1", "resigned 1: 3", "resigned 2: 2"])
def test_a_resignation_that_does_not_fit_is_blamed_on_its_line(written):
    match = played("viceversi", moves=2)
    match.resign(1)
    with pytest.raises(BadRecord, match=r"line 6\b"):
        Match.loads(match.dumps().replace("resigned 1: 2", written))


def test_a_resignation_is_told_to_each_reader():
    (resignation,) = Match.from_setup(Match("verso").setup, resigned=[(1, 0)]).resigned
    assert resignation.words(["Ada", "Bo"]) == "Bo resigned."
    assert resignation.words(Names(["Ada", "Bo"], reader=1)) == "You resigned."
