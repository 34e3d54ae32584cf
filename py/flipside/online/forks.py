"""Which act stands, where several count at one point."""

from collections.abc import Callable, Mapping, Sequence, Set
from enum import IntEnum
from typing import NamedTuple

from flipside.online.positions import SHOWN
from flipside.online.statements import Act, Verb, point_after

MOVES = (Verb.MOVE, Verb.COMPUTER, Verb.DEAL_ALONE)
MOTIONS = (Verb.TAKE_BACK, Verb.TAKE_OVER)
SHOWING = (Verb.SHARE, Verb.OPEN)
ENDING = (Verb.SECRET, Verb.DONE)

Acts = Mapping[Act, Set[int]]
"""All that is signed at one point, and by which seats."""


class Firmness(IntEnum):
    """The firmest act stands. Short of `ANSWERED`, a claim on time wins a tie."""

    MOVED = 0
    AGREED = 1
    """A take-back or a take-over beats a move that merely crossed it."""
    SHARED = 2
    """Someone may have seen a card, and must not be able to choose again."""
    PLAYED_ALONE = 3
    """The last person has played on from it."""
    ENDED = 4
    """A player has ended the game after it."""
    ANSWERED = 5
    """Two people have played on from it, so no one of them can undo it."""


class Dispute(NamedTuple):
    """People have played on from one point in two ways. Play stops until they agree on one."""

    options: tuple[Act, ...]
    ballot: int
    """A new one begins whenever two people choose differently."""
    chosen: dict[int, Act]


def firmness(point: str, act: Act, acts_at: Callable[[str], Acts], playing: Set[int]) -> Firmness:
    """`playing` are the people who would be left after `act`."""
    people = set(acts_at(point)[act]) if act.verb in MOVES else set()
    verbs: set[str] = {Verb.SHARE} if act == SHOWN else set()
    ahead = [point_after(point, act)]
    while ahead and len(people) < 2:
        here = ahead.pop()
        if acts := acts_at(here):
            leading = [each for each in acts if each.verb in (*MOVES, *MOTIONS, Verb.CLAIM)]
            ahead += [point_after(here, each) for each in (*leading, SHOWN)]
        for later, signers in acts.items():
            if later.verb in MOVES + SHOWING + ENDING:
                people |= signers
                verbs.add(later.verb)
    if len(people) > 1:
        return Firmness.ANSWERED
    # The last to sign a motion cannot add to its weight. Only whoever moves next can.
    is_replayed = act.verb == Verb.TAKE_BACK and act.detail in map(str, people)
    is_played = is_replayed or act.verb not in MOTIONS
    if is_played and verbs.intersection(ENDING):
        return Firmness.ENDED
    if people and people == playing:
        return Firmness.PLAYED_ALONE
    if is_played and verbs.intersection(SHOWING):
        return Firmness.SHARED
    return Firmness.AGREED if act.verb in MOTIONS else Firmness.MOVED


def choosing(ballot: int, option: Act) -> Act:
    return Act(Verb.CHOOSE, f"{ballot} {option}")


def count_votes(
    acts: Acts, options: Sequence[Act], voters: Set[int]
) -> tuple[Act | None, Set[int], Dispute]:
    """The option that every voter has chosen, with all who did; and the ballot that is open."""
    passed: tuple[Act | None, Set[int]] = None, set()
    ballot = 0
    while True:
        votes = {act: acts.get(choosing(ballot, act), set()) for act in options}
        for act, signers in votes.items():
            if signers and voters <= signers:
                passed = act, signers
        if sum(map(bool, votes.values())) < 2:
            chosen = {seat: act for act, signers in votes.items() for seat in signers}
            return *passed, Dispute(tuple(options), ballot, chosen)
        ballot += 1
