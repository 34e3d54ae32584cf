import os
import subprocess
import sys
from itertools import count

import pytest

import flipside
from flipside.ai.budget import Budget
from flipside.manifests import MANIFESTS
from tests.games.twins import SWAPPERS, twins
from tests.matches import played


def decisions(game, players=2, every=7):
    history = played(game, players=players, seed=11).history
    states = [p.before for p in history if p.mover != flipside.CHANCE]
    return [state for state in states if len(state.moves()) > 1][::every][:4]


@pytest.mark.parametrize("level", flipside.LEVELS)
@pytest.mark.parametrize("game", SWAPPERS)
def test_cards_that_a_level_cannot_see_never_change_its_move(game, level):
    choices = [
        (ours.before, theirs.before)
        for one, other in twins(game, seat=1, seed=11)
        for ours, theirs in zip(one.history, other.history, strict=True)
        if ours.mover == 1 and ours.before != theirs.before and len(ours.before.moves()) > 1
    ]
    assert len(choices) >= 4
    for states in choices[:: len(choices) // 4][:4]:
        bots = (flipside.opponent(game, level, seed=3, effort=300) for _ in states)
        first, second = (bot.choose(state.view(1)) for bot, state in zip(bots, states, strict=True))
        assert first == second


@pytest.mark.parametrize("level", flipside.LEVELS)
@pytest.mark.parametrize("game", MANIFESTS)
def test_with_effort_a_move_does_not_depend_on_earlier_questions(game, level):
    views = [state.view(state.mover) for state in decisions(game)]
    bot = flipside.opponent(game, level, seed=9, effort=300)
    moves = [bot.choose(view) for view in views]
    assert [bot.choose(view) for view in reversed(views)] == moves[::-1]
    assert all(move in view.moves() for move, view in zip(moves, views, strict=True))


def test_with_effort_moves_are_the_same_in_every_process():
    program = """
import flipside
for game in ("verso", "viceversi", "sunrise"):
    match = flipside.Match(game, seed=4)
    for turn in range(12):
        bot = flipside.opponent(game, flipside.LEVELS[turn % 4], seed=2, effort=200)
        match.play(bot.choose(match.state.view(match.state.mover)))
    print(match.steps)
"""
    games = {
        subprocess.check_output(
            [sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    }
    assert len(games) == 1


@pytest.mark.parametrize("level", flipside.LEVELS)
@pytest.mark.parametrize("game", MANIFESTS)
def test_a_level_still_answers_when_its_time_is_gone_at_once(game, level):
    for state in decisions(game):
        ticks = count()
        bot = flipside.opponent(game, level, seed=1, seconds=0.5, clock=ticks.__next__)
        assert bot.choose(state.view(state.mover)) in state.moves()
        assert next(ticks) < 200


def test_a_budget_of_effort_ignores_the_clock():
    budget = Budget(effort=10, clock=count(step=100).__next__)
    assert [budget.spend(4) for _ in range(3)] == [True, True, False]


def test_a_budget_of_seconds_ignores_the_work_done():
    budget = Budget(seconds=3, clock=count().__next__)
    assert [budget.spend(10**9) for _ in range(3)] == [True, True, False]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": "chess"}, "verso, viceversi or sunrise"),
        ({"game": "verso", "level": "god"}, "beginner, casual, strong or expert"),
        ({"game": "verso", "seconds": 0}, "seconds must be a number above 0"),
        ({"game": "verso", "seconds": float("nan")}, "seconds must be a number above 0"),
        ({"game": "verso", "effort": "lots"}, "effort must be a number above 0"),
        ({"game": "verso", "seconds": 1, "effort": 1}, "not both"),
    ],
)
def test_a_bad_argument_says_what_is_allowed(arguments, message):
    with pytest.raises(ValueError, match=message):
        flipside.opponent(**arguments)


def test_an_opponent_takes_only_the_movers_view_of_its_own_game():
    bot, state = flipside.opponent("viceversi"), flipside.start("viceversi")
    for wrong in (state, flipside.Match("verso").state.view(0)):
        with pytest.raises(ValueError, match="takes a view of viceversi"):
            bot.choose(wrong)
    with pytest.raises(ValueError, match="not to move"):
        bot.choose(state.view(1))
