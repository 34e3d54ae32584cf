"""Plays many games in step, and labels their positions with how the games went on.

Each turn, a player glances at its moves, looks one ply further down a few of the best, and picks
by what it finds there. Values are for the side to move, as in the opponent's search.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from flipside.ai.viceversi.evaluation import WIN, chances
from flipside.ai.viceversi.features import ENEMY_STRAY_GROUPS, OWN_STRAY_GROUPS
from flipside.games.viceversi.board import ALL, LIGHT_SQUARES, Bitboard, each
from flipside.games.viceversi.moves import MOST_GROUPS_JOINED, legal_moves, winning_moves
from flipside.games.viceversi.notation import Move
from tools.viceversi.arrays import describe_all
from tools.viceversi.learner import Counts, Floats, Learner

LONGEST_GAME = 60
HINDSIGHT = 0.7
"""The λ of temporal-difference learning: how much of each later surprise reaches a label."""
WILD, OPENING, CAREFUL = 1.5, 0.2, 0.08
"""Temperatures, in log-odds, at which moves are picked."""
WILD_SHARE = 0.06


class Position(NamedTuple):
    """The moves of a position, with their features and their values at a glance."""

    own: Bitboard
    moves: list[Move]
    counts: Counts
    values: Floats

    def safe_moves(self, ranking: Floats) -> Iterator[int]:
        """The indices of the moves that do not allow a win in one, from the top of `ranking`."""
        for index in np.argsort(-ranking, kind="stable").tolist():
            own, strays = self.own ^ self.moves[index], self.counts[index, ENEMY_STRAY_GROUPS]
            if strays >= MOST_GROUPS_JOINED or (strays and not winning_moves(ALL ^ own, own)):
                yield index

    def value(self) -> float:
        if not self.counts[:, OWN_STRAY_GROUPS].all():
            return WIN
        best = next(self.safe_moves(self.values), None)
        return -WIN if best is None else float(self.values[best])


class Option(NamedTuple):
    counts: bytes
    worth: float
    """The mover's winning chances, as seen from one ply further."""


class Turn(NamedTuple):
    expected: float
    chosen: Option
    declined: list[Option]


class Game:
    def __init__(self, start: Position, rng: np.random.Generator) -> None:
        self.position = start
        self.turns: list[Turn] = []
        self.value = start.value()
        self._rng = rng
        self._wild_moves = int(rng.integers(1, 6))
        self._shortlist: list[int] = []
        self._temperature = WILD

    def propose(self, width: int) -> list[Bitboard]:
        """The positions that the mover wants to look at: just one, if the move is to be wild."""
        own, moves, _, values = self.position
        made = len(self.turns)
        wild = made < self._wild_moves or self._rng.random() < WILD_SHARE
        self._temperature = WILD if wild else OPENING if made < 10 else CAREFUL
        ranking = values + self._noise(len(moves)).astype(np.float32)
        self._shortlist = list(islice(self.position.safe_moves(ranking), 1 if wild else width))
        return [ALL ^ own ^ moves[index] for index in self._shortlist]

    def choose(self, seen: Iterator[Position]) -> None:
        after = list(islice(seen, len(self._shortlist)))
        values = [-position.value() for position in after]
        options = [
            Option(self.position.counts[index].tobytes(), chances(value))
            for index, value in zip(self._shortlist, values, strict=True)
        ]
        pick = int(np.argmax(self._noise(len(values)) + values))
        expected = chances(max(values))
        if len(options) == 1:
            # A lone look corrects the glance at its own move, which need not be the best one.
            glanced = chances(float(self.position.values[self._shortlist[0]]))
            share = glanced / max(glanced, chances(self.value), 1e-9)
            expected = chances(self.value) + share * (options[0].worth - glanced)
        self.turns.append(Turn(expected, options.pop(pick), options))
        self.position, self.value = after[pick], -values[pick]

    def examples(self) -> Iterator[Option]:
        """Surprises are passed back, not results, so that a wild move spoils no earlier label."""
        worth = chances(self.value)
        for expected, chosen, declined in reversed(self.turns):
            surprise = HINDSIGHT * (1 - worth - chosen.worth)
            yield Option(chosen.counts, chosen.worth + surprise)
            yield from declined
            worth = min(1.0, max(0.0, expected + surprise))

    def _noise(self, count: int) -> NDArray[np.float64]:
        """The largest value after adding Gumbel noise is a draw from the softmax."""
        return self._rng.gumbel(scale=self._temperature, size=count)


def play_batch(
    learner: Learner, width: int, count: int, seed: list[int]
) -> tuple[bytes, list[float]]:
    """The examples from some games: their features end to end, and their labels."""
    rng = np.random.default_rng(seed)
    start = next(_glance(learner, [(LIGHT_SQUARES, list(each(ALL ^ LIGHT_SQUARES)))]))
    games = [Game(start, rng) for _ in range(count)]
    for _ in range(LONGEST_GAME):
        playing = [game for game in games if abs(game.value) < WIN]
        if not playing:
            break
        wanted = [own for game in playing for own in game.propose(width)]
        seen = _glance(learner, [(own, legal_moves(own, ALL ^ own)) for own in wanted])
        for game in playing:
            game.choose(seen)
    examples = [example for game in games for example in game.examples()]
    return b"".join(counts for counts, _ in examples), [worth for _, worth in examples]


def _glance(learner: Learner, positions: list[tuple[Bitboard, list[Move]]]) -> Iterator[Position]:
    counts = describe_all(positions)
    values = learner.values(counts)
    first = 0
    for own, moves in positions:
        rows = slice(first, first + len(moves))
        yield Position(own, moves, counts[rows], values[rows])
        first = rows.stop
