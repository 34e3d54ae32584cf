"""A player's results, counted from the summaries of their finished games."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from flipside.ai.opponent import LEVELS
from flipside.ui.saves.save import FRIEND, HUMAN, Summary

Outcome = Literal["won", "drawn", "lost"]
BEST_SCORES = 5


class Statistics(NamedTuple):
    """One game's figures. Games with a mark are counted in `finished` and `marked` alone."""

    finished: int
    marked: int
    against: dict[str, Counter[Outcome]]
    """By the strongest level at the table, or "friend" for games by link."""
    best_solo: list[Summary]
    mean_solo: float | None


def outcome(summary: Summary) -> Outcome | None:
    """How a finished game went for the one person at this device, if they had opponents."""
    if summary.mover is not None or summary.seats.count(HUMAN) != 1 or len(summary.seats) < 2:
        return None
    if not summary.winners:
        return "drawn"
    return "won" if summary.seats.index(HUMAN) in summary.winners else "lost"


def statistics(summaries: Iterable[Summary], game: str) -> Statistics:
    finished = [s for s in summaries if s.game == game and s.mover is None and HUMAN in s.seats]
    counting = [summary for summary in finished if not summary.marks]
    against: dict[str, Counter[Outcome]] = {who: Counter() for who in (*LEVELS, FRIEND)}
    for summary in counting:
        strongest = next((who for who in reversed(against) if who in summary.seats), None)
        if strongest and (result := outcome(summary)):
            against[strongest][result] += 1
    solo = [summary for summary in counting if summary.solo_record is not None]
    solo.sort(key=lambda summary: (-summary.scores[0], summary.updated))
    return Statistics(
        len(finished),
        len(finished) - len(counting),
        {who: results for who, results in against.items() if results},
        solo[:BEST_SCORES],
        sum(summary.scores[0] for summary in solo) / len(solo) if solo else None,
    )
