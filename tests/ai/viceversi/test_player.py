from dataclasses import replace
from functools import partial, reduce
from random import Random

import pytest

import flipside
from flipside.ai.budget import Budget
from flipside.ai.viceversi import PLAYER
from tests.games.viceversi.diagrams import (
    NOBODY_CAN_MOVE,
    forces_win,
    played,
    position,
    random_game,
)
from tools.bench.arena import Contest

PUZZLES = flipside.puzzles("viceversi")[:90]


def choice(state, level="expert", seed=1, effort=1000):
    return flipside.opponent("viceversi", level, seed, effort=effort).choose(
        state.view(state.mover)
    )


def ratings(state, effort=1000):
    return PLAYER.rate(state.view(state.mover), Budget(effort=effort), Random(1))


def puzzles_of(plies):
    return [puzzle for puzzle in PUZZLES if puzzle.plies == plies]


@pytest.mark.parametrize("level", flipside.LEVELS)
def test_every_level_has_a_legal_move_on_the_smallest_budget(level):
    for state in random_game(2)[1][:-1]:
        assert choice(state, level, effort=1) in state.moves()


@pytest.mark.parametrize("level", flipside.LEVELS)
def test_every_level_varies_with_its_seed_and_with_nothing_else(level):
    state = played("d4")
    moves = [choice(state, level, seed, effort=300) for seed in range(8)]
    assert len(set(moves)) > 2
    assert moves == [choice(state, level, seed, effort=300) for seed in range(8)]


@pytest.mark.parametrize("level", flipside.LEVELS)
def test_every_level_takes_a_win_in_one(level):
    for puzzle in puzzles_of(1):
        assert choice(puzzle.state(), level) in puzzle.solutions


@pytest.mark.parametrize("plies", [3, 5])
def test_the_expert_finds_forced_wins(plies):
    for puzzle in puzzles_of(plies)[::4]:
        assert choice(puzzle.state(), effort=10_000) in puzzle.solutions


def test_the_expert_resists_for_as_long_as_it_can():
    for puzzle in puzzles_of(5)[::4]:
        lost = puzzle.state().play(puzzle.solutions[0])
        assert not forces_win(lost.play(choice(lost)), 1 - lost.mover, 1)


@pytest.mark.parametrize(("upper", "lower"), [("casual", "beginner"), ("strong", "casual")])
def test_a_level_beats_the_one_below(upper, lower):
    entrants = (partial(flipside.opponent, "viceversi", n, effort=1000) for n in (upper, lower))
    assert sum(map(Contest("viceversi", *entrants).result, range(10))) >= 7


def test_every_move_is_rated_best_first_with_some_noise():
    state = played("d4 a6-a8")
    rated = ratings(state)
    values = [rating.value for rating in rated.values()]
    assert sorted(rated) == list(state.moves())
    assert values == sorted(values, reverse=True)
    assert all(0 < value < 1 and 0 < noise < 0.35 for value, noise, _ in rated.values())


def test_a_proved_win_is_rated_first_and_exactly():
    puzzle = puzzles_of(3)[0]
    move, rating = next(iter(ratings(puzzle.state()).items()))
    assert move in puzzle.solutions
    assert rating[:2] == (1, 0)


def test_the_search_knows_both_draws():
    assert ratings(position(NOBODY_CAN_MOVE)) == {"pass": (0.5, 0, ())}
    for made, effort in (199, 1000), (198, 4000):
        rated = ratings(replace(played("d4"), made=made), effort)
        assert {rating[:2] for rating in rated.values()} == {(0.5, 0)}


MERRY_GO_ROUND = position(
    """
    WWWWWWWW
    .WWWW...
    WW......
    .W.WWWW.
    WW..WWW.
    W...W...
    W...WWWW
    W...WWWW
    """,
    made=53,
)


def test_a_line_that_only_goes_round_is_rated_as_a_draw():
    state = MERRY_GO_ROUND
    for _ in range(4):
        move, rating = next(iter(ratings(state).items()))
        assert rating.value == pytest.approx(0.5, abs=0.05)
        state = state.play(move)
    assert state.white == MERRY_GO_ROUND.white


def test_a_counted_search_is_the_same_when_its_positions_are_remembered():
    state = played("c3 f3-f5 b2-b4")
    assert ratings(state, 300) == ratings(state, 300)


def test_the_two_seats_estimates_add_up_to_one():
    for state in random_game(4)[1]:
        assert sum(PLAYER.estimate(state.view(s), Random(1)) for s in (0, 1)) == pytest.approx(1)


@pytest.mark.parametrize("made", [9, 10])
def test_the_expert_does_not_go_back_to_a_position_when_it_is_ahead(made):
    games = (random_game(seed)[1][made] for seed in range(20))
    state = next(s for s in games if 0.7 < PLAYER.estimate(s.view(s.mover), Random(1)) < 0.9)
    usual = choice(state)
    assert choice(replace(state, earlier=(state.play(usual).white, 0, 0))) != usual


def test_pondering_goes_deeper_and_shows_lines_that_can_be_played():
    state = played("d4 a6-a8")
    carry_on = PLAYER.ponder(state.view(0), Random(1))
    first, *_, last = (carry_on(Budget(effort=300)) for _ in range(4))
    shallow, deep = (sum(len(each.sequel) for each in found.values()) for found in (first, last))
    assert deep > shallow
    for move, rating in last.items():
        reduce(type(state).play, (move, *rating.sequel), state)
