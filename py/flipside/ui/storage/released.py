"""Reads the keys that only earlier releases write, as values for today's collections.

Games, studies, online games and settings kept their keys, so their own parsers read those.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress

from flipside.coach.daily import DEAL_GAME
from flipside.manifests import MANIFESTS
from flipside.ui.players.credit import SCORES
from flipside.ui.players.statistics import RATED, GameResult
from flipside.ui.storage.days import EXPERT, TaskResult, place_of
from flipside.ui.storage.entries import Noted, PlacedRow
from flipside.ui.storage.fields import (
    LARGEST,
    Damaged,
    Fields,
    check_format,
    count,
    dump,
    one,
    part,
)
from flipside.ui.storage.player_data import PlayerData, Revised, seen_group
from flipside.ui.storage.practice import Mistake
from flipside.ui.storage.results import group_of


def rows_in(storage: PlayerData, key: str, stored: Fields) -> list[PlacedRow]:
    """`key` is without the prefix. Whatever makes sense is kept. Raises `NewerFormat`."""
    check_format(stored, 1)
    found: list[PlacedRow] = []
    if key == "progress":
        found += _progress(storage, stored)
    elif key.startswith("ledger:"):
        for name, entry in part(stored, "entries", dict).items():
            with suppress(Damaged):
                found += _entry(storage, key.removeprefix("ledger:"), name, entry)
    elif text := _note(key, stored):
        found.append((storage.notes, "", key, Revised(0, text)))
    return found


def _progress(storage: PlayerData, stored: Fields) -> Iterator[PlacedRow]:
    solved = part(stored, "solved", dict)
    for game in solved:
        numbers = (number for number in part(solved, game, list) if _is_score(number))
        yield from ((storage.solved, game, str(number), Noted()) for number in numbers)
    for game in part(stored, "tutorials", list):
        if isinstance(game, str):
            yield storage.tutorials, "", game, Noted()
    helped = set(map(str, part(stored, "helped", list)))
    expert = {day: {EXPERT: score} for day, score in part(stored, "expert", dict).items()}
    on_time, late = part(stored, "daily", dict), part(stored, "late", dict)
    for is_late, days in ((False, on_time), (True, late), (True, expert)):
        for day in filter(re.compile(r"\d{4}-\d\d-\d\d").fullmatch, days):
            for game, score in part(days, day, dict).items():
                if _is_score(score):
                    task = TaskResult(is_late, 0, score, game == DEAL_GAME and day in helped)
                    yield storage.days.collection, *place_of(day, game), task


def _entry(storage: PlayerData, ledger: str, name: str, entry: object) -> Iterator[PlacedRow]:
    if not isinstance(entry, dict):
        return
    when = count(entry, "updated")
    if (game := ledger.removeprefix("results-")) in MANIFESTS:
        identity, outcome = name.rpartition("@")[0], one(entry, "result", str)
        result = GameResult(when, str(count(entry, "rival")), outcome, RATED)
        if outcome in SCORES and result.rival:
            yield storage.results.collection, group_of(game, identity), identity, result
    elif ledger == "seen" and (deal := re.fullmatch(r"(\w+) (-?\d{1,100})", name)):
        yield storage.seen, seen_group(deal[1], int(deal[2])), deal[2], Noted()
    elif ledger == "setups":
        setup = {field: entry.get(field) for field in ("seats", "options", "names")}
        yield storage.setups, "", name, Revised(when, dump(setup))
    elif ledger == "practice":
        mistake = Mistake(when, *(part(entry, field, str) for field in Mistake._fields[1:]))
        yield storage.practice.collection, name[:1], name, mistake


def _note(key: str, stored: Fields) -> str:
    if key == "unsent":
        return " ".join(map(str, part(stored, "games", list)))
    return "told" if stored.get("clearing") else str(part(stored, "id", str))


def _is_score(value: object) -> bool:
    return type(value) is int and abs(value) < LARGEST
