"""Writes the opening book: every position to the third move, then the likeliest ones after."""

import argparse
import heapq
from ctypes import c_uint64
from pathlib import Path

import numpy as np

from flipside.ai.viceversi.book import BOOK_FILE, ENTRY, KIND, LONGEST_LINE, VALUE_ONE, images
from flipside.ai.viceversi.evaluation import PROVED
from flipside.ai.viceversi.network import EXPERT_WEIGHTS
from flipside.ai.viceversi.network import KIND as NETWORK
from flipside.ai.viceversi.variety import MOST_REGRET, likeliest, mixture
from flipside.ai.weights import Weights, read_weights
from flipside.games.viceversi.board import ALL, LIGHT_SQUARES, Bitboard, each
from flipside.games.viceversi.moves import legal_moves
from flipside.games.viceversi.notation import Move
from tools.training.native import at
from tools.viceversi.kernel import kernel
from tools.viceversi.learner import Learner

POSITIONS, VISITS = 1500, 8000
MOST_MOVES = 128

Values = dict[Move, float]


class Book:
    def __init__(self, visits: int) -> None:
        self._network = Learner(read_weights(EXPERT_WEIGHTS, NETWORK)).network()
        self._visits = visits
        self.entries: dict[Bitboard, Values] = {}

    def cover(self, own: Bitboard, made: int) -> Values:
        """Until the third move, each move's value comes from the entry that it leads to."""
        if own not in self.entries:
            if made < 2:
                moves = legal_moves(own, ALL ^ own) if made else each(ALL ^ own)
                replies = {move: self.cover(_after(own, move), made + 1) for move in moves}
                self.entries[own] = {move: -_expected(replies[move], made + 1) for move in replies}
            else:
                self.entries[own] = self._search(own, made)
        return self.entries[own]

    def extend(self, positions: int) -> None:
        """Follows the expert's own choices for both sides, the likeliest line first."""
        lines, followed = [(-1.0, 0, LIGHT_SQUARES)], set()
        while lines and len(self.entries) < positions:
            chance, made, own = heapq.heappop(lines)
            if own in followed or made == LONGEST_LINE:
                continue
            followed.add(own)
            for move, share in mixture(self.cover(own, made), likeliest(made)).items():
                heapq.heappush(lines, (chance * share, made + 1, _after(own, move)))

    def weights(self) -> Weights:
        entries = [
            ENTRY.pack(own, move, round(value * VALUE_ONE))
            for own, values in sorted(self.entries.items())
            # A certain result is left to the search, which knows the quickest way to it.
            if abs(best := max(values.values())) < PROVED / 2
            for move, value in values.items()
            if best - value < MOST_REGRET
        ]
        return Weights(KIND, {"moves": len(entries)}, b"".join(entries))

    def _search(self, own: Bitboard, made: int) -> Values:
        moves, values = np.zeros(MOST_MOVES, np.uint64), np.zeros(MOST_MOVES, np.float32)
        position = at(self._network), c_uint64(own), made
        count = kernel().weigh_moves(*position, self._visits, at(moves), at(values))
        return dict(zip(moves[:count].tolist(), values[:count].tolist(), strict=True))


def _after(own: Bitboard, move: Move) -> Bitboard:
    return min(images(ALL ^ own ^ move))


def _expected(values: Values, made: int) -> float:
    return sum(share * values[move] for move, share in mixture(values, likeliest(made)).items())


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.viceversi.write_book", description=__doc__)
    parser.add_argument("--positions", type=int, default=POSITIONS)
    parser.add_argument("--visits", type=int, default=VISITS, help="for each position")
    parser.add_argument("--out", type=Path, default=BOOK_FILE)
    arguments = parser.parse_args()
    book = Book(arguments.visits)
    book.extend(arguments.positions)
    book.weights().write(arguments.out)


if __name__ == "__main__":
    main()
