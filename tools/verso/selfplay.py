"""Games of the model against itself, and the lessons that they give."""

from typing import NamedTuple

import numpy as np

from flipside.ai.verso.features import THREATS
from flipside.games.verso.table import empty_table
from tools.verso import tables
from tools.verso.batch import Batch, outcomes
from tools.verso.model import Model
from tools.verso.tables import Array

REFORM_SHARE = 0.2
EXPLORATION = 0.06
"""The share of moves that are random, so that the model also knows what poor moves lead to."""
TRACE = 0.6
"""The λ of TD(λ)."""


class Lessons(NamedTuple):
    """A line for each seat in each position: the model's inputs, and the points still to come."""

    rows: Array
    moments: Array
    targets: Array


class _Turn(NamedTuple):
    games: Array
    rows: Array
    moments: Array
    guess: Array
    surprise: Array
    """The best move's expected final scores, less those expected before the card was dealt."""


def play(model: Model, players: int, count: int, rng: np.random.Generator) -> Lessons:
    """Each seat looks one move ahead, and plays for its lead over the others' mean."""
    batch, games, decks = _set_up(players, count, rng), np.arange(count), _shuffle(count, rng)
    expected = final_scores(model, batch)
    turns = []
    while len(games):
        top, back = decks[games, batch.pile - 1].T
        after, parent, move = outcomes(batch, top, back, rng)
        finals = final_scores(model, after)
        starts = np.flatnonzero(np.diff(parent, prepend=-1) | np.diff(move, prepend=-1))
        means = np.add.reduceat(finals, starts) / np.diff(starts, append=len(move))[:, None]
        owner = parent[starts]
        own = means[np.arange(len(owner)), batch.turn[owner] % players]
        leads = own - (means.sum(axis=1) - own) / max(players - 1, 1)
        best = _best_of_each(owner, leads)
        explores = rng.random(len(games)) < EXPLORATION
        made = starts[np.where(explores, _best_of_each(owner, rng.random(len(owner))), best)]
        guess, surprise = expected - batch.scores, means[best] - expected
        turns.append(_Turn(games, *_inputs(model, batch), guess, surprise))
        going = after.pile[made] > 0
        batch, games, expected = after.pick(made[going]), games[going], finals[made[going]]
    return _lessons(turns, np.zeros((count, players)))


def final_scores(model: Model, batch: Batch) -> Array:
    """What each seat can expect to end with. Once the pile is empty, that is exact."""
    future = model.future_points(*_inputs(model, batch)).reshape(batch.scores.shape)
    over = np.flatnonzero(batch.pile == 0)
    future[over] = tables.BEST_POINTS[batch.rows[over]].max(axis=2)
    finals: Array = batch.scores + future
    return finals


def _lessons(turns: list[_Turn], later: Array) -> Lessons:
    """Summing surprises leaves the luck of flips, and the cost of exploring, out of the targets."""
    targets = []
    for turn in reversed(turns):
        later[turn.games] = turn.surprise + TRACE * later[turn.games]
        targets.append((turn.guess + later[turn.games]).ravel())
    return Lessons(
        np.concatenate([turn.rows for turn in turns]),
        np.concatenate([turn.moments for turn in turns]),
        np.concatenate(targets[::-1]),
    )


def _inputs(model: Model, batch: Batch) -> tuple[Array, Array]:
    players, rows = batch.players, batch.rows * THREATS
    if players > 1:
        threats = tables.THREAT[batch.rows]
        rows += np.maximum(np.roll(threats, 1, axis=1), np.roll(threats, -1, axis=1))
    wait = (np.arange(players) - batch.turn[:, None]) % max(players, 2)
    spent, reform = batch.spent.view(np.int8), batch.reform.view(np.int8)[:, None]
    moments = model.moment_index[players][batch.pile[:, None], wait, spent, reform]
    return rows.reshape(-1, 3), moments.ravel()


def _best_of_each(owner: Array, worth: Array) -> Array:
    order = np.lexsort((-worth, owner))
    return order[np.flatnonzero(np.diff(owner[order], prepend=-1))]


def _set_up(players: int, count: int, rng: np.random.Generator) -> Batch:
    return Batch(
        rows=np.zeros((count, players, 3), int),
        spent=np.zeros((count, players), bool),
        scores=np.zeros((count, players), np.float32),
        pile=np.full(count, empty_table(players, ()).pile),
        turn=np.zeros(count, int),
        reform=rng.random(count) < REFORM_SHARE,
    )


def _shuffle(count: int, rng: np.random.Generator) -> Array:
    """For each game and each card of the deck, its up face and its down face."""
    cards = tables.CARD_FACES[rng.random((count, len(tables.CARD_FACES))).argsort(axis=1)]
    return np.where(rng.random((*cards.shape[:2], 1)) < 0.5, cards, cards[..., ::-1])
