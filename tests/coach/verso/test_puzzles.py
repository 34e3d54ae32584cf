import re
from collections import defaultdict
from itertools import product
from statistics import fmean

import pytest

import flipside
from flipside.ai.contract import final_value
from flipside.coach.verso import TUTOR
from flipside.coach.verso.endings import Solver, TooLarge
from flipside.games.verso.backs import candidates
from flipside.games.verso.cards import sides
from flipside.games.verso.state import VersoState
from tests.games.verso.positions import position

PUZZLES = [puzzle for puzzle in flipside.puzzles("verso") if puzzle.proved]


def after(puzzle, steps):
    return flipside.Match.from_setup(puzzle.match().setup, steps).state


def every_world(table):
    options = candidates(table)
    for backs in product(*options.values()):
        dealt = dict(zip(options, backs, strict=True))
        if len(set(backs)) == len(backs):
            yield VersoState(
                table, tuple(dealt.get(card.id) or sides(*card[1:]) for card in table.cards())
            )


def plain_worth(worlds, steps=None):
    """Seat 0's worth by the real rules alone, over equally likely states that look the same."""
    mover = worlds[0].mover
    if mover is None:
        return final_value(worlds[0], 0)
    if mover != flipside.CHANCE and steps is None:
        return (min if mover else max)(plain_worth(worlds, [move]) for move in worlds[0].moves())
    alike = defaultdict(list)
    for world in worlds:
        for step in steps or world.moves():
            after = world.play(step)
            alike[after.table].append(after)
    return fmean(map(plain_worth, alike.values()), [len(each) for each in alike.values()])


@pytest.mark.parametrize(
    "state",
    [
        position("B1.3=G2.1 B2.1 G2.3=B3.1", "B3.1=O2.3 G2.3=O1.1 G1.1", top="BJ.1", pile=1),
        position(
            "B1.3=G2.1 B2.1=O3.3",
            "BJ.1 G1.3=B6.1",
            top="BJ.1",
            pile=1,
            options=["lone-joker", "must-flip"],
            scores=(0, 4),
        ),
        position("B1.3=G2.1 B2.1=G3.3 G4.1=O5.3", top="GJ.3", pile=2),
    ],
)
def test_the_solver_agrees_with_a_plain_search_of_every_possible_deal(state):
    worlds = list(every_world(state.table))
    plain = {move: plain_worth(worlds, [move]) for move in state.moves()}
    assert len(set(plain.values())) > 1
    assert Solver(state.table).values(state.table) == pytest.approx(plain)


def test_the_solver_refuses_an_ending_that_is_too_large():
    table = position("B1.1 B2.1", "", top="B3.1", pile=9).table
    with pytest.raises(TooLarge, match="over 500 ways"):
        Solver(table, most_endings=500).values(table)


@pytest.mark.parametrize("puzzle", PUZZLES[::25], ids=lambda puzzle: puzzle.number)
def test_a_puzzle_is_proved_again(puzzle):
    assert TUTOR.prove(puzzle) == puzzle.solutions


@pytest.mark.parametrize("puzzle", PUZZLES[:48:8], ids=lambda puzzle: puzzle.number)
def test_an_answer_is_shown_as_a_whole_game_that_goes_through_the_puzzle(puzzle):
    state, count = puzzle.state(), len(puzzle.steps)
    wrong = next(move for move in state.moves() if move not in puzzle.solutions)
    for move in (puzzle.solutions[0], wrong):
        why, steps, _sequel = TUTOR.explain(puzzle, move)
        assert after(puzzle, steps[:count]).view(0) == state.view(0)
        assert steps[count] == move
        assert after(puzzle, steps).mover is None
        worth, other = map(float, re.findall(r"[\d.]*\d", why.rpartition("With best play")[2]))
        assert (worth < other) == (move == wrong)
