"""Verso's rules on many positions at once, for training.

Two things are simpler than in the real game. Any back that the deck has for a face counts as
equally likely, and of the options only `reform-square`, which changes what rows are worth, is
played. The opponent's search puts both right.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from flipside.ai.verso.rows import SLOTS
from flipside.games.verso.table import SQUARE_POINTS, SQUARE_SIDE
from tools.verso import tables
from tools.verso.tables import Array

KEEP, FLIP, FIRST_BANK = range(3)
RIVAL = 1
"""The solo rival's turn."""


class Batch(NamedTuple):
    """Positions with the same number of players. Each array has a line for each position."""

    rows: Array
    spent: Array
    scores: Array
    pile: Array
    turn: Array
    reform: Array

    @property
    def players(self) -> int:
        return int(self.rows.shape[1])

    def pick(self, lines: Array) -> Batch:
        return Batch(*(array.take(lines, axis=0) for array in self))


class Outcomes(NamedTuple):
    """Where moves may lead. A move's outcomes are equally likely, and the first one happens."""

    after: Batch
    parent: Array
    move: Array


def outcomes(batch: Batch, top: Array, back: Array, rng: np.random.Generator) -> Outcomes:
    """Every outcome of every move, with each move's outcomes side by side."""
    solo = batch.players == 1
    seated = np.flatnonzero(batch.turn != RIVAL) if solo else np.arange(len(top))
    parts = [_takes(batch, seated, top, back), _banks(batch, seated, top, rng)]
    if solo:
        waiting = np.flatnonzero(batch.turn == RIVAL)
        unmoved = Outcomes(batch.pick(waiting), waiting, np.zeros_like(waiting))
        parts.append(_rival(unmoved, top, rng))
    afters, parents, moves = zip(*parts, strict=True)
    after = Batch(*map(np.concatenate, zip(*afters, strict=True)))
    return Outcomes(after, np.concatenate(parents), np.concatenate(moves))


def _takes(batch: Batch, seated: Array, top: Array, back: Array) -> Outcomes:
    owner, nth = _spread(tables.BACK_COUNT[top[seated]])
    flipper = seated[owner]
    true_back = (tables.BACKS[top] == back[:, None]).argmax(axis=1)
    backs = tables.BACKS[top[flipper], (true_back[flipper] + nth) % tables.BACK_COUNT[top[flipper]]]
    parent = np.concatenate([seated, flipper])
    after = batch.pick(parent)
    _place(after, np.arange(len(parent)), after.turn, np.concatenate([top[seated], backs]))
    after.pile[:] -= 1
    after.turn[:] = (after.turn + 1) % max(batch.players, 2)
    return Outcomes(after, parent, np.repeat([KEEP, FLIP], [len(seated), len(flipper)]))


def _banks(batch: Batch, seated: Array, top: Array, rng: np.random.Generator) -> Outcomes:
    rows = batch.rows[seated, batch.turn[seated]].ravel()
    owner, nth = _spread(tables.BANK_COUNT[rows])
    bank, parent, colour = tables.FIRST_BANK[rows[owner]] + nth, seated[owner // 3], owner % 3
    after, lines = batch.pick(parent), np.arange(len(parent))
    seat = after.turn.copy()
    after.rows[lines, seat, colour] = tables.BANK_LEFT[bank]
    after.scores[lines, seat] += tables.BANK_POINTS[bank]
    after.spent[lines, seat] &= after.reform
    _check_square(after, lines, seat)
    banked = Outcomes(after, parent, FIRST_BANK + lines)
    if batch.players == 1:
        return _rival(banked, top, rng)
    after.turn[:] = (seat + 1) % batch.players
    neighbours = [after.turn, (seat - 1) % batch.players][: batch.players - 1]
    return _force_flips(banked, neighbours, colour, np.ones(len(parent), bool), rng)


def _rival(before: Outcomes, top: Array, rng: np.random.Generator) -> Outcomes:
    before.after.pile[:] -= 1
    before.after.turn[:] = 0
    face = top[before.parent]
    return _force_flips(before, [before.after.turn], face // SLOTS, face % 2 == 1, rng)


def _force_flips(
    before: Outcomes, victims: list[Array], colour: Array, strikes: Array, rng: np.random.Generator
) -> Outcomes:
    """Each victim's backs are gone through side by side, from a random start."""
    lines = np.arange(len(colour))
    slots = [tables.EXPOSED[before.after.rows[lines, seat, colour]] for seat in victims]
    faces = [np.where(strikes & (slot >= 0), colour * SLOTS + slot, -1) for slot in slots]
    counts = [np.where(face >= 0, tables.BACK_COUNT[face], 1) for face in faces]
    owner, nth = _spread(np.max(counts, axis=0))
    after = before.after.pick(owner)
    for seat, face, count in zip(victims, faces, counts, strict=True):
        hit = np.flatnonzero(face[owner] >= 0)
        source = owner[hit]
        row = hit, seat[source], colour[source]
        after.rows[row] = tables.WITHOUT_EXPOSED[after.rows[row]]
        which = (rng.integers(count)[source] + nth[hit]) % count[source]
        _place(after, hit, seat[source], tables.BACKS[face[source], which])
    return Outcomes(after, before.parent[owner], before.move[owner])


def _place(batch: Batch, lines: Array, seat: Array, face: Array) -> None:
    row = lines, seat, face // SLOTS
    batch.rows[row] = tables.WITH_SLOT[batch.rows[row], face % SLOTS]
    _check_square(batch, lines, seat)


def _check_square(batch: Batch, lines: Array, seat: Array) -> None:
    blue, green, orange = (tables.LENGTH[batch.rows[lines, seat]] >= SQUARE_SIDE).T
    stands, spent = blue & green & orange, batch.spent[lines, seat]
    batch.scores[lines, seat] += SQUARE_POINTS * (stands & ~spent)
    batch.spent[lines, seat] = stands | (spent & ~batch.reform[lines])


def _spread(counts: Array) -> tuple[Array, Array]:
    """For counts [2, 0, 3]: the owners [0, 0, 2, 2, 2], and their numbers [0, 1, 0, 1, 2]."""
    owner = np.repeat(np.arange(len(counts)), counts)
    return owner, np.arange(len(owner)) - (np.cumsum(counts) - counts)[owner]
