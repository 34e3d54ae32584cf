"""Verso's rows: the expert against the greedy player, alone, and the ladder of levels."""

from collections.abc import Iterator

from flipside.games.verso.state import VersoView
from tools.bench.arena import Contest, ladder, level
from tools.bench.released import released
from tools.bench.row import Figure, Row, Run, mean_figure, score_figure, with_interval
from tools.verso.luck import result_without_luck

EXPERT = level("verso", "expert")
EQUAL_SECONDS = 0.2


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


def against_the_release(run: Run) -> Iterator[Figure]:
    sides = level("verso", "expert", EQUAL_SECONDS), released("verso", seconds=EQUAL_SECONDS)
    games = list(Contest("verso", *sides).games(run, run.size(2000, 20)))
    label = "verso: expert against the released one"
    yield score_figure(label, [game.value(game.seating.index(0)) for game in games], 0.53)
    mean, reach = with_interval([result_without_luck(g.match, g.seating.index(0)) for g in games])
    yield Figure(f"{label}, without luck", f"{mean:.1%} ± {100 * reach:.1f}")


def solo_against_the_release(run: Run) -> Iterator[Figure]:
    ours, theirs = (
        sorted(
            Contest("verso", side, side, 1).games(run, run.size(2000, 10)),
            key=lambda game: game.number,
        )
        for side in (
            level("verso", "expert", EQUAL_SECONDS),
            released("verso", seconds=EQUAL_SECONDS),
        )
    )
    label, pairs = (
        "verso: solo points more than the released expert",
        list(zip(ours, theirs, strict=True)),
    )
    yield mean_figure(label, [new.value(0) - old.value(0) for new, old in pairs], 0.5)
    gains = [
        result_without_luck(new.match, 0) - result_without_luck(old.match, 0) for new, old in pairs
    ]
    yield Figure(f"{label}, without luck", "{:+.2f} ± {:.2f}".format(*with_interval(gains)))


def levels(run: Run) -> Iterator[Figure]:
    return ladder(run, "verso", run.size(200, 20), 0.60)


ROWS: dict[str, Row] = {
    "two-players": two_players,
    "four-players": four_players,
    "solo": solo,
    "release": against_the_release,
    "solo-release": solo_against_the_release,
    "ladder": levels,
}
