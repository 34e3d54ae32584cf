"""Mines Verso's puzzles from self-play: endings whose best move is clear however one counts."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from flipside.ai.budget import Budget
from flipside.ai.verso import expert, levels
from flipside.ai.verso.judge import Worth, worth_of_scores
from flipside.ai.verso.odds import Backs
from flipside.ai.verso.search import Search
from flipside.coach.puzzle import PUZZLE_FOLDER
from flipside.coach.verso.endings import Payoff, Solver, TooLarge, best_moves
from flipside.coach.verso.knowledge import Knowledge
from flipside.core.starting import find_game
from flipside.games.verso.table import VersoTableau
from tools.verso.games import decisions

FIRST_SEED = 1_000_000
AIMS = {1: "score", 2: "chances"}
LEAST_MARGIN = {1: 1.0, 2: 0.2}
"""By number of players: in points for one, in winning chances for two."""
MOST_ENDINGS = 12_000
"""Keeps a proof quick enough for the browser."""
MOST_BANKS = 4

Kind = tuple[int, int, str]
"""The players, the cards left, and the idea of the right answer."""
PUZZLES = 90
MOST_OF_A_KIND: dict[Kind, int] = {
    (1, 1, "keep"): 3,
    (1, 1, "flip"): 6,
    (1, 1, "richest bank"): 4,
    (1, 1, "smaller bank"): 9,
    (1, 2, "keep"): 4,
    (1, 2, "flip"): 5,
    (1, 2, "richest bank"): 5,
    (1, 2, "smaller bank"): 9,
    (2, 1, "keep"): 10,
    (2, 1, "flip"): 12,
    (2, 1, "richest bank"): 10,
    (2, 1, "smaller bank"): 20,
    (2, 2, "keep"): 3,
    (2, 2, "flip"): 3,
    (2, 2, "richest bank"): 3,
    (2, 2, "smaller bank"): 3,
}


class Find(NamedTuple):
    difficulty: float
    players: int
    steps: tuple[str, ...]
    solutions: tuple[str, ...]


def mine() -> Iterator[Find]:
    """At most one puzzle from each game."""
    missing = Counter(MOST_OF_A_KIND)
    for seed in count(FIRST_SEED):
        players = 1 if seed % 3 == 0 else 2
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
            kind = players, table.pile, _idea(table, best_moves(guess)[0])
            if not missing[kind] or _margin(guess) < LEAST_MARGIN[players] * 0.8:
                continue
            if find := _as_puzzle(table, match.steps, best_moves(guess)[0]):
                missing[kind] -= 1
                yield find
                break


def _as_puzzle(table: VersoTableau, steps: tuple[str, ...], expected: str) -> Find | None:
    solver = Solver(table, most_endings=MOST_ENDINGS)
    try:
        values = solver.values(table)
    except TooLarge:
        return None
    solutions, margin = best_moves(values), _margin(values) / LEAST_MARGIN[table.players]
    if margin < 1 or expected not in solutions or len(solutions) * 3 > len(values):
        return None
    if len({move.split()[0] for move in solutions}) > 1:
        return None
    payoffs: list[Payoff] = [] if table.solo else [_lead, _share_counts_in_full]
    readings = [Solver(table, payoff) for payoff in payoffs]
    readings += [Solver(table, payoff, _even_backs) for payoff in (worth_of_scores, *payoffs[:1])]
    if any(best_moves(reading.values(table)) != solutions for reading in readings):
        return None
    misled = levels.hasty_move(table) not in solutions
    difficulty = solver.endings.bit_length() / 2 + len(values) / 6 + 2 / margin + misled
    return Find(difficulty, table.players, steps, solutions)


def _idea(table: VersoTableau, move: str) -> str:
    points = {run.step: run.points for run in table.runs(table.turn)}
    if move not in points:
        return move
    return "richest bank" if points[move] == max(points.values()) else "smaller bank"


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


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.verso.mine_puzzles", description=__doc__)
    parser.add_argument("--out", type=Path, default=PUZZLE_FOLDER / "verso.jsonl", help="a file")
    out = parser.parse_args().out
    lines = []
    for _, players, steps, solutions in sorted(islice(mine(), PUZZLES)):
        setup = {"rules": len(find_game("verso").editions), "players": players, "options": []}
        row = setup | {"aim": AIMS[players], "solutions": solutions, "steps": steps}
        lines.append(json.dumps(row, separators=(",", ":")) + "\n")
    out.write_text("".join(lines), encoding="utf-8")
    print(f"Wrote {len(lines)} puzzles to {out}")


if __name__ == "__main__":
    main()
