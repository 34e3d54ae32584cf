"""Settings, and progress through puzzles, tutorials and daily deals.

Reading keeps whatever fields make sense.
"""

from __future__ import annotations

from typing import NamedTuple

from flipside.core.limits import MAX_NAME_LENGTH
from flipside.ui.saves.fields import Fields, part
from flipside.ui.saves.save import MAX_SCORE
from flipside.ui.saves.storage import Storage
from flipside.ui.saves.store import PREFIX

VERSION = 1
SETTINGS_KEY = f"{PREFIX}settings"
PROGRESS_KEY = f"{PREFIX}progress"
CHOICES = {"theme": ("auto", "light", "dark"), "speed": ("normal", "fast", "instant")}


class Settings(NamedTuple):
    theme: str = "auto"
    sound: bool = True
    aids: bool = True
    speed: str = "normal"
    name: str = ""
    language: str = "auto"


class Progress:
    """It only grows, so two copies always merge."""

    def __init__(self) -> None:
        self.solved: dict[str, set[int]] = {}
        """Puzzle numbers, by game."""
        self.tutorials: set[str] = set()
        """The games whose tutorial was finished."""
        self.daily: dict[str, dict[str, int]] = {}
        """Results by ISO date, then by game. These alone make a streak."""
        self.late: dict[str, dict[str, int]] = {}
        """Likewise, for tasks that were played after their day."""
        self.expert: dict[str, int] = {}
        """By date: the expert's score that was shown, since a later expert may play otherwise."""
        self.helped: set[str] = set()
        """The dates whose deal was played with help."""

    def results_of(self, date: str) -> dict[str, int]:
        return self.late.get(date, {}) | self.daily.get(date, {})

    def solve(self, game: str, number: int) -> None:
        self.solved.setdefault(game, set()).add(number)

    def record_daily(self, date: str, game: str, result: int) -> None:
        """The first result stands."""
        self.daily.setdefault(date, {}).setdefault(game, result)

    def absorb(self, other: Progress) -> None:
        for game, numbers in other.solved.items():
            self.solved.setdefault(game, set()).update(numbers)
        self.tutorials |= other.tutorials
        for ours, theirs in ((self.daily, other.daily), (self.late, other.late)):
            for date, results in theirs.items():
                ours[date] = results | ours.get(date, {})
        self.expert = other.expert | self.expert
        self.helped |= other.helped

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

    def merge(stored: Fields) -> Fields:
        merged = read_progress(stored)
        merged.absorb(progress)
        return stored | merged.fields()

    return storage.change(PROGRESS_KEY, VERSION, merge)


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
    progress = Progress()
    for game, numbers in part(stored, "solved", dict).items():
        if isinstance(numbers, list):
            progress.solved[game] = {number for number in numbers if type(number) is int}
    progress.tutorials = {game for game in part(stored, "tutorials", list) if type(game) is str}
    progress.daily, progress.late = (_results(part(stored, n, dict)) for n in ("daily", "late"))
    progress.expert = _scores(part(stored, "expert", dict))
    progress.helped = {date for date in part(stored, "helped", list) if type(date) is str}
    return progress


def _results(stored: Fields) -> dict[str, dict[str, int]]:
    return {date: scores for date in stored if (scores := _scores(part(stored, date, dict)))}


def _scores(stored: Fields) -> dict[str, int]:
    return {key: n for key, n in stored.items() if type(n) is int and abs(n) <= MAX_SCORE}
