"""The real `Host`: the browser's clock, address bar, clipboard, worker and so on."""

import asyncio
import gc
import json
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any

import flipside_runtime
import js
from pyodide.ffi import JsException, create_once_callable, create_proxy, to_js

from flipside.locale.speaking import learn, speak
from flipside.markup import Node
from flipside.ui.browser.dom import Dom
from flipside.ui.browser.layout import Measurements
from flipside.ui.browser.pictures import png_of
from flipside.ui.browser.site import site
from flipside.ui.browser.storage import LocalStore
from flipside.ui.browser.synth import Synth
from flipside.ui.browser.timers import later
from flipside.ui.browser.worker import Worker
from flipside.ui.kit.sounds import Cue
from flipside.ui.shell.host import DateStyle, Spots

DOWNLOAD_SECONDS = 60
COLLECT_AFTER_SECONDS = 0.2
ADDRESS_RETRY_SECONDS = 1
DATE_STYLES: dict[DateStyle, dict[str, str]] = {
    "day": {"day": "numeric", "month": "short"},
    "day and year": {"day": "numeric", "month": "short", "year": "numeric"},
    "weekday": {"weekday": "short"},
    "weekday and day": {"weekday": "long", "day": "numeric", "month": "long"},
    "month": {"month": "long", "year": "numeric"},
}


def take_fragment() -> str:
    """That of the address, with any secret that `web/loader.js` has just taken out of it."""
    root, fragment = js.document.documentElement, str(js.location.hash)
    whole, root.pairingLink = getattr(root, "pairingLink", ""), ""
    return whole if whole and "devices" in fragment else fragment


class BrowserHost:
    def __init__(self, dom: Dom) -> None:
        self.store = LocalStore()
        self.address = str(flipside_runtime.address)
        self.can_share = hasattr(js.navigator, "share")
        self.relays = site().relays
        self._dom = dom
        self._asks_before_leaving = False
        self._ask_to_stay = create_proxy(lambda event: event.preventDefault())
        self._title = self._wanted_fragment = ""
        self._screen: object = None
        self._layout: Measurements | None = None
        self._synth = Synth()
        self._worker = Worker()
        self._tasks: set[asyncio.Future[None]] = set()
        self._packs: set[str] = set()
        self._downloads = 0
        self.on_show: Callable[[], None] = lambda: None
        self.languages: dict[str, str] = json.loads(flipside_runtime.languages)
        self._speak(flipside_runtime.first_language, flipside_runtime.first_messages)

    @property
    def can_install(self) -> bool:
        return bool(flipside_runtime.can_install())

    def install(self) -> None:
        flipside_runtime.install()

    def language_for(self, *wanted: str) -> str:
        return str(flipside_runtime.language_for(*wanted))

    def change_language(self, language: str, done: Callable[[bool], None]) -> None:
        async def change() -> None:
            try:
                arrived = await flipside_runtime.change_language(language)
            except JsException:
                done(False)
                return
            if arrived is not None:
                self._speak(language, arrived.messages)
                learn(*arrived.more)
                done(True)

        self._run(change())

    def _speak(self, language: str, messages: str) -> None:
        self.language, self._worker.messages = language, messages
        speak(messages)

    def show(self, page: Node, title: str) -> None:
        self._dom.show(page)
        if self._layout:
            self._layout.redrawn()
        self.on_show()
        # A game's own page keeps its title for as long as its rules are on show.
        if title != self._title and js.document.documentElement.dataset.shows == "app":
            self._title = js.document.title = title
        screen = getattr(page.children[0], "identity", None)
        if self._screen not in (None, screen):
            # The screen that has gone is one large cycle, which Python is slow to collect.
            later(COLLECT_AFTER_SECONDS, gc.collect)
        self._screen = screen

    def set_appearance(self, theme: str, tempo: float) -> None:
        root = js.document.documentElement
        if theme in ("light", "dark"):
            root.setAttribute("data-theme", theme)
        else:
            root.removeAttribute("data-theme")
        root.style.setProperty("--chosen-tempo", tempo)
        self._dom.tempo = tempo

    def set_fragment(self, fragment: str, *, replace: bool) -> None:
        change = js.history.replaceState if replace else js.history.pushState
        self._wanted_fragment, shown = fragment, js.location.hash

        def try_again() -> None:
            if (self._wanted_fragment, js.location.hash) == (fragment, shown):
                self.set_fragment(fragment, replace=replace)

        try:
            change(None, "", fragment)
        except JsException as error:
            # Safari allows only so many changes in half a minute, which a held key can exceed.
            if "SecurityError" not in str(error):
                raise
            self.later(ADDRESS_RETRY_SECONDS, try_again)

    def now(self) -> float:
        return float(js.Date.now()) / 1000

    def today(self) -> str:
        date = js.Date.new()
        return f"{date.getFullYear():04}-{date.getMonth() + 1:02}-{date.getDate():02}"

    def write_date(self, day: str, style: DateStyle) -> str:
        noon = js.Date.new(f"{day}T12:00")
        locale = "en-GB" if self.language == "en" else self.language
        return str(noon.toLocaleDateString(locale, **DATE_STYLES[style]))

    def later(self, seconds: float, callback: Callable[[], None]) -> None:
        later(seconds, callback)

    def sound(self, cue: Cue) -> None:
        # Starting the audio device is slow, so it waits until the move has been painted.
        def play_soon(_time: float = 0) -> None:
            self.later(0, lambda: self._synth.play(cue.value))

        if js.document.hidden:
            play_soon()
        else:
            js.requestAnimationFrame(create_once_callable(play_soon))

    def wake_sound(self) -> None:
        self._synth.wake()

    @property
    def is_visible(self) -> bool:
        return not js.document.hidden

    def warm_worker(self, packs: Sequence[str]) -> None:
        self._worker.warm(packs)

    def ask_worker(
        self, request: str, packs: Sequence[str], done: Callable[[str | None], None]
    ) -> None:
        self._worker.ask(request, packs, done)

    def load_packs(self, packs: Sequence[str], done: Callable[[bool], None]) -> None:
        async def load() -> None:
            learn(*await flipside_runtime.load_packs(*packs))
            self._packs.update(packs)

        def finish(has_arrived: bool) -> None:
            self._count_downloads(-1)
            done(has_arrived)

        self._count_downloads(1)
        self._attempt(load, finish)

    def _count_downloads(self, change: int) -> None:
        self._downloads += change
        js.document.getElementById("app").setAttribute("aria-busy", self._downloads > 0)

    def has_pack(self, pack: str) -> bool:
        return pack in self._packs

    @property
    def is_outdated(self) -> bool:
        return bool(flipside_runtime.is_outdated())

    def reload(self) -> None:
        js.location.reload()

    def open_device(self) -> Any:
        from flipside.ui.browser.device import BrowserDevice

        return BrowserDevice()

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        self._attempt(lambda: js.navigator.clipboard.writeText(text), done)

    def share(self, text: str, url: str, done: Callable[[bool], None]) -> None:
        async def unless_closed(sharing: Awaitable[object]) -> None:
            try:
                await sharing
            except JsException as error:
                # Pyodide keeps a DOMException's name only in its text, unless it has a stack.
                if "AbortError" not in str(error):
                    raise

        self._attempt(lambda: unless_closed(js.navigator.share(text=text, url=url)), done)

    def download(self, filename: str, text: str, media_type: str = "text/plain") -> None:
        self._save(filename, js.Blob.new(to_js([text]), type=f"{media_type};charset=utf-8"))

    def download_png(self, filename: str, svg: str, done: Callable[[bool], None]) -> None:
        async def save() -> None:
            self._save(filename, await png_of(svg))

        self._attempt(save, done)

    def watch_spots(self, changed: Callable[[Spots], None]) -> None:
        self._layout = self._layout or Measurements()
        self._layout.watch(changed)

    def _save(self, filename: str, blob: Any) -> None:
        link, url = js.document.createElement("a"), js.URL.createObjectURL(blob)
        link.href, link.download = url, filename
        link.click()
        self.later(DOWNLOAD_SECONDS, lambda: js.URL.revokeObjectURL(url))

    def ask_before_leaving(self, asks: bool) -> None:
        # While a page listens for this, browsers keep it out of their back-and-forward cache.
        if asks != self._asks_before_leaving:
            self._asks_before_leaving = asks
            change = js.window.addEventListener if asks else js.window.removeEventListener
            change("beforeunload", self._ask_to_stay)

    def keep_storage(self) -> None:
        flipside_runtime.keep_storage()

    def may_clear_storage(self, done: Callable[[bool], None]) -> None:
        flipside_runtime.may_clear_storage(create_once_callable(done))

    def report(self, details: str) -> None:
        js.console.error(details)

    def read_file(self, file: Any, done: Callable[[str, bytes], None], most_bytes: int) -> None:
        async def read() -> None:
            done(file.name, (await file.slice(0, most_bytes).arrayBuffer()).to_bytes())

        self._run(read())

    def _attempt(
        self, action: Callable[[], Awaitable[object]], done: Callable[[bool], None]
    ) -> None:
        """Say whether something worked. A browser may refuse it, or not have it at all."""

        async def finish(begun: Awaitable[object]) -> None:
            try:
                await begun
            except (JsException, AttributeError):
                done(False)
            else:
                done(True)

        # It begins at once: Safari copies and shares only while the tap is being handled.
        try:
            self._run(finish(action()))
        except (JsException, AttributeError):
            self.later(0, lambda: done(False))

    def _run(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
