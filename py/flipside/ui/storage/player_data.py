"""Every collection that there is. One that is added here is backed up, merged and mended too."""

from collections.abc import Iterable
from typing import NamedTuple

from flipside.ui.storage.backend import KeyValueStore
from flipside.ui.storage.collection import Database
from flipside.ui.storage.days import DAYS, Days
from flipside.ui.storage.entries import Noted, entries, put_rows
from flipside.ui.storage.games import GAMES
from flipside.ui.storage.learning import ATTEMPTS, LAPSES, Attempts, Lapses
from flipside.ui.storage.online import ONLINE_GAMES, OnlineGames
from flipside.ui.storage.practice import PRACTICE, Practice
from flipside.ui.storage.results import RESULTS, Results
from flipside.ui.storage.reviews import REVIEWS
from flipside.ui.storage.settings import SETTINGS
from flipside.ui.storage.studies import STUDIES, Studies

SEEN_GROUPS = 16
PAIRING = "pairing"
"""The note that a device has while it is paired with others."""
SEARCHES = "searches"
"""The note that it has while its player waits at an open table."""
MEMBER = "member of "


class Revised(NamedTuple):
    """A text, of which the latest stands."""

    when: int = 0
    text: str = ""


class PlayerData(Database):
    """An embed has games of its own, and shares all else."""

    def __init__(self, store: KeyValueStore, embed: str | None = None) -> None:
        space = "" if embed is None else f"embed:{embed.replace('%', '%25').replace(':', '%3A')}:"
        super().__init__(store, space)
        self.is_embed = embed is not None
        # An import that runs out of room has stored them in this order.
        self.online = OnlineGames(self.collection(ONLINE_GAMES))
        self.club_entries = self.collection(entries("club:", Revised, max))
        self.clubs = self.collection(entries("clubs", Revised, max))
        """By id: `MEMBER` and its title. Any text at all means that it needs the relays."""
        self.studies = Studies(self.collection(STUDIES))
        self.days = Days(self.collection(DAYS))
        self.results = Results(self.collection(RESULTS))
        self.solved = self.collection(entries("solved:", Noted, max))
        self.tutorials = self.collection(entries("tutorials", Noted, max))
        self.attempts = Attempts(self.collection(ATTEMPTS))
        self.chapters = self.collection(entries("chapters:", Noted, max))
        self.lapses = Lapses(self.collection(LAPSES))
        self.seen = self.collection(entries("seen:", Noted, max))
        self.practice = Practice(self.collection(PRACTICE))
        self.setups = self.collection(entries("setups", Revised, max))
        self.hidden = self.collection(entries("hidden", Noted, max))
        self.settings = self.collection(SETTINGS)
        self.games = self.collection(GAMES._replace(prefix=space + GAMES.prefix))
        self.reviews = self.collection(REVIEWS)
        self.club_rooms = self.collection(
            entries("club-room:", Revised, max)._replace(owner="cache")
        )
        self.notes = self.collection(entries("device", Revised, max)._replace(owner="device"))

    def clubs_joined(self) -> dict[str, str]:
        """Their titles, by id."""
        listed = (self.clubs.get() or {}).items()
        return {id: c.text.removeprefix(MEMBER) for id, c in listed if c.text.startswith(MEMBER)}

    def solved_puzzles(self, game: str) -> set[int]:
        names = self.solved.get(game) or {}
        return {int(name) for name in names if name.isdecimal() and len(name) < 12}

    def note_solved(self, game: str, number: int) -> None:
        self.solved.put(game, {str(number): Noted()})

    def has_learnt(self, game: str) -> bool:
        return game in (self.tutorials.get() or {})

    def note_learnt(self, game: str) -> None:
        self.tutorials.put("", {game: Noted()})

    def was_seen(self, game: str, seed: int) -> bool:
        """Whether that deal's cards are known, though no save may say so."""
        return str(seed) in (self.seen.get(seen_group(game, seed)) or {})

    def note_seen(self, game: str, seed: int) -> None:
        self.note_all_seen([(game, seed)])

    def note_all_seen(self, deals: Iterable[tuple[str, int]]) -> None:
        put_rows((self.seen, seen_group(game, seed), str(seed), Noted()) for game, seed in deals)

    def note(self, name: str) -> str:
        """A text that is this device's own affair, and is in no backup."""
        return (self.notes.get() or {}).get(name, Revised()).text

    def set_note(self, name: str, text: str) -> None:
        before = (self.notes.get() or {}).get(name, Revised())
        if text != before.text:
            self.notes.put("", {name: Revised(before.when + 1, text)})


def seen_group(game: str, seed: int) -> str:
    return f"{game}:{seed % SEEN_GROUPS}"
