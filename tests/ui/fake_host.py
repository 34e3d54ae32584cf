"""A `Host` whose clock and worker the test drives. mypy holds it to the protocol."""

import heapq
from collections.abc import Callable, Sequence
from datetime import date as Date
from itertools import count

from flipside.core.language import _
from flipside.locale.speaking import speak
from flipside.markup import Node
from flipside.site.packs import with_needs
from flipside.ui.kit.sounds import Cue
from flipside.ui.shell.host import DateStyle, Host, Spots
from flipside.ui.storage.backend import KeyValueStore
from tools.memory_store import MemoryStore

DATE_PATTERNS: dict[DateStyle, str] = {
    "day": "{0.day} {0:%b}",
    "day and year": "{0.day} {0:%b %Y}",
    "weekday": "{0:%a}",
    "weekday and day": "{0:%A} {0.day} {0:%B}",
    "month": "{0:%B %Y}",
}


class FakeHost:
    address = "https://example.org/flipside/"
    can_share = False
    can_install = False
    clears_storage = False
    is_offline = False
    is_outdated = False

    def __init__(
        self,
        fragment: str,
        store: KeyValueStore | None,
        date: str,
        relays: Sequence[str],
        device: object,
    ) -> None:
        self.store = MemoryStore() if store is None else store
        self.date, self.relays, self.device = date, relays, device
        self.history = [fragment]
        self.time = 1_900_000_000.0
        self.timers: list[tuple[float, int, Callable[[], None]]] = []
        self.requests: list[tuple[str, Callable[[str | None], None]]] = []
        """What the worker has been asked, and has not yet answered."""
        self.packs: set[str] = set()
        self.is_visible = True
        self.workers_packs: set[str] = set()
        self.arrivals: list[Callable[[], None]] = []
        """A call for each download of packs that is under way."""
        self.reloads = 0
        self.expects_crash = False
        self.refuses_to_share = False
        self.sounds: list[Cue] = []
        self.copied: list[str] = []
        self.downloads: dict[str, str] = {}
        self.asked_to_keep = 0
        self.installs = 0
        self.language, self.languages = "en", {"en": "English"}
        self.catalogues = {"en": ""}
        """The languages that can be fetched, compiled."""
        self._order = count()

    def language_for(self, *wanted: str) -> str:
        return next((tag for tag in wanted if tag in self.languages), "en")

    def change_language(self, language: str, done: Callable[[bool], None]) -> None:
        def arrive() -> None:
            if language in self.catalogues:
                self.language = language
                speak(self.catalogues[language])
            done(language in self.catalogues)

        self.later(0, arrive)

    def show(self, page: Node, title: str) -> None:
        self.root, self.title = page, title

    def set_appearance(self, theme: str, tempo: float) -> None:
        self.theme, self.tempo = theme, tempo

    def set_fragment(self, fragment: str, *, replace: bool) -> None:
        self.history[len(self.history) - replace :] = [fragment]

    def now(self) -> float:
        return self.time

    def today(self) -> str:
        return self.date

    def write_date(self, day: str, style: DateStyle) -> str:
        return _(DATE_PATTERNS[style].format(Date.fromisoformat(day)))

    def later(self, seconds: float, callback: Callable[[], None]) -> None:
        heapq.heappush(self.timers, (self.time + seconds, next(self._order), callback))

    def sound(self, cue: Cue) -> None:
        self.sounds.append(cue)

    def warm_worker(self, packs: Sequence[str]) -> None:
        pass

    def ask_worker(
        self, request: str, packs: Sequence[str], done: Callable[[str | None], None]
    ) -> None:
        self.workers_packs.update(*map(with_needs, packs))
        self.requests.append((request, done))

    def load_packs(self, packs: Sequence[str], done: Callable[[bool], None]) -> None:
        def arrive() -> None:
            has_arrived = self.packs.issuperset(packs) or not (self.is_offline or self.is_outdated)
            if has_arrived:
                self.packs.update(*map(with_needs, packs))
            done(has_arrived)

        self.arrivals.append(arrive)

    def has_pack(self, pack: str) -> bool:
        return pack in self.packs

    def reload(self) -> None:
        self.reloads += 1

    def open_device(self) -> object:
        return self.device

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        self.copied.append(text)
        self.later(0, lambda: done(True))

    def share(self, text: str, url: str, done: Callable[[bool], None]) -> None:
        if not self.refuses_to_share:
            self.copied.append(f"{text} {url}")
        self.later(0, lambda: done(not self.refuses_to_share))

    def ask_before_leaving(self, asks: bool) -> None:
        self.asks_before_leaving = asks

    def download(self, filename: str, text: str, media_type: str = "text/plain") -> None:
        self.downloads[filename] = text

    def download_png(self, filename: str, svg: str, done: Callable[[bool], None]) -> None:
        self.downloads[filename] = svg
        self.later(0, lambda: done(True))

    def watch_spots(self, changed: Callable[[Spots], None]) -> None:
        self.spots_changed = changed

    def keep_storage(self) -> None:
        self.asked_to_keep += 1

    def may_clear_storage(self, done: Callable[[bool], None]) -> None:
        if self.clears_storage:
            self.later(0, lambda: done(True))

    def install(self) -> None:
        self.installs += 1

    def report(self, details: str) -> None:
        assert self.expects_crash, details


HOST: type[Host] = FakeHost
