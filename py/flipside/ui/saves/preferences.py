"""Settings, and progress through puzzles, tutorials and daily deals.

Reading keeps whatever fields make sense.
"""

from __future__ import annotations

from collections.abc import Mapping, Set
from typing import NamedTuple

from flipside.core.limits import MAX_NAME_LENGTH
from flipside.ui.saves.fields import Fields, Value, part
from flipside.ui.saves.save import MAX_SCORE
from flipside.ui.saves.storage import Storage
from flipside.ui.saves.store import PREFIX

VERSION = 1
SETTINGS_KEY = f"{PREFIX}settings"
PROGRESS_KEY = f"{PREFIX}progress"
CHOICES = {"theme": ("auto", "light", "dark"), "speed": ("normal", "fast", "instant")}

Results = dict[str, int]
"""One day's, by game."""


class Settings(NamedTuple):
    theme: str = "auto"
    sound: bool = True
    aids: bool = True
    speed: str = "normal"
    name: str = ""
    language: str = "auto"


class Progress(NamedTuple):
    """It only grows, so two copies always merge."""

    solved: Mapping[str, Set[int]] = {}
    """Puzzle numbers, by game."""
    tutorials: Set[str] = frozenset()
    """The games whose tutorial was finished."""
    daily: Mapping[str, Results] = {}
    """By ISO date. These alone make a streak."""
    late: Mapping[str, Results] = {}
    """Likewise, for tasks that were played after their day."""
    expert: Mapping[str, int] = {}
    """By date: the expert's score that was shown, since a later expert may play otherwise."""
    helped: Set[str] = frozenset()
    """The dates whose deal was played with help."""

    def results_of(self, date: str) -> Results:
        return self.late.get(date, {}) | self.daily.get(date, {})

    def merged(self, other: Progress) -> Progress:
        """Of two results for one task, this one's stands, with or without its help."""
        from flipside.coach.daily import DEAL_GAME  # A game starts sooner without it.

        both = Progress(
            {**self.solved, **{g: {*self.solved.get(g, ()), *n} for g, n in other.solved.items()}},
            self.tutorials | other.tutorials,
            _united(self.daily, other.daily),
            _united(self.late, other.late),
            {**other.expert, **self.expert},
        )
        helped = {
            date
            for copy in (self, other)
            for date in copy.helped
            if copy.results_of(date).get(DEAL_GAME) == both.results_of(date).get(DEAL_GAME)
        }
        return both._replace(helped=helped)

    def fields(self) -> Fields:
        solved = {game: sorted(numbers) for game, numbers in self.solved.items()}
        always = {"solved": solved, "tutorials": sorted(self.tutorials), "daily": self.daily}
        if_any = {"late": self.late, "expert": self.expert, "helped": sorted(self.helped)}
        return always | {name: value for name, value in if_any.items() if value}


def load_settings(storage: Storage) -> Settings:
    return read_settings(storage.read(SETTINGS_KEY))


def save_settings(storage: Storage, settings: Settings) -> bool:
    """Returns whether they were stored."""
    return storage.change(SETTINGS_KEY, VERSION, lambda stored: stored | settings._asdict())


def load_progress(storage: Storage) -> Progress:
    return read_progress(storage.read(PROGRESS_KEY))


def save_progress(storage: Storage, progress: Progress) -> bool:
    """Adds to what is stored. Returns whether it was stored."""
    return storage.change(
        PROGRESS_KEY,
        VERSION,
        lambda stored: stored | read_progress(stored).merged(progress).fields(),
    )


def read_settings(stored: Fields) -> Settings:
    values = {
        name: stored[name]
        for name, default in Settings._field_defaults.items()
        if type(stored.get(name)) is type(default)
        and (name not in CHOICES or stored[name] in CHOICES[name])
    }
    settings = Settings(**values)
    return settings._replace(name=settings.name[:MAX_NAME_LENGTH])


def read_progress(stored: Fields) -> Progress:
    solved = part(stored, "solved", dict)
    return Progress(
        {game: numbers for game in solved if (numbers := _each(solved, game, int))},
        _each(stored, "tutorials", str),
        _results(part(stored, "daily", dict)),
        _results(part(stored, "late", dict)),
        _scores(part(stored, "expert", dict)),
        _each(stored, "helped", str),
    )


def _each(stored: Fields, name: str, kind: type[Value]) -> set[Value]:
    return {value for value in part(stored, name, list) if type(value) is kind}


def _united(first: Mapping[str, Results], second: Mapping[str, Results]) -> dict[str, Results]:
    return {date: second.get(date, {}) | first.get(date, {}) for date in {**first, **second}}


def _results(stored: Fields) -> dict[str, Results]:
    return {date: scores for date in stored if (scores := _scores(part(stored, date, dict)))}


def _scores(stored: Fields) -> dict[str, int]:
    return {key: n for key, n in stored.items() if type(n) is int and abs(n) <= MAX_SCORE}
