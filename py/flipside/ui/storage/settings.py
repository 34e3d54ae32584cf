"""Settings. Of two choices for one, the later stands. `web/loader.js` reads them too."""

from typing import Any, NamedTuple

from flipside.core.limits import MAX_NAME_LENGTH
from flipside.ui.storage.collection import Collection, ValueKind
from flipside.ui.storage.fields import Damaged, Fields, counts

VERSION = 2
CHOICES = {"theme": ("auto", "light", "dark"), "speed": ("normal", "fast", "instant")}

Chosen = dict[str, tuple[int, Any]]
"""For each setting that was ever changed: when, and to what."""


class Settings(NamedTuple):
    theme: str = "auto"
    sound: bool = True
    aids: bool = True
    speed: str = "normal"
    name: str = ""
    language: str = "auto"


def load_settings(collection: Collection[Chosen]) -> Settings:
    return Settings(**{name: value for name, (_when, value) in (collection.get() or {}).items()})


def choose_setting(collection: Collection[Chosen], name: str, value: Any, now: float) -> None:
    # The latest choice must stand even if the clock has been put back.
    before, _value = (collection.get() or {}).get(name, (0, None))
    collection.put("", {name: (max(int(now), before + 1), value)})


def _read(_id: str, stored: Fields) -> Chosen:
    times, usual = counts(stored, "chosen"), Settings._field_defaults
    given = [
        name for name in usual if name in times or stored.get(name, usual[name]) != usual[name]
    ]
    whole = {name: (times.get(name, 0), stored[name]) for name in given if _fits(stored, name)}
    if len(whole) < len(given):
        raise Damaged("A setting is damaged.", whole)
    return whole


def _fits(stored: Fields, name: str) -> bool:
    value = stored.get(name)
    if type(value) is not type(Settings._field_defaults[name]):
        return False
    return value in CHOICES[name] if name in CHOICES else len(str(value)) <= MAX_NAME_LENGTH


def _write(chosen: Chosen) -> Fields:
    values = {name: chosen[name][1] for name in sorted(chosen)}
    return values | {"chosen": {name: chosen[name][0] for name in values}}


def _merge(first: Chosen, second: Chosen) -> Chosen:
    return first | {name: max(first.get(name, each), each) for name, each in second.items()}


SETTINGS = ValueKind("settings", VERSION, _read, _write, _merge)
