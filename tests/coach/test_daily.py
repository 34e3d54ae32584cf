import json
from datetime import date, timedelta
from hashlib import sha256
from pathlib import Path
from statistics import fmean

import pytest

import flipside
from flipside.coach import daily
from flipside.coach.daily import (
    PUZZLE_GAMES,
    SCHEDULE_STARTS,
    daily_deal,
    daily_puzzle,
    day_of,
    puzzle_numbered,
    schedule,
    streak,
)
from flipside.coach.tutor import tutor_for
from tools import schedule_dailies
from tools.schedule_dailies import until

RELEASED_TASKS = json.loads((Path(__file__).parents[1] / "fixtures/daily-tasks-1.json").read_text())
RELEASED_DAYS = 371
RELEASED_SCHEDULES = {"viceversi": "9f46e18cf8b3bf0c", "sunrise": "2db6b32ded78c0f0"}


def nth_day(days_in):
    return (SCHEDULE_STARTS + timedelta(days=days_in)).isoformat()


def test_a_date_has_one_deal_for_ever():
    assert daily_deal("2030-01-31").seed == 166007863512342
    assert daily_deal("2030-02-01").seed != daily_deal("2030-01-31").seed


@pytest.mark.parametrize("game", PUZZLE_GAMES)
def test_a_pass_through_the_puzzles_repeats_none(game):
    count = daily.LISTED_BEFORE_SCHEDULE[game]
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


def test_dates_before_the_schedule_keep_their_tasks_even_if_the_lists_grow(monkeypatch):
    monkeypatch.setattr(daily, "puzzles", lambda game: flipside.puzzles(game) * 2)
    assert nth_day(-1) in RELEASED_TASKS
    for day, tasks in RELEASED_TASKS.items():
        numbers = [daily_puzzle(game, day).number for game in PUZZLE_GAMES]
        assert [daily_deal(day).seed, *numbers] == tasks


@pytest.mark.parametrize("game", PUZZLE_GAMES)
def test_a_schedule_is_only_ever_extended_by_whole_weeks(game):
    released = "\n".join(schedule(game)[:RELEASED_DAYS])
    assert sha256(released.encode()).hexdigest()[:16] == RELEASED_SCHEDULES[game]
    assert len(schedule(game)) % 7 == SCHEDULE_STARTS.weekday() == 0


@pytest.mark.parametrize("game", PUZZLE_GAMES)
def test_scheduled_puzzles_are_new_and_proved(game):
    listed = {puzzle.code for puzzle in flipside.puzzles(game)}
    assert len(set(schedule(game))) >= RELEASED_DAYS
    for days_in in range(0, RELEASED_DAYS, 27):
        puzzle = daily_puzzle(game, nth_day(days_in))
        assert puzzle.code not in listed
        assert tutor_for(game).prove(puzzle) == puzzle.solutions
        assert puzzle_numbered(game, puzzle.number) == puzzle
        assert day_of(puzzle.number) == nth_day(days_in)


def test_the_week_gets_harder():
    week = [daily_puzzle("viceversi", nth_day(n)).plies for n in range(70, 77)]
    assert week == [1, 3, 3, 3, 5, 5, 5]

    def cards_left(weekday):
        states = (daily_puzzle("sunrise", nth_day(n)).state() for n in range(weekday, 42, 7))
        return fmean(len(sum(state.layout.hands, ())) for state in states)

    assert cards_left(0) < cards_left(3) < cards_left(6)


def test_a_schedule_that_runs_out_begins_again_and_an_extension_keeps_those_days():
    lines = schedule("sunrise")
    again, first = (daily_puzzle("sunrise", nth_day(n)) for n in (len(lines) + 9, 9))
    assert again.steps == first.steps and again.number != first.number
    assert until(lines, date.fromisoformat(nth_day(len(lines) + 9))) == lines + lines[:14]
    assert until(lines, SCHEDULE_STARTS) == lines


@pytest.mark.parametrize("weeks", [1, 4])
def test_mining_ends_even_if_one_length_of_ending_never_comes_up(monkeypatch, weeks):
    miner = schedule_dailies.sunrise
    monkeypatch.setattr(schedule_dailies, "count", lambda _: range(1000))
    monkeypatch.setattr(miner, "endings", lambda seed: [((), 2 + seed % 4)])
    monkeypatch.setattr(miner, "cards_left", int)
    monkeypatch.setattr(miner, "as_puzzle", lambda *_: miner.Found(1, (), ()))
    assert len(list(schedule_dailies.mine_sunrise(weeks, 0))) == 7 * weeks


@pytest.mark.parametrize(("game", "number"), [("verso", 1001), ("sunrise", 0), ("sunrise", 10**9)])
def test_a_number_may_name_no_puzzle(game, number):
    assert puzzle_numbered(game, number) is None
