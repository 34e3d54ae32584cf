"""The daily three's results, a month to a value, and the streak that they make."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from flipside.ui.storage.collection import Collection
from flipside.ui.storage.entries import entries
from flipside.ui.storage.fields import Fields

EXPERT = "expert"
"""In place of a game: the expert's score that was shown, since a later one may play otherwise."""


class TaskResult(NamedTuple):
    """Of two for one task, one that was on time stands, and else the first."""

    is_late: bool = False
    when: int = 0
    """0 if a release that kept no time noted it."""
    score: int = 0
    """A deal's; or 1 if a puzzle was solved at the first try, and else 0."""
    had_help: bool = False


Month = dict[str, TaskResult]


def place_of(day: str, game: str) -> tuple[str, str]:
    """The id of its month, and its name there."""
    return day[:7], f"{day[8:]} {game}"


def _days_on_time(months: Mapping[str, Month]) -> set[date]:
    days = set()
    for month, tasks in months.items():
        for day in {name[:2] for name, task in tasks.items() if not task.is_late}:
            with suppress(ValueError):
                days.add(date.fromisoformat(f"{month}-{day}"))
    return days


def _run_to(last: date, days: set[date]) -> int:
    ordinals, length = {day.toordinal() for day in days}, 0
    while last.toordinal() - length in ordinals:
        length += 1
    return length


def _index(months: Mapping[str, Month]) -> Fields:
    """The latest day that was played on time, and how many days in a row end there."""
    days = _days_on_time(months)
    last = max(days, default=date.min)
    return {"last": last.toordinal(), "length": _run_to(last, days)}


def _index_after(day: str, index: Fields) -> Fields | None:
    played = date.fromisoformat(day).toordinal()
    if (gap := played - index["last"]) < 0:
        return None
    return {"last": played, "length": index["length"] + gap if gap < 2 else 1}


DAYS = entries("days:", TaskResult, min)._replace(index_of=_index)


class Days:
    def __init__(self, collection: Collection[Month]) -> None:
        self.collection = collection

    def tasks(self, day: str) -> dict[str, TaskResult]:
        """Those that were played, by game."""
        month, start = place_of(day, "")
        tasks = (self.collection.get(month) or {}).items()
        return {n[3:]: task for n, task in tasks if n.startswith(start) and n[3:] != EXPERT}

    def was_on_time(self, day: str) -> bool:
        return any(not task.is_late for task in self.tasks(day).values())

    def is_news(self, day: str, game: str, result: TaskResult) -> bool:
        known = self.tasks(day).get(game)
        return known is None or result.when < known.when

    def record(self, day: str, game: str, result: TaskResult) -> None:
        """The first result stands, on time or late."""
        if game not in self.tasks(day):
            month, name = place_of(day, game)
            reindex = dict if result.is_late else partial(_index_after, day)
            self.collection.put(month, {name: result}, reindex=reindex)

    def expert_score(self, day: str) -> int | None:
        month, name = place_of(day, EXPERT)
        kept = (self.collection.get(month) or {}).get(name)
        return kept.score if kept else None

    def keep_expert_score(self, day: str, score: int, now: float) -> None:
        month, name = place_of(day, EXPERT)
        self.collection.put(month, {name: TaskResult(True, int(now), score)}, reindex=dict)

    def streak(self, today: str) -> int:
        """Days in a row up to today. A streak stands until a whole day has been missed."""
        day, index = date.fromisoformat(today), self.collection.index()
        if (gap := day.toordinal() - index["last"]) >= 0:
            return int(index["length"]) if gap < 2 else 0
        days = _days_on_time(self.collection.all())
        return _run_to(day, days) or _run_to(day - timedelta(days=1), days)
