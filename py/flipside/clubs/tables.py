"""How a game stands, as one of its players tells the club."""

from __future__ import annotations

import re
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from flipside.online.game_copy import GameCopy
from flipside.online.statements import Verb
from flipside.online.status import GamePhase
from flipside.relays.reading import is_key

OWN_SEAT, NOBODY = "me", "-"
SHORT_KEY_DIGITS = 16


class TableState(StrEnum):
    OPEN = "open"
    PLAYING = "playing"
    WON = "won"
    DISPUTED = "disputed"
    """A claim on time may have been early. It stands until the founder rules."""
    CALLED_OFF = "off"
    """Before it began. The winners are those who did not leave."""


class TableResult(NamedTuple):
    state: TableState
    winners: frozenset[int] = frozenset()

    def __str__(self) -> str:
        return f"{self.state}{''.join(map(str, sorted(self.winners)))}"

    @property
    def is_final(self) -> bool:
        return self.state not in (TableState.OPEN, TableState.PLAYING)

    def has_lost(self, seat: int) -> bool:
        return self.state in (TableState.WON, TableState.CALLED_OFF) and seat not in self.winners

    def ruled(self, ruling: str) -> TableResult:
        """The founder has a say in a dispute, and in nothing else."""
        winners = frozenset(int(seat) for seat in re.findall("[0-5]", ruling))
        is_settled = self.state is TableState.DISPUTED and winners
        return TableResult(TableState.WON, winners) if is_settled else self


class TableReport(NamedTuple):
    result: TableResult
    sitters: tuple[str, ...]
    """For each seat: `OWN_SEAT`, `NOBODY`, or the start of a key."""
    code: str = ""
    """The invitation, for as long as anyone needs it and cannot work it out."""

    def __str__(self) -> str:
        return f"{self.result} {','.join(self.sitters)} {self.code}".strip()


REPORT = re.compile(
    rf"({'|'.join(TableState)})([0-5]{{0,6}}) ([-\w]{{1,16}}(?:,[-\w]{{1,16}}){{1,5}})(?: (\w+))?",
    re.ASCII,
)


@lru_cache(maxsize=2048)
def read_report(text: str) -> TableReport | None:
    if not (found := REPORT.fullmatch(text)):
        return None
    result = TableResult(TableState(found[1]), frozenset(map(int, found[2])))
    return TableReport(result, tuple(found[3].split(",")), found[4] or "")


def report_on(game: GameCopy, key: str) -> TableReport:
    """From the signed game, with no invitation."""
    sitters = tuple(
        OWN_SEAT if each == key else each[:SHORT_KEY_DIGITS] if is_key(each) else NOBODY
        for each in game.facts.seating.sitters
    )
    return TableReport(_result_of(game), sitters)


def _result_of(game: GameCopy) -> TableResult:
    status, facts = game.status, game.facts
    seats = frozenset(range(len(status.seats)))
    if status.phase is GamePhase.CANCELLED:
        return TableResult(TableState.CALLED_OFF, seats - facts.seats_that_said(Verb.LEAVE))
    if status.phase is GamePhase.LOBBY:
        return TableResult(TableState.OPEN)
    end = TableState.DISPUTED if status.disputed and len(seats) == 2 else TableState.WON
    if status.phase is GamePhase.OVER:
        return TableResult(end, frozenset(status.winners))
    if status.seat is not None and status.seats[status.seat].has_resigned and facts.has_ended:
        # Whoever gave up need not wait for the check of the deal.
        return TableResult(end, frozenset(game.match.winners))
    return TableResult(TableState.PLAYING)


def admitted(first: TableResult | None, second: TableResult | None) -> TableResult | None:
    """The result of a game for two, if what its seats have signed leaves nobody a way to gain."""
    if first == second:
        return first if first and first.is_final else None
    losses = [
        TableResult(result.state, frozenset([1 - seat]))
        for seat, result in enumerate([first, second])
        if result and result.has_lost(seat) and result.winners
    ]
    return losses[0] if len(losses) == 1 else None
