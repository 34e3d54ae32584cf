"""The levels below expert. Each overlooks something, and none needs more than a glance."""

from flipside.ai.verso.judge import PointsJudge
from flipside.ai.verso.search import Search
from flipside.games.verso.table import VersoTableau

TEMPTING_POINTS = 4
ROUNDS_PLANNED = {"casual": 1.5, "strong": 3.5}


def choose(table: VersoTableau, level: str) -> str:
    if not table.pile:
        return richest_bank(table) or "pass"
    if level == "novice":
        return eager_move(table)
    if level == "beginner":
        return hasty_move(table)
    return short_sighted_search(table, level).best_at_a_glance()


def richest_bank(table: VersoTableau, at_least: int = 0) -> str | None:
    run = max(table.runs(table.turn), key=lambda run: run.points, default=None)
    return run.step if run and run.points >= at_least else None


def eager_move(table: VersoTableau) -> str:
    """Banks the first pair that it sees, and overlooks the rest of the row, and duplicates."""
    assert table.top
    runs = table.runs(table.turn)
    if runs:
        return runs[0].step
    return "keep" if table.may_keep(table.turn, table.top.face) else "flip"


def hasty_move(table: VersoTableau) -> str:
    """Overlooks that sequences grow, that squares score, and what may be under the card."""
    assert table.top
    duplicate = table.is_duplicate(table.turn, table.top.face)
    return richest_bank(table, TEMPTING_POINTS) or ("flip" if duplicate else "keep")


def short_sighted_search(table: VersoTableau, level: str) -> Search:
    """Plans as if only a few rounds were left, and overlooks what a move does to the others."""
    horizon = int(ROUNDS_PLANNED[level] * max(table.players, 2))
    return Search(table._replace(pile=min(table.pile, horizon)), PointsJudge)
