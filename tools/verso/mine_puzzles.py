"""Mines Verso's puzzles from self-play: endings whose best move is clear however one counts."""

from collections.abc import Iterator

from flipside.ai.budget import Budget
from flipside.ai.verso import expert
from flipside.ai.verso.judge import Worth, worth_of_scores
from flipside.ai.verso.odds import Backs
from flipside.ai.verso.search import Search
from flipside.coach.verso.endings import Payoff, Solver, TooLarge, best_moves
from flipside.coach.verso.knowledge import Knowledge
from flipside.core.link import encode
from flipside.games.verso.table import VersoTableau
from tools.puzzles.find import Find
from tools.verso.games import decisions

FIRST_SEED = 10_000_000
AIMS = {1: "score", 2: "chances"}
LEAST_MARGIN = {1: 1.0, 2: 0.2}
"""By number of players: in points for one, in winning chances for two."""
MOST_ENDINGS = 12_000
"""Keeps a proof quick enough for the browser."""
MOST_BANKS = 4


def finds(number: int) -> Iterator[Find]:
    """At most one, so that no puzzle gives another away."""
    seed, players = FIRST_SEED + number, 1 if number % 3 == 0 else 2
    for match, state in decisions(players, seed):
        table = state.table
        if table.pile not in (1, 2) or not table.runs(table.turn):
            continue
        # Each bank multiplies the lines, so two players with two cards need bare rows.
        banks = sum(len(table.runs(seat)) for seat in range(players))
        if (players, table.pile) == (2, 2) and banks > MOST_BANKS:
            continue
        ratings = expert.rate(table, Budget(effort=300), begin=Search)
        guess = {move: rating.value for move, rating in ratings.items()}
        if _margin(guess) >= LEAST_MARGIN[players] * 0.8 and (solutions := _solutions(table)):
            yield Find(seed, encode(match), solutions, AIMS[players])
            return


def _solutions(table: VersoTableau) -> tuple[str, ...] | None:
    solver = Solver(table, most_endings=MOST_ENDINGS)
    try:
        values = solver.values(table)
    except TooLarge:
        return None
    solutions, margin = best_moves(values), _margin(values) / LEAST_MARGIN[table.players]
    if margin < 1 or len(solutions) * 3 > len(values):
        return None
    if len({move.split()[0] for move in solutions}) > 1:
        return None
    # It must stand if one plays for the lead, counts a tie as a win, or takes all backs as alike.
    payoffs: list[Payoff] = [] if table.solo else [_lead, _share_counts_in_full]
    readings = [Solver(table, payoff) for payoff in payoffs]
    readings += [Solver(table, payoff, _even_backs) for payoff in (worth_of_scores, *payoffs[:1])]
    if any(best_moves(reading.values(table)) != solutions for reading in readings):
        return None
    return solutions


def _margin(values: dict[str, float]) -> float:
    best, *others = sorted(set(values.values()), reverse=True)
    return best - others[0] if others else 0.0


def _lead(scores: list[float]) -> Worth:
    return [scores[0] - scores[1], scores[1] - scores[0]]


def _share_counts_in_full(scores: list[float]) -> Worth:
    return [float(score == max(scores)) for score in scores]


def _even_backs(knowledge: Knowledge, face: int) -> Backs:
    """The odds that the table shows."""
    backs = knowledge.backs(face)
    return tuple((back, 1 / len(backs)) for back, _ in backs)
