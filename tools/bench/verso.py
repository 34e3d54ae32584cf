"""Verso's rows: the expert against the greedy player, alone, and the ladder of levels."""

from collections.abc import Iterator

from flipside.games.verso.state import VersoView
from tools.bench.arena import Contest, ladder, level
from tools.bench.row import Figure, Row, Run, mean_figure, score_figure

EXPERT = level("verso", "expert")


class Greedy:
    """Banks a sequence of 8 points or more; else keeps, but flips a duplicate."""

    ENOUGH = 8

    def __init__(self, seed: int) -> None:
        """It needs no seed."""

    def choose(self, view: VersoView) -> str:
        table = view.table
        points = {run.step: run.points for run in table.runs(view.seat)}
        best = max(sorted(points), key=points.__getitem__, default=None)
        if table.top is None:
            return best or "pass"
        if best and points[best] >= self.ENOUGH:
            return best
        return "flip" if table.is_duplicate(view.seat, table.top.face) else "keep"


def two_players(run: Run) -> Iterator[Figure]:
    results = Contest("verso", EXPERT, Greedy).results(run, run.size(400, 40))
    yield score_figure("verso: expert against greedy", results, 0.82)


def four_players(run: Run) -> Iterator[Figure]:
    results = Contest("verso", EXPERT, Greedy, players=4).results(run, run.size(200, 20))
    yield score_figure("verso: expert against three greedy", results, 0.62)


def solo(run: Run) -> Iterator[Figure]:
    results = Contest("verso", EXPERT, Greedy, players=1).results(run, run.size(300, 20))
    yield mean_figure("verso: expert's solo score", results, 36)


def levels(run: Run) -> Iterator[Figure]:
    return ladder(run, "verso", run.size(200, 20), 0.60)


ROWS: dict[str, Row] = {
    "two-players": two_players,
    "four-players": four_players,
    "solo": solo,
    "ladder": levels,
}
