"""A game as it is stored. Reading one needs no rules, so that lists of games are quick."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from flipside.manifests import MANIFESTS
from flipside.ui.players.credit import deleting_resigns, outcome
from flipside.ui.players.dailies import DEAL_IDS, date_of_deal
from flipside.ui.players.marks import (
    BRANCH,
    EXCUSED,
    TAKEBACK,
    Mark,
    marks_on,
    read_marks,
    write_marks,
)
from flipside.ui.players.people import lone_rival, lone_seat
from flipside.ui.players.summary import Summary
from flipside.ui.storage import shorthand
from flipside.ui.storage.fields import (
    Damaged,
    Fields,
    NewerFormat,
    count,
    dump,
    many,
    one,
    optional,
)
from flipside.ui.storage.versions import Clock, Versions, check_id, read_versions, write_versions

VERSION = 3
MAX_SCORE = 10**9
COLUMNS = (
    *("game", "seats", "seed", "opponent_seed", "started", "updated", "log"),
    *("move_count", "mover", "scores", "winners", "life"),
)
USUAL: Fields = {
    **{name: [] for name in ("names", "marks", "numbers", "resigned", "options", "stacked")},
    **dict.fromkeys(("daily", "challenge", "position")),
    "rules": 1,
    "untouched": False,
}
"""After its columns, a row has only those other fields that differ from these."""


class Challenge(NamedTuple):
    """The result to beat, from a Same deal link. The reader plays `seat`, as its maker did."""

    name: str
    seat: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    marked: bool = False


class Save(NamedTuple):
    summary: Summary
    identity: str
    """Shared by every copy and version of one game, on any device."""
    rules: int
    options: tuple[str, ...]
    seed: int
    stacked: tuple[str, ...]
    log: str
    """See `shorthand`."""
    opponent_seed: int
    started: int
    challenge: Challenge | None
    life: int = 0
    position: str | None = None
    untouched: bool = False
    """A new game or a copy in which no person has moved. It is kept for a reload alone."""

    @property
    def deleted(self) -> bool:
        return self.life % 2 == 1

    @property
    def steps(self) -> list[str]:
        return shorthand.steps_in(self.summary.game, self.log)

    @property
    def is_resigned_by_deleting(self) -> bool:
        return deleting_resigns(self.summary, self.log.count(shorthand.UNDO))

    @property
    def deal(self) -> tuple[object, ...]:
        players = len(self.summary.seats)
        return self.summary.game, players, self.rules, self.options, self.seed, self.position

    @property
    def family(self) -> str:
        """What all tries at one game share. Those at a daily deal are one game, wherever begun."""
        day = date_of_deal(self.summary)
        return DEAL_IDS + day if day else self.identity

    @property
    def clock(self) -> Clock:
        return {"life": self.life, "log": len(self.log), "time": self.summary.updated}

    @property
    def rank(self) -> tuple[str, ...]:
        return self.log, dump(_write_row(self))

    def continues(self, other: Save) -> bool:
        """Whether this came from `other`, by moves or undos, or by neither."""
        return self.log.startswith(other.log) and self.deal == other.deal

    def includes(self, other: Save) -> bool:
        return self.continues(other) and self.summary.marks >= other.summary.marks

    def contains(self, other: Save) -> bool:
        """Whether this stands where `other` does or further on, however each came there."""
        if self.deal != other.deal:
            return False
        steps, gone = other.steps, dict(other.summary.resigned).keys()
        return self.steps[: len(steps)] == steps and gone <= dict(self.summary.resigned).keys()

    def with_life(self, life: int) -> Save:
        return self._replace(life=life)

    def under(self, id: str) -> Save:
        return self._replace(summary=self.summary._replace(id=id))

    def marked(self, *marks: Mark) -> Save:
        return self._replace(summary=self.summary._replace(marks=self.summary.marks.union(marks)))


def read_saves(id: str, stored: Fields) -> Versions[Save]:
    check_id(id)
    if stored.get("format") == VERSION:
        return read_versions(id, stored, partial(_read_row, id))
    return Versions((_read_released(id, stored),))


def write_saves(versions: Versions[Save]) -> Fields:
    return write_versions(versions, _write_row)


def _write_row(save: Save) -> list[object]:
    named = save.summary._asdict() | save._asdict()
    named["marks"] = write_marks(save.summary.marks)
    named["challenge"] = save.challenge and save.challenge._asdict()
    usual = USUAL | {"identity": save.summary.id}
    rest = {name: named[name] for name in usual if named[name] not in (usual[name], ())}
    return [*(named[name] for name in COLUMNS), rest]


def _read_row(id: str, row: object) -> Save:
    if not (isinstance(row, list) and len(row) == len(COLUMNS) + 1 and isinstance(row[-1], dict)):
        raise Damaged("A column is missing.")
    return _read(id, USUAL | {"identity": id} | row[-1] | dict(zip(COLUMNS, row, strict=False)))


def _read_released(id: str, stored: Fields) -> Save:
    """Versions 1 and 2, which spelt the steps out, and counted undos."""
    save = _read(id, USUAL | stored | {"log": "", "life": int(stored.get("deleted") is True)})
    summary, steps = save.summary, one(stored, "steps", str).splitlines()
    save = save._replace(log=shorthand.extended(summary.game, "", steps, summary.resigned))
    if (seat := lone_seat(summary.seats)) is None:
        return save
    if count(stored, "undos") and lone_rival(summary.seats):
        save = save.marked(Mark(TAKEBACK, seat))
    kinds = marks_on(seat, save.summary.marks)
    was_void = kinds and BRANCH not in kinds and outcome(summary) == "lost"
    return save.marked(Mark(EXCUSED, seat)) if was_void else save


def _read(id: str, fields: Fields) -> Save:
    summary = _read_summary(id, fields)
    challenge = optional(fields, "challenge", dict)
    return Save(
        summary,
        one(fields, "identity", str),
        one(fields, "rules", int),
        many(fields, "options", str),
        one(fields, "seed", int),
        many(fields, "stacked", str),
        one(fields, "log", str),
        one(fields, "opponent_seed", int),
        count(fields, "started"),
        None if challenge is None else _read_challenge(challenge, len(summary.seats)),
        count(fields, "life"),
        optional(fields, "position", str),
        one(fields, "untouched", bool),
    )


def _read_summary(id: str, fields: Fields) -> Summary:
    summary = Summary(
        id,
        one(fields, "game", str),
        many(fields, "seats", str),
        many(fields, "names", str),
        count(fields, "updated"),
        count(fields, "move_count"),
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
