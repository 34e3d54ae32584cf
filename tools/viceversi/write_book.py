"""Writes the opening book: every position to the third move, then the likeliest lines after.

A move that leads to another entry takes its value from there.
"""

import argparse
import heapq
from collections.abc import Iterator
from ctypes import c_uint64
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np

from flipside.ai.viceversi.book import (
    BOOK_FILE,
    ENTRY,
    KIND,
    LONGEST_LINE,
    MOST_REGRET,
    VALUE_ONE,
    images,
)
from flipside.ai.viceversi.evaluation import PROVED
from flipside.ai.viceversi.network import EXPERT_WEIGHTS
from flipside.ai.viceversi.network import KIND as NETWORK
from flipside.ai.viceversi.variety import candidates
from flipside.ai.weights import Weights, read_weights
from flipside.games.viceversi.board import ALL, LIGHT_SQUARES, Bitboard
from flipside.games.viceversi.notation import Move
from tools.training.native import at
from tools.viceversi.kernel import kernel
from tools.viceversi.learner import Learner

POSITIONS, VISITS = 2300, 8000
AT_A_TIME = 50
"""How many positions are added before their values are passed back to the start."""
MOST_MOVES = 128

Values = dict[Move, float]


class Book:
    def __init__(self, visits: int) -> None:
        self._network = Learner(read_weights(EXPERT_WEIGHTS, NETWORK)).network()
        self._visits = visits
        self.entries: dict[Bitboard, Values] = {}
        self._made: dict[Bitboard, int] = {}

    def cover(self, own: Bitboard = LIGHT_SQUARES, made: int = 0) -> None:
        """Adds the position and, until the third move, all that follow it."""
        if own not in self.entries:
            self.entries[own], self._made[own] = self._search(own, made), made
            if made < 2:
                for move in self.entries[own]:
                    self.cover(_after(own, move), made + 1)

    def extend(self, positions: int) -> None:
        """A longer line may show a trap, and so change which lines are the likeliest."""
        self._back_up()
        while len(self.entries) < positions and (new := list(islice(self._frontier(), AT_A_TIME))):
            for own, made in new:
                self.cover(own, made)
            self._back_up()

    def _back_up(self) -> None:
        """A move that leads to an entry gets its value from there."""
        for own in sorted(self.entries, key=self._made.__getitem__, reverse=True):
            for move in (values := self.entries[own]):
                if self._made.get(after := _after(own, move), 0) > self._made[own]:
                    values[move] = -max(self.entries[after].values())

    def _frontier(self) -> Iterator[tuple[Bitboard, int]]:
        """Where the expert's own choices for both sides leave the book, the likeliest first."""
        lines, followed = [(-1.0, 0, LIGHT_SQUARES, 1.0, 1.0)], set()
        while lines:
            _, made, own, movers_chance, others_chance = heapq.heappop(lines)
            if own in followed or made == LONGEST_LINE:
                continue
            followed.add(own)
            if own not in self.entries:
                yield own, made
            elif _is_open(values := self.entries[own]):
                moves = candidates(values, made, movers_chance)
                chance = movers_chance / len(moves)
                for move in moves:
                    line = made + 1, _after(own, move), others_chance, chance
                    heapq.heappush(lines, (-chance * others_chance, *line))

    def weights(self) -> Weights:
        entries = [
            ENTRY.pack(own, move, round(value * VALUE_ONE))
            for own, values in sorted(self.entries.items())
            if _is_open(values)
            for move, value in values.items()
            if max(values.values()) - value < MOST_REGRET
        ]
        return Weights(KIND, {"moves": len(entries)}, b"".join(entries))

    def _search(self, own: Bitboard, made: int) -> Values:
        moves, values = np.zeros(MOST_MOVES, np.uint64), np.zeros(MOST_MOVES, np.float32)
        position = at(self._network), c_uint64(own), made
        count = kernel().weigh_moves(*position, self._visits, at(moves), at(values))
        return dict(zip(moves[:count].tolist(), values[:count].tolist(), strict=True))


@cache
def _after(own: Bitboard, move: Move) -> Bitboard:
    return min(images(ALL ^ own ^ move))


def _is_open(values: Values) -> bool:
    """A certain result is left to the search, which knows the quickest way to it."""
    return abs(max(values.values())) < PROVED / 2


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.viceversi.write_book", description=__doc__)
    parser.add_argument("--positions", type=int, default=POSITIONS)
    parser.add_argument("--visits", type=int, default=VISITS, help="for each position")
    parser.add_argument("--out", type=Path, default=BOOK_FILE)
    arguments = parser.parse_args()
    book = Book(arguments.visits)
    book.cover()
    book.extend(arguments.positions)
    book.weights().write(arguments.out)


if __name__ == "__main__":
    main()
