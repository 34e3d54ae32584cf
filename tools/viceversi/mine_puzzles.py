"""Mines ViceVersi puzzles from self-play, proves them, and writes them easiest first."""

import argparse
import json
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

import flipside
from flipside.ai.viceversi.evaluation import glance
from flipside.ai.viceversi.network import trained_network
from flipside.ai.viceversi.proof import Prover
from flipside.coach.puzzle import PUZZLE_FOLDER
from flipside.coach.viceversi.lines import winning_first_moves
from flipside.core.starting import find_game
from flipside.games.viceversi.board import ALL, between, groups
from flipside.games.viceversi.moves import sorted_names, winning_moves
from flipside.games.viceversi.notation import Move
from flipside.games.viceversi.rules import divided_groups
from flipside.games.viceversi.state import ViceVersiState

WANTED = {1: 15, 3: 36, 5: 39}
"""How many puzzles to keep, by the plies of their win."""
CANDIDATES_PER_PUZZLE = 2
FEWEST_MOVES = 8
MOST_SOLUTIONS = 2
LONGEST_GAME = 50
SLOWER_WIN = {1: 5, 3: 5, 5: 7}
"""No other first move may win within this many plies, so that few good answers are refused."""


class Candidate(NamedTuple):
    difficulty: float
    steps: tuple[str, ...]
    solutions: tuple[str, ...]


def endings(seed: str, effort: int) -> Iterator[tuple[tuple[str, ...], ViceVersiState]]:
    """The last positions of one game in which the winner was to move, earliest first."""
    rng = Random(seed)
    levels = [rng.choice(("casual", "strong")) for _ in range(2)]
    seats = [
        flipside.opponent("viceversi", name, rng.getrandbits(32), effort=effort) for name in levels
    ]
    states = [ViceVersiState()]
    steps: list[str] = []
    while (seat := states[-1].mover) is not None and len(steps) < LONGEST_GAME:
        state = states[-1]
        steps.append(seats[seat].choose(state.view(seat)) if steps else rng.choice(state.moves()))
        states.append(state.play(steps[-1]))
    for made in range(len(steps))[-5:]:
        if (made % 2,) == states[-1].winners:
            yield tuple(steps[:made]), states[made]


def difficulty(state: ViceVersiState, solutions: list[Move]) -> float:
    """Higher where there is more to see, and where other moves look better than the answer."""
    own, moves, key = state.discs(state.made % 2), state.legal_moves(), solutions[0]
    looks = dict(zip(moves, glance(trained_network(), own, state.made, moves), strict=True))
    decoys = sum(look > max(map(looks.__getitem__, solutions)) for look in looks.values())
    joined = len(groups(own)) - len(groups(own ^ key))
    is_quiet = not winning_moves(own ^ key, ALL ^ own ^ key)
    is_sandwich = key.bit_count() == 2
    return (
        len(moves) / len(solutions) / 4
        + len(groups(own)) / 2
        + 2 * min(decoys, 4)
        + 2 * (joined < 1)
        + 2 * is_quiet
        + (is_sandwich and between(key).bit_count() / 2 + bool(divided_groups(key, ALL ^ own)))
    )


def mine(seed: str, sought: dict[int, int], effort: int = 1000) -> dict[int, list[Candidate]]:
    """Each game gives at most one candidate, so that no puzzle gives another away."""
    found: dict[int, dict[int, Candidate]] = {plies: {} for plies in WANTED}
    for game in count():
        short = [n for n in WANTED if len(found[n]) < sought[n]]
        if not short:
            break
        prover = Prover()
        for steps, state in endings(f"{seed}:{game}", effort):
            own = state.discs(state.made % 2)
            if len(state.moves()) < FEWEST_MOVES:
                continue
            plies = next((n for n in WANTED if prover.wins(own, n)), None)
            if plies not in short:
                continue
            wins = winning_first_moves(prover, state, plies)
            others = (move for move in state.legal_moves() if move not in wins)
            if len(wins) <= MOST_SOLUTIONS and not any(
                prover.wins_with(own, move, SLOWER_WIN[plies]) for move in others
            ):
                found[plies][own] = Candidate(difficulty(state, wins), steps, sorted_names(wins))
                break
    return {plies: sorted(candidates.values()) for plies, candidates in found.items()}


def spread(candidates: list[Candidate], wanted: int) -> list[Candidate]:
    """From the easiest to the hardest, with more of them near the hard end."""
    spare = len(candidates) - wanted
    return [candidates[n + round(spare * (n / (wanted - 1)) ** 0.6)] for n in range(wanted)]


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.viceversi.mine_puzzles", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=PUZZLE_FOLDER / "viceversi.jsonl")
    arguments = parser.parse_args()
    setup = {"rules": len(find_game("viceversi").editions), "players": 2, "options": []}
    sought = {plies: wanted * CANDIDATES_PER_PUZZLE for plies, wanted in WANTED.items()}
    rows = [
        setup | {"aim": "connect", "plies": plies, "solutions": wins, "steps": steps}
        for plies, candidates in mine(str(arguments.seed), sought).items()
        for _, steps, wins in spread(candidates, WANTED[plies])
    ]
    lines = (json.dumps(row, separators=(",", ":")) + "\n" for row in rows)
    arguments.out.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
