"""A player's results, counted from the summaries of their finished games."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from flipside.ui.saves.credit import Outcome, counts, had_help, is_finished, outcome, solo_record
from flipside.ui.saves.people import FRIEND, HUMAN, ONLINE, is_computer, seats_here
from flipside.ui.saves.rivals import ladder, rung_of
from flipside.ui.saves.save import Summary

BEST_SCORES = 5


class Statistics(NamedTuple):
    """One game's figures. Games with a mark are counted in `finished` and `marked` alone."""

    finished: int
    marked: int
    against: dict[str, Counter[Outcome]]
    """By the strongest rival's rung, or "friend" or "online" for games with people."""
    best_solo: list[Summary]
    mean_solo: float | None


def statistics(summaries: Iterable[Summary], game: str) -> Statistics:
    finished = [s for s in summaries if s.game == game and is_finished(s) and HUMAN in s.seats]
    counting = [summary for summary in finished if counts(summary)]
    against: dict[str, Counter[Outcome]] = {
        who: Counter() for who in (*ladder(game), FRIEND, ONLINE)
    }
    for summary in counting:
        met = {rung_of(game, who) if is_computer(who) else who for who in summary.seats}
        strongest = next((who for who in reversed(against) if who in met), None)
        if strongest and (result := outcome(summary)):
            against[strongest][result] += 1
    solo = [summary for summary in counting if solo_record(summary) is not None]
    solo.sort(key=lambda summary: (-summary.scores[0], summary.updated))
    return Statistics(
        len(finished),
        sum(any(had_help(s, seat) for seat in seats_here(s.seats)) for s in finished),
        {who: results for who, results in against.items() if results},
        solo[:BEST_SCORES],
        sum(summary.scores[0] for summary in solo) / len(solo) if solo else None,
    )
