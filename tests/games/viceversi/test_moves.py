import pytest
from hypothesis import given, settings

from flipside.games.viceversi.board import ALL, between, connected
from flipside.games.viceversi.moves import winning_moves
from flipside.games.viceversi.notation import SQUARE_NAMES, SQUARES, move_name
from tests.games.viceversi.diagrams import any_positions, played, random_game
from tests.shared_data import replay_recorded, shared_file, shared_rows
from tools.viceversi.reference import compile_reference, count_sequences

PAIRS = {low | high for low in SQUARES.values() for high in SQUARES.values() if low < high}
STEPS = ["pass", *SQUARE_NAMES, *(move_name(ends) for ends in PAIRS if between(ends))]


@pytest.mark.parametrize(
    ("steps", "counts"), [("", [32, 1_488, 73_500, 3_345_192]), ("d4", [46, 2_232, 101_594])]
)
def test_move_sequences_are_as_many_as_other_engines_count(steps, counts):
    depths = range(1, len(counts) + 1)
    assert [count_sequences(played(steps), depth) for depth in depths] == counts


@settings(max_examples=200, derandomize=True, deadline=None)
@given(any_positions)
def test_the_listed_moves_are_those_that_the_plain_rules_allow(state):
    assert state.moves() == tuple(sorted(step for step in STEPS if not state.refusal(step)))


@settings(max_examples=400, derandomize=True, deadline=None)
@given(any_positions)
def test_winning_moves_are_the_legal_moves_that_connect(state):
    own = state.discs(state.mover)
    expected = [move for move in state.legal_moves() if connected(own ^ move)]
    assert sorted(winning_moves(own, ALL ^ own)) == sorted(expected)


def test_every_recorded_game_replays_step_by_step():
    games = shared_rows("viceversi/games.jsonl")
    assert games
    for game in games:
        replay_recorded(game)


def test_random_games_agree_with_the_c_engine(tmp_path):
    reference = compile_reference(shared_file("viceversi/viceversi_ref.c"), tmp_path)
    if reference is None:
        pytest.skip("there is no C compiler")
    for seed in range(12):
        steps, states = random_game(seed)
        for made, state in enumerate(states):
            assert sorted(reference.ask("legal", *steps[:made])) == list(state.moves())
        result = states[-1].winners or ("draw",)
        assert reference.ask("result", *steps) == [str(n) for n in result + states[-1].scores]
