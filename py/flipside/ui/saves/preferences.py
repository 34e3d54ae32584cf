"""Settings, and progress through puzzles, tutorials and daily deals.

Reading keeps whatever fields make sense. Writing never raises, and spares a newer release's data.
"""

from __future__ import annotations

from contextlib import suppress
from typing import Any, NamedTuple

from flipside.core.limits import MAX_NAME_LENGTH
from flipside.ui.saves import fields
from flipside.ui.saves.fields import Fields
from flipside.ui.saves.store import PREFIX, KeyValueStore, StorageFailed, peek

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


class Progress:
    """It only grows, so two copies always merge."""

    def __init__(self) -> None:
        self.solved: dict[str, set[int]] = {}
        """Puzzle numbers, by game."""
        self.tutorials: set[str] = set()
        """The games whose tutorial was finished."""
        self.daily: dict[str, dict[str, int]] = {}
        """Results by ISO date, then by game."""

    def solve(self, game: str, number: int) -> None:
        self.solved.setdefault(game, set()).add(number)

    def record_daily(self, date: str, game: str, result: int) -> None:
        """The first result stands."""
        self.daily.setdefault(date, {}).setdefault(game, result)

    def absorb(self, other: Progress) -> None:
        for game, numbers in other.solved.items():
            self.solved.setdefault(game, set()).update(numbers)
        self.tutorials |= other.tutorials
        for date, results in other.daily.items():
            self.daily[date] = results | self.daily.get(date, {})

    def fields(self) -> Fields:
        solved = {game: sorted(numbers) for game, numbers in self.solved.items()}
        return {"solved": solved, "tutorials": sorted(self.tutorials), "daily": self.daily}


def load_settings(store: KeyValueStore) -> Settings:
    return read_settings(stored_fields(store, SETTINGS_KEY))


def save_settings(store: KeyValueStore, settings: Settings) -> bool:
    """Returns whether they were stored."""
    return _write(store, SETTINGS_KEY, settings._asdict())


def load_progress(store: KeyValueStore) -> Progress:
    return read_progress(stored_fields(store, PROGRESS_KEY))


def save_progress(store: KeyValueStore, progress: Progress) -> bool:
    """First merges what other tabs stored into `progress`. Returns whether it was stored."""
    vars(progress).update(vars(merged_progress(store, progress)))
    return _write(store, PROGRESS_KEY, progress.fields())


def merged_progress(store: KeyValueStore, progress: Progress) -> Progress:
    merged = load_progress(store)
    merged.absorb(progress)
    return merged


def is_newer(stored: Fields) -> bool:
    return bool(_part(stored, "format", int) > VERSION)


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
    for game, numbers in _part(stored, "solved", dict).items():
        if isinstance(numbers, list):
            progress.solved[game] = {number for number in numbers if type(number) is int}
    progress.tutorials = {game for game in _part(stored, "tutorials", list) if type(game) is str}
    for date in (daily := _part(stored, "daily", dict)):
        for game, result in _part(daily, date, dict).items():
            if type(result) is int:
                progress.record_daily(date, game, result)
    return progress


def stored_fields(store: KeyValueStore, key: str) -> Fields:
    try:
        return fields.parse(peek(store, key) or "{}")
    except ValueError:
        return {}


def _part(stored: Fields, name: str, kind: type[Any]) -> Any:
    value = stored.get(name)
    return value if isinstance(value, kind) else kind()


def _write(store: KeyValueStore, key: str, values: Fields) -> bool:
    stored = stored_fields(store, key)
    if not is_newer(stored):
        with suppress(StorageFailed):
            store.set(key, fields.dump(stored | {"format": VERSION} | values))
            return True
    return False
