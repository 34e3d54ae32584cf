import pytest
from hypothesis import given, settings

from flipside.ai.budget import Budget
from flipside.ai.viceversi.proof import OutOfBudget, Prover
from flipside.coach.viceversi.lines import winning_first_moves
from flipside.games.viceversi.moves import sorted_names
from tests.games.viceversi.diagrams import forces_win, late_positions, played
from tests.shared_data import shared_rows


@settings(max_examples=40, derandomize=True, deadline=None)
@given(late_positions)
def test_the_prover_agrees_with_a_search_of_the_public_rules(state):
    for plies in (1, 2, 3):
        wins = [s for s in state.moves() if forces_win(state.play(s), state.mover, plies - 1)]
        assert sorted_names(winning_first_moves(Prover(), state, plies)) == tuple(wins)


def test_the_prover_finds_every_recorded_win():
    for case in shared_rows("viceversi/tactics.jsonl"):
        wins = winning_first_moves(Prover(), played(" ".join(case["steps"])), case["plies"])
        assert list(sorted_names(wins)) == sorted(case["wins"])


def test_a_proof_stops_when_its_budget_is_gone():
    with pytest.raises(OutOfBudget):
        Prover(Budget(effort=50)).wins(played("d4").discs(1), 5)
