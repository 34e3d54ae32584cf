from datetime import date

import pytest

import flipside
from flipside.coach.daily import PUZZLE_GAMES, daily_deal, daily_puzzle, streak


def test_a_date_has_one_deal_for_ever():
    assert daily_deal("2030-01-31").seed == 166007863512342
    assert daily_deal("2030-02-01").seed != daily_deal("2030-01-31").seed


@pytest.mark.parametrize("game", PUZZLE_GAMES)
def test_a_pass_through_the_puzzles_repeats_none(game):
    count = len(flipside.puzzles(game))
    days = (date.fromordinal(count * 8000 + n).isoformat() for n in range(count))
    assert len({daily_puzzle(game, day) for day in days}) == count >= 60


@pytest.mark.parametrize(
    ("days", "length"),
    [
        ([], 0),
        (["2030-03-01"], 1),
        (["2030-02-27", "2030-02-28", "2030-03-01"], 3),
        (["2030-02-27", "2030-02-28"], 2),
        (["2030-02-26", "2030-02-27"], 0),
        (["2030-02-26", "2030-02-28", "2030-03-01"], 2),
    ],
)
def test_a_streak_stands_until_a_whole_day_is_missed(days, length):
    assert streak(days, "2030-03-01") == length
