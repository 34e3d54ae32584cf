"""A game as it is stored. Reading one needs no rules, so that lists of games are quick."""

from __future__ import annotations

from typing import NamedTuple

from flipside.manifests import MANIFESTS
from flipside.ui.saves.fields import (
    Damaged,
    Fields,
    NewerFormat,
    check_format,
    is_time,
    many,
    one,
    optional,
)
from flipside.ui.saves.marks import Mark, read_marks, write_marks

VERSION = 2
ADDED_IN_VERSION_2: Fields = {"numbers": [], "resigned": [], "position": None}
MAX_SCORE = 10**9


class Challenge(NamedTuple):
    """The result to beat, from a Same deal link. The reader plays `seat`, as its maker did."""

    name: str
    seat: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    marked: bool = False


class Summary(NamedTuple):
    """What a list shows of a game."""

    id: str
    game: str
    seats: tuple[str, ...]
    names: tuple[str, ...]
    updated: float
    move_count: int
    mover: int | None
    """None once the game is over, by its rules or by resigning."""
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    marks: frozenset[Mark]
    daily: str | None
    numbers: tuple[int, ...] = ()
    resigned: tuple[tuple[int, int], ...] = ()
    """Each seat that resigned, and how many steps had been made."""


class Save(NamedTuple):
    summary: Summary
    identity: str
    """Shared by every copy and version of one game, on any device."""
    rules: int
    options: tuple[str, ...]
    seed: int
    stacked: tuple[str, ...]
    steps: str
    """Each step, and a line break after it."""
    opponent_seed: int
    started: float
    challenge: Challenge | None
    undos: int
    """A count of undos, which tells another tab's undo from a write that crossed ours."""
    deleted: bool = False
    position: str | None = None
    untouched: bool = False
    """A new game or a copy in which no person has moved. It is kept for a reload alone."""

    @property
    def deal(self) -> tuple[object, ...]:
        players = len(self.summary.seats)
        return self.summary.game, players, self.rules, self.options, self.seed, self.position

    def contains(self, other: Save) -> bool:
        """Whether this is the same game as `other`, as far on or further."""
        return (
            self.deal == other.deal
            and self.steps.startswith(other.steps)
            and dict(other.summary.resigned).keys() <= dict(self.summary.resigned).keys()
        )

    def under(self, id: str) -> Save:
        return self._replace(summary=self.summary._replace(id=id))

    def fields(self) -> Fields:
        fields = {"format": VERSION, **self.summary._asdict(), **self._asdict()}
        del fields["summary"]
        fields["marks"] = write_marks(self.summary.marks)
        fields["challenge"] = self.challenge and self.challenge._asdict()
        return fields


def read_save(fields: Fields) -> Save:
    """Raises `NewerFormat`, or `Damaged`."""
    check_format(fields, VERSION)
    if fields["format"] == 1:
        fields = fields | ADDED_IN_VERSION_2
    summary = _read_summary(fields)
    challenge = optional(fields, "challenge", dict)
    return Save(
        summary,
        one(fields, "identity", str),
        one(fields, "rules", int),
        many(fields, "options", str),
        one(fields, "seed", int),
        many(fields, "stacked", str),
        one(fields, "steps", str),
        one(fields, "opponent_seed", int),
        _time(fields, "started"),
        None if challenge is None else _read_challenge(challenge, len(summary.seats)),
        one(fields, "undos", int),
        one(fields, "deleted", bool),
        optional(fields, "position", str),
        optional(fields, "untouched", bool) or False,
    )


def _read_summary(fields: Fields) -> Summary:
    summary = Summary(
        one(fields, "id", str),
        one(fields, "game", str),
        many(fields, "seats", str),
        many(fields, "names", str),
        _time(fields, "updated"),
        one(fields, "move_count", int),
        optional(fields, "mover", int),
        many(fields, "scores", int),
        many(fields, "winners", int),
        read_marks(many(fields, "marks", str)),
        optional(fields, "daily", str),
        many(fields, "numbers", int),
        tuple(map(_read_resignation, many(fields, "resigned", list))),
    )
    if summary.game not in MANIFESTS:
        raise NewerFormat("It is of a game that this release does not have.")
    if not summary.id.isprintable():
        raise Damaged("Its id cannot stand in a link.")
    players = len(summary.seats)
    _check_seats(players, summary.scores, (summary.mover or 0, *summary.winners))
    if not {len(summary.names), len(summary.numbers)} <= {0, players}:
        raise Damaged("Its names do not fit its seats.")
    return summary


def _read_resignation(pair: list[object]) -> tuple[int, int]:
    match pair:
        case [int(seat), int(step_count)]:
            return seat, step_count
    raise Damaged("A resignation in it is damaged.")


def _read_challenge(fields: Fields, players: int) -> Challenge:
    challenge = Challenge(
        one(fields, "name", str),
        one(fields, "seat", int),
        many(fields, "scores", int),
        many(fields, "winners", int),
        one(fields, "marked", bool),
    )
    _check_seats(players, challenge.scores, (challenge.seat, *challenge.winners))
    return challenge


def _check_seats(players: int, scores: tuple[int, ...], seats: tuple[int, ...]) -> None:
    if len(scores) != players or min(seats) < 0 or max(seats) >= players:
        raise Damaged("Its result does not fit its seats.")
    if max(map(abs, scores)) > MAX_SCORE:
        raise Damaged("Its scores are impossible.")


def _time(fields: Fields, name: str) -> float:
    time: float = fields.get(name, -1)
    if not is_time(time):
        raise Damaged(f'Its "{name}" is not a time.')
    return time
