"""What a position is worth to one or two players, given the odds of the cards and their backs."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from math import exp
from operator import mul
from typing import NamedTuple

from flipside.ai.verso import column_network
from flipside.ai.verso.column_features import LATE, USUAL_WEIGHT, slots_at_risk, surplus
from flipside.ai.verso.column_network import STEP
from flipside.ai.verso.judge import last_turn_score, worth_of_scores
from flipside.ai.verso.odds import Backs, PossibleFace
from flipside.ai.verso.position import SCORE, Sketch
from flipside.ai.verso.rows import FACES, SAME_VALUE, SLOTS, best_points, cards_short_of_a_square
from flipside.ai.verso.vectors import Vector
from flipside.games.verso.cards import COLOURS

RowKey = tuple[int, int, bool, int]
"""A row, then the arguments of `context_inputs`."""


class Column(NamedTuple):
    """Its lists are by seat, from the mover on, and its points are the mover's."""

    vector: Vector
    points: float
    """For the cards to come that are likelier, or less likely, than usual."""
    gains: list[list[float]]
    """By slot: what that card would add."""
    risks: list[dict[int, tuple[float, Backs]]]
    """By the face of a card that may be flipped: how much its backs count, and what they are."""


class _Row(NamedTuple):
    """What every column with this row in it has in common."""

    inputs: Vector
    gain_scales: tuple[float, ...]
    at_risk: list[tuple[int, int, Backs]]
    """For each card that may be flipped: the place of its output, its face and its backs."""


class Appraisal(NamedTuple):
    worth: float
    """To the mover: its winning chances or, in solo, the final score."""
    slope: float = 0.0
    """What a point adds to that."""
    columns: tuple[Column, ...] = ()

    def surprise(self, order: int, face: int, back: int) -> float:
        """What it adds that this card is known to have this back, and not just any."""
        columns = self.columns
        risk = columns and columns[face // SLOTS].risks[order].get(face)
        if not risk:
            return 0.0
        weight, backs = risk
        better = columns[back // SLOTS].gains[order][back % SLOTS]
        for each, chance in backs:
            better -= chance * columns[each // SLOTS].gains[order][each % SLOTS]
        return self.slope * weight * better


class ColumnJudge:
    """It remembers its work, which holds for one search's odds. `backs_of` takes seat and face."""

    def __init__(
        self, players: int, draws: Iterable[PossibleFace], backs_of: Callable[[int, int], Backs]
    ) -> None:
        self._network = column_network.load(players)
        self._solo = players == 1
        self._backs_of = backs_of
        chances = {draw.face: draw.chance for draw in draws}
        by_face = [surplus(face, chances.get(face, 0.0)) for face in range(FACES)]
        self._surplus = [by_face[colour * SLOTS :][:SLOTS] for colour in COLOURS]
        self._surplus_inputs = [self._network.surplus(each) for each in self._surplus]
        self._rows: dict[tuple[int, int, int, RowKey], _Row] = {}
        self.verdicts: dict[Sketch, Appraisal] = {}
        self.columns: dict[tuple[int, int, int, tuple[RowKey, ...]], Column] = {}

    def verdict(self, position: Sketch) -> Appraisal:
        verdict = self.verdicts.get(position)
        if verdict is None:
            verdict = self.verdicts[position] = self._verdict(position)
        return verdict

    def _verdict(self, position: Sketch) -> Appraisal:
        seats, pile, turn = position
        if turn:
            seats = seats[::-1]
        if not pile:
            return Appraisal(worth_of_scores([last_turn_score(seat) for seat in seats])[0])
        by_seat = [_row_keys(seat[:SCORE], pile <= LATE) for seat in seats]
        columns = first, second, third = tuple(
            [
                self.columns.get(key := (colour, pile, turn, rows)) or self._column(*key)
                for colour, rows in enumerate(zip(*by_seat, strict=True))
            ]
        )
        lead = 0 if self._solo else seats[0][SCORE] - seats[1][SCORE]
        stage = self._network.stage(pile, self._solo and turn > 0)
        points = self._network.points(first.vector + second.vector + third.vector, lead, stage)
        points += first.points + second.points + third.points
        for order in range(len(seats)):
            gains = first.gains[order] + second.gains[order] + third.gains[order]
            for column in columns:
                for weight, backs in column.risks[order].values():
                    for back, chance in backs:
                        points += weight * chance * gains[back]
        if self._solo:
            return Appraisal(seats[0][SCORE] + points, 1.0, columns)
        chances = 1 / (1 + exp(-(lead + points) * stage.sharpness))
        return Appraisal(chances, chances * (1 - chances) * stage.sharpness, columns)

    def _column(self, colour: int, pile: int, turn: int, keys: tuple[RowKey, ...]) -> Column:
        inputs = self._network.stage(pile, self._solo and turn > 0).column_biases
        rows = [self._row(colour, turn, order, key) for order, key in enumerate(keys)]
        for row in rows:
            inputs += row.inputs
        vector, outputs = self._network.column(inputs)
        points, gains, risks = 0.0, [], []
        for (_, scales, at_risk), own in zip(rows, outputs, strict=True):
            gains.append(by_slot := list(map(mul, own, scales)))
            points += (USUAL_WEIGHT + own[-1] * STEP) * sum(
                map(mul, by_slot, self._surplus[colour])
            )
            risks.append(
                {face: (USUAL_WEIGHT + own[at] * STEP, backs) for at, face, backs in at_risk}
            )
        column = self.columns[colour, pile, turn, keys] = Column(vector, points, gains, risks)
        return column

    def _row(self, colour: int, turn: int, order: int, key: RowKey) -> _Row:
        found = self._rows.get((colour, turn, order, key))
        if found is None:
            row, *context = key
            inputs = self._network.row(order, row) + self._network.context(order, *context)
            if not order:
                inputs += self._surplus_inputs[colour]
            seat = 0 if self._solo else turn ^ order
            faces = [colour * SLOTS + slot for slot in slots_at_risk(row)]
            at_risk = [
                (at, face, self._backs_of(seat, face)) for at, face in enumerate(faces, SLOTS)
            ]
            found = self._rows[colour, turn, order, key] = _Row(inputs, _gain_scales(row), at_risk)
        return found


@cache
def _gain_scales(row: int) -> tuple[float, ...]:
    """A duplicate gains nothing."""
    return tuple(0.0 if row & same else STEP for same in SAME_VALUE)


@lru_cache(1024)
def _row_keys(hand: tuple[int, int, int, bool], late: bool) -> tuple[RowKey, ...]:
    blue, green, orange, spent = hand
    return tuple(
        [
            (
                row,
                cards_short_of_a_square(one) + cards_short_of_a_square(other),
                spent,
                max(best_points(one), best_points(other)) if late else 0,
            )
            for row, one, other in (
                (blue, green, orange),
                (green, blue, orange),
                (orange, blue, green),
            )
        ]
    )
