"""The best moves in a Verso ending, at the cards' true odds."""

from flipside.ai.budget import Budget
from flipside.ai.verso.expert import rate_last_turn
from flipside.coach.verso.endings import Solver, TooLarge, best_moves
from flipside.games.verso.state import VersoView
from flipside.studies.proof import BEST_ODDS, Proof

MOST_CARDS = 3
MOST_ENDINGS = 60_000


def prove(view: VersoView, budget: Budget) -> Proof | None:
    """The solver counts its own work, in endings."""
    table = view.table
    if table.pile > MOST_CARDS:
        return None
    if not table.pile:
        values = {move: rating.value for move, rating in rate_last_turn(table).items()}
        return Proof(best_moves(values), BEST_ODDS)
    try:
        return Proof(best_moves(Solver(table, most_endings=MOST_ENDINGS).values(table)), BEST_ODDS)
    except TooLarge:
        return None
