"""The quickest forced win in ViceVersi."""

from contextlib import suppress

from flipside.ai.budget import Budget
from flipside.ai.viceversi.proof import OutOfBudget, Prover
from flipside.games.viceversi.aids import moves_left
from flipside.games.viceversi.moves import sorted_names
from flipside.games.viceversi.state import ViceVersiView
from flipside.studies.proof import WIN_IN, Proof

MOST_MOVES = 4


def prove(view: ViceVersiView, budget: Budget) -> Proof | None:
    state, prover = view.position, Prover(budget)
    own = state.discs(view.seat)
    with suppress(OutOfBudget):
        for moves in range(1, MOST_MOVES + 1):
            plies = min(2 * moves - 1, moves_left(view))
            if wins := [move for move in state.legal_moves() if prover.wins_with(own, move, plies)]:
                return Proof(sorted_names(wins), WIN_IN, moves)
    return None
