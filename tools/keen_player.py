"""Years of a keen player's games, as the second release backed them up, for tests and benchmarks.

Of each 42 games, 30 are rated, 10 are daily deals, and 2 are Verso for four with friends.
"""

import json
from datetime import date, datetime, timedelta
from functools import cache
from random import Random

from flipside import Match, Study
from flipside.ui.library.game import SavedGame
from flipside.ui.players.credit import outcome_for
from flipside.ui.players.marks import write_marks
from flipside.ui.storage.fields import Fields
from flipside.ui.storage.save import Save

GAMES = ("verso", "viceversi", "sunrise")
DISTINCT_PLAYS = 12
LONGEST = {"verso": 400, "viceversi": 70, "sunrise": 400}
"""In moves. Random play at ViceVersi goes on far longer than people's does."""


def released_save(save: Save, version: int = 2) -> Fields:
    """The fields that an earlier release would have stored."""
    fields = {"format": version, **save.summary._asdict(), **save._asdict()}
    fields |= {
        "marks": write_marks(save.summary.marks),
        "challenge": save.challenge and save.challenge._asdict(),
        "steps": "".join(f"{step}\n" for step in save.steps),
        "undos": 0,
        "deleted": save.deleted,
    }
    newer = ("numbers", "resigned", "position", "untouched") if version == 1 else ()
    return {name: fields[name] for name in fields if name not in ("summary", "log", "life", *newer)}


def lifetime_backup(games: int, last_day: date) -> str:
    """With a study for every 84 games, and all three dailies played on each day up to the last."""
    rng, days = Random(games), max(games * 10 // 42, 1)
    saves: list[Fields] = []
    daily: Fields = {}
    ledgers: Fields = {}
    fields: Fields
    for number in range(games):
        day = last_day - timedelta(days=days - 1 - number * days // games)
        when = datetime(day.year, day.month, day.day, 12).timestamp() + number % 42 * 60.25
        id = f"{rng.getrandbits(48):012x}"
        own: Fields = {"id": id, "identity": id, "started": when - 600, "updated": when}
        if day.isoformat() not in daily:
            fields = _played("verso", 1, number) | {"seats": ["human"], "daily": day.isoformat()}
            own["id"] = f"daily-{day}"
            daily[day.isoformat()] = {"verso": fields["scores"][0], "viceversi": 1, "sunrise": 0}
        elif number % 16 == 1:
            seats, names = ["human", *["friend"] * 3], ["Zoë", "Bo", "Cy", f"Guest {number}"]
            fields = _played("verso", 4, number) | {"seats": seats, "names": names}
        else:
            game, rival = GAMES[number % 3], 800 + rng.randrange(400)
            seats = ["human", f"matched-{rival}"]
            fields = _played(game, 2, number // 3) | {"seats": seats, "names": ["Zoë", ""]}
            result = outcome_for(0, fields["winners"])
            ledger = ledgers.setdefault(
                f"flipside:ledger:results-{game}", {"format": 1, "entries": {}}
            )
            ledger["entries"][f"{id}@{when:.0f}"] = {
                "rival": rival,
                "result": result,
                "updated": when,
            }
        saves.append(fields | own)
    studies = {f"flipside:study:{n:012x}": _study(n, int(when)) for n in range(games // 84)}
    backup = {
        "kind": "flipside-backup",
        "format": 2,
        "settings": {"format": 1, "name": "Zoë"},
        "progress": {"format": 1, "solved": {}, "tutorials": list(GAMES), "daily": daily},
        "documents": ledgers | studies,
        "set_aside": [],
        "games": saves,
    }
    return json.dumps(backup, separators=(",", ":"))


def as_stored(backup: str) -> dict[str, str]:
    """The values that the second release would have in storage for a backup of its own."""
    read = json.loads(backup)
    values = {f"flipside:game:{save['id']}": save for save in read["games"]} | read["documents"]
    values |= {f"flipside:{name}": read[name] for name in ("settings", "progress")}
    values["flipside:index"] = {"format": 2, "playing": [], "best": {}, "untouched": []}
    return {key: json.dumps(value, separators=(",", ":")) for key, value in values.items()}


def _played(game: str, players: int, number: int) -> Fields:
    return _fields_of(game, players, number % DISTINCT_PLAYS)


@cache
def _fields_of(game: str, players: int, number: int) -> Fields:
    match = _match(game, players, number)
    return released_save(SavedGame("", match, ["human"] * players, 0).snapshot())


@cache
def _match(game: str, players: int, number: int) -> Match:
    rng = Random(f"{game} {players} {number}")
    match = Match(game, players, seed=rng.getrandbits(48))
    while not match.is_over:
        if match.move_count == LONGEST[game]:
            match.resign(number % 2)
        else:
            match.play(rng.choice(match.state.moves()))
    return match


def _study(number: int, when: int) -> Fields:
    """A whole game, with a sentence on every fourth step."""
    study = Study(_match(GAMES[number % 3], 2, number % DISTINCT_PLAYS), f"Notes {number}")
    for node in list(study.root.walk())[::4]:
        study.annotate(node, comment="The other move keeps more, and gives nothing to aim at.")
    facts = {"game": study.game.id, "title": study.title, "text": study.dumps()}
    return facts | {"move_count": study.end.number, "updated": when, "deleted": False, "format": 1}
