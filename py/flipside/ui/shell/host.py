"""All that the page needs from a browser. Tests stand in a fake."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, Protocol

from flipside.markup import Node
from flipside.ui.kit.sounds import Cue
from flipside.ui.storage.backend import KeyValueStore

DateStyle = Literal["day", "day and year", "weekday", "weekday and day", "month"]
Spots = dict[str, tuple[float, float, float, float]]
"""The left, top, width and height of each `data-spot`, by its name in lower case."""
Wrap = Callable[[Callable[..., object]], Callable[..., None]]
"""Makes a callback fit to hand to the host: `App.handler` or `App.background`."""


class Host(Protocol):
    """Callbacks are never called at once. Wrap them in `App.handler`, so that the page redraws."""

    @property
    def store(self) -> KeyValueStore: ...

    @property
    def address(self) -> str:
        """The URL of the site's root."""

    @property
    def relays(self) -> Sequence[str]:
        """With none, there is no online play."""

    @property
    def can_share(self) -> bool:
        """Whether there is a system share sheet."""

    @property
    def can_install(self) -> bool:
        """Whether the browser offers to install the site as an app."""

    @property
    def languages(self) -> Mapping[str, str]:
        """The site's languages by tag, each in its own name."""

    @property
    def language(self) -> str:
        """The one being spoken."""

    def language_for(self, *wanted: str) -> str:
        """The first of these that the site has, or else the first of the browser's."""

    def change_language(self, language: str, done: Callable[[bool], None]) -> None:
        """Fetch a language and speak it, in the worker too. False if it could not be fetched."""

    def show(self, page: Node, title: str) -> None: ...

    def set_appearance(self, theme: str, tempo: float) -> None:
        """`tempo` scales the length of animations: 0 is none."""

    def set_fragment(self, fragment: str, *, replace: bool) -> None:
        """Change the address bar, without opening anything."""

    def now(self) -> float:
        """Seconds since the epoch."""

    def today(self) -> str:
        """The player's own date, as 2030-01-31. Screens read `App.today`."""

    def write_date(self, day: str, style: DateStyle) -> str:
        """An ISO date, as the reader's language writes it."""

    def later(self, seconds: float, callback: Callable[[], None]) -> None: ...

    def sound(self, cue: Cue) -> None: ...

    @property
    def is_visible(self) -> bool: ...

    def warm_worker(self, packs: Sequence[str]) -> None:
        """Start the worker in the background, ahead of its first job."""

    def ask_worker(
        self, request: str, packs: Sequence[str], done: Callable[[str | None], None]
    ) -> None:
        """Run a job of `flipside.ui.thinking.jobs`. The answer is None if the worker failed."""

    def load_packs(self, packs: Sequence[str], done: Callable[[bool], None]) -> None:
        """Fetch these, and say whether that worked. Until then, nothing of them can be imported."""

    def has_pack(self, pack: str) -> bool: ...

    @property
    def is_outdated(self) -> bool:
        """Whether the last download to fail did so because the site has a newer release."""

    def reload(self) -> None: ...

    def open_device(self) -> Any:
        """Online play's sockets and cryptography, which arrive with its pack."""

    def copy(self, text: str, done: Callable[[bool], None]) -> None: ...

    def share(self, text: str, url: str, done: Callable[[bool], None]) -> None:
        """False if the browser refused. Closing the sheet is no refusal."""

    def ask_before_leaving(self, asks: bool) -> None:
        """Whether closing or reloading the tab would lose something."""

    def download(self, filename: str, text: str, media_type: str = "text/plain") -> None: ...

    def download_png(self, filename: str, svg: str, done: Callable[[bool], None]) -> None: ...

    def watch_spots(self, changed: Callable[[Spots], None]) -> None:
        """Tell where the spots lie under `data-over-spots`, whenever that changes.

        From now on, the `aria-current` item of a `data-scroller` is also kept in view.
        """

    def keep_storage(self) -> None:
        """Ask the browser not to evict the saves."""

    def may_clear_storage(self, done: Callable[[bool], None]) -> None:
        """Whether the browser has made no promise to keep the saves."""

    def install(self) -> None: ...

    def report(self, details: str) -> None:
        """Write an unexpected error to the console."""
