"""What the signed stamps say of the clocks: the time that is left, and when a turn began.

A stamp is `time TENTHS DATE`: how long its signer took at that point, and the date by their clock.
"""

import re
from collections import Counter
from collections.abc import Sequence, Set
from functools import lru_cache
from typing import NamedTuple

from flipside.core.clock import DAY
from flipside.online.facts import GameFacts
from flipside.online.referee import Ruling
from flipside.online.statements import ANYWHERE, Act, Statement, Verb

NUMBERS = re.compile(r"\d{1,11}(?: \d{1,11}){1,3}", re.ASCII)
FURTHEST_AHEAD, MAX_DATES = 2 * DAY, 5
"""Later dates, and more from one seat at one point, could put off a claim for ever."""
HOST_WITH_NO_SEAT = -1
CROSSING = (Verb.MOVE, Verb.COMPUTER, Verb.SHARE, Verb.OPEN, Verb.CLAIM)


class Timesheet(NamedTuple):
    left: tuple[float, ...] = ()
    """Each seat's seconds, as the turn began."""
    late: frozenset[int] = frozenset()
    """The seats that ran out by their own account. Another person's move forgives it."""


@lru_cache(maxsize=4096)
def _numbers(detail: str) -> tuple[int, ...]:
    return tuple(map(int, detail.split(" "))) if NUMBERS.fullmatch(detail) else ()


def figures(facts: GameFacts, point: str, verb: Verb, count: int = 2) -> list[tuple[int, ...]]:
    """Each such act at a point that is `count` whole numbers, after its signer's seat."""
    seats = {facts.invitation.host: HOST_WITH_NO_SEAT} if point == ANYWHERE else {}
    seats |= {key: seat for seat, key in enumerate(facts.seating.sitters)}
    return [
        (seats[key], *numbers)
        for act, keys in facts.signatures.at(point).items()
        if act.verb == verb and len(numbers := _numbers(act.detail)) == count
        for key in keys & seats.keys()
    ]


def _took(facts: GameFacts, point: str) -> dict[int, float]:
    """Of two tabs' stamps, the longer stands."""
    return {seat: tenths / 10 for seat, tenths, _date in sorted(figures(facts, point, Verb.TIME))}


def timesheet(facts: GameFacts, path: Sequence[Ruling]) -> Timesheet:
    """At the last position of `path`. Taking a move back returns no time."""
    clock, late = facts.invitation.clock, set[int]()
    assert clock
    left = [float(clock.days * DAY or clock.seconds)] * len(facts.seating.sitters)
    for position, act, *_rest in () if clock.days else path[:-1]:
        mover = position.mover if act and act.verb == Verb.MOVE else None
        late &= late if mover is None else {mover}
        for seat, took in _took(facts, position.point).items():
            late |= {seat} if took > left[seat] else set()
            left[seat] = max(left[seat] - took, 0)
        if mover is not None:
            left[mover] += clock.increment
    return Timesheet(tuple(left), frozenset(late))


def turn_began(
    facts: GameFacts, path: Sequence[Ruling], debtors: Set[int], now: float
) -> tuple[float, str]:
    """The date by this seat's clock, and the point whose stamp says so.

    Each of its own stamps shows how far its clock is from that of whoever gave it the turn.
    """
    is_waiting = path[-1].position.mover not in debtors
    points = [ANYWHERE, *(ruling.position.point for ruling in path[: None if is_waiting else -1])]
    began, dated_at, source, skews = -1.0, ANYWHERE, (facts.seat, 0), dict[int | None, float]()
    for point in points:
        stamps = [s for s in figures(facts, point, Verb.TIME) if s[2] < now + FURTHEST_AHEAD]
        dates, counts = dict[int, int](), Counter[int]()
        for seat, tenths, date in sorted(stamps, key=lambda stamp: stamp[2]):
            counts[seat] += 1
            if counts[seat] <= MAX_DATES:
                dates[seat] = date
            if seat == facts.seat != source[0] and tenths:
                skews[source[0]] = date - tenths / 10 - source[1]
        if dates:
            source = max(dates.items(), key=lambda each: each[1] + skews.get(each[0], 0))
            earliest = 0 if source[0] == facts.seat else began
            began, dated_at = max(source[1] + skews.get(source[0], 0), earliest), point
    return (now if began < 0 else began), dated_at


def claims(facts: GameFacts) -> dict[int, Sequence[Ruling]]:
    """Each seat that was claimed against, with the path as far as the claim."""
    path = facts.standing.path
    acts = enumerate(ruling.act for ruling in path) if facts.head.timed_out else ()
    return {int(act.detail): path[: at + 1] for at, act in acts if act and act.verb == Verb.CLAIM}


def contesting(claim: Ruling) -> Statement:
    return Statement(claim.position.point, Act(Verb.DECLINE, str(claim.act)))


def is_disputed(facts: GameFacts, seat: int, path: Sequence[Ruling]) -> bool:
    """Nobody can prove a claim early. This is what speaks against the one that ends `path`."""
    (left, late), position = timesheet(facts, path), path[-1].position
    if seat in late:
        return False
    key, point, mover = facts.seating.sitters[seat], position.point, position.mover
    signed = [act for act, keys in facts.signatures.at(point).items() if key in keys]
    was_in_time = _took(facts, point).get(seat, 0) <= left[seat]
    people = (
        facts.seating.people.keys() - position.taken_over - dict(facts.standing.resigned).keys()
    )
    return (
        contesting(path[-1]).act in signed
        or (was_in_time and any(act.verb in CROSSING for act in signed))
        or mover in people
    )
