"""Mines forced wins from ViceVersi's self-play."""

from collections.abc import Collection, Iterable, Iterator
from ctypes import CDLL, c_uint64
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import flipside
from flipside.ai.viceversi.evaluation import glance
from flipside.ai.viceversi.network import trained_network
from flipside.ai.viceversi.proof import Prover
from flipside.ai.viceversi.thinking import EARLIEST_PROOF
from flipside.coach.viceversi.lines import winning_first_moves
from flipside.coach.weighing import EFFORT
from flipside.core.link import encode
from flipside.games.viceversi.board import ALL, between, groups
from flipside.games.viceversi.moves import sorted_names, winning_moves
from flipside.games.viceversi.notation import Move, parse_move
from flipside.games.viceversi.rules import divided_groups
from flipside.games.viceversi.state import ViceVersiState
from tools.puzzles.find import Find
from tools.training.native import compiled

PLAY_EFFORT = 150
FEWEST_MOVES = 8
MOST_SOLUTIONS = 2
LONGEST_GAME = 50
LONGEST_WIN = 5
SLOWER_WIN = {1: 5, 3: 5, 5: 7}
"""No other first move may win within this many plies, so that few good answers are refused."""


class ForcedWin(NamedTuple):
    plies: int
    difficulty: float
    steps: tuple[str, ...]
    solutions: tuple[str, ...]


Position = tuple[tuple[str, ...], ViceVersiState]


def self_play(seed: str) -> list[Position]:
    rng = Random(seed)
    levels = [rng.choice(("casual", "strong")) for _ in range(2)]
    seats = [
        flipside.opponent("viceversi", name, rng.getrandbits(32), effort=PLAY_EFFORT)
        for name in levels
    ]
    states = [ViceVersiState()]
    steps: list[str] = []
    while (seat := states[-1].mover) is not None and len(steps) < LONGEST_GAME:
        state = states[-1]
        steps.append(seats[seat].choose(state.view(seat)) if steps else rng.choice(state.moves()))
        states.append(state.play(steps[-1]))
    return [(tuple(steps[:made]), state) for made, state in enumerate(states)]


def endings(seed: str) -> list[Position]:
    """The last positions of one game in which the winner was to move, earliest first."""
    *game, (_steps, end) = self_play(seed)
    return [(steps, state) for steps, state in game[-LONGEST_WIN:] if (state.mover,) == end.winners]


def overlooked(seed: str) -> Iterator[Position]:
    """The positions of one game that hold a forced win which `strong` misses."""
    quick, strong = _quick_prover(), flipside.opponent("viceversi", "strong", 0, effort=EFFORT)
    for steps, state in self_play(seed)[EARLIEST_PROOF:-1]:
        seat = state.made % 2
        if quick.wins(own := c_uint64(state.discs(seat)), LONGEST_WIN):
            move = parse_move(strong.choose(state.view(seat))) or 0
            if not quick.wins_with(own, c_uint64(move), LONGEST_WIN):
                yield steps, state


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


def forced_win(positions: Iterable[Position], lengths: Collection[int]) -> ForcedWin | None:
    """The first that makes a puzzle, with a win that takes one of these numbers of plies."""
    quick = _quick_prover()
    for steps, state in positions:
        own, moves = c_uint64(state.discs(state.made % 2)), state.legal_moves()
        plies = next((n for n in SLOWER_WIN if quick.wins(own, n)), 0)
        if plies not in lengths or len(moves) < FEWEST_MOVES:
            continue
        wins = [move for move in moves if quick.wins_with(own, c_uint64(move), plies)]
        others = (c_uint64(move) for move in moves if move not in wins)
        if len(wins) <= MOST_SOLUTIONS and not any(
            quick.wins_with(own, move, SLOWER_WIN[plies]) for move in others
        ):
            assert wins == winning_first_moves(Prover(), state, plies)
            return ForcedWin(plies, difficulty(state, wins), steps, sorted_names(wins))
    return None


def finds(number: int) -> Iterator[Find]:
    return _found(number, forced_win(endings(f"list:{number}"), (3, 5) if number % 3 else (1, 3)))


def hard_finds(number: int) -> Iterator[Find]:
    return _found(number, forced_win(overlooked(f"hard:{number}"), (3, 5)))


def _found(number: int, win: ForcedWin | None) -> Iterator[Find]:
    if win:
        match = flipside.Match("viceversi", seed=0, steps=win.steps)
        yield Find(number, encode(match), win.solutions, "connect", win.plies)


@cache
def _quick_prover() -> CDLL:
    return compiled(Path(__file__).with_name("forced_wins.c"))
