"""Runs the opponent's own feature code on NumPy arrays, for thousands of positions at once."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from flipside.ai.viceversi.features import features, main_group
from flipside.ai.viceversi.sheet import Layout
from flipside.games.viceversi.board import ALL, Bitboard
from flipside.games.viceversi.notation import Move
from tools.viceversi.learner import Counts


class ArraySheet(np.ndarray[Any, np.dtype[np.uint64]]):
    """A row of boards for each side. Like an int, it is true, or equal, as a whole."""

    def __bool__(self) -> bool:
        return bool(np.count_nonzero(self))

    def __eq__(self, other: Any) -> Any:
        return not self ^ other


class ArrayLayout(Layout):
    def __init__(self) -> None:
        super().__init__(count=1)

    def opposite(self, sheet: Any) -> Any:
        return sheet[::-1]

    def tally(self, sheets: Sequence[Any]) -> Any:
        counts = np.concatenate([np.bitwise_count(np.asarray(sheet)) for sheet in sheets])
        return np.ascontiguousarray(counts.T)

    def _everywhere(self, board: Bitboard) -> Any:
        return np.uint64(board)


def describe_all(positions: Sequence[tuple[Bitboard, list[Move]]]) -> Counts:
    """The features after every move of every position, in order."""
    sides = [(own, ALL ^ own) for own, _ in positions]
    mains = [(main_group(own), main_group(enemy)) for own, enemy in sides]
    flips = np.array([move for _, moves in positions for move in moves], np.uint64)

    def sheet(pairs: list[tuple[Bitboard, Bitboard]]) -> Any:
        repeats = [len(moves) for _, moves in positions]
        return np.repeat(np.array(pairs, np.uint64).T, repeats, axis=1).view(ArraySheet)

    return np.asarray(features(ArrayLayout(), sheet(sides) ^ flips, sheet(mains)))
