"""All that the page needs from a browser. Tests stand in a fake."""

from collections.abc import Callable
from typing import Protocol

from flipside.ui.kit.markup import Node
from flipside.ui.kit.sounds import Cue
from flipside.ui.saves.store import KeyValueStore


class Host(Protocol):
    """Callbacks are never called at once. Wrap them in `App.handler`, so that the page redraws."""

    @property
    def store(self) -> KeyValueStore: ...

    @property
    def address(self) -> str:
        """The page's URL, without its query or fragment."""

    @property
    def can_share(self) -> bool:
        """Whether there is a system share sheet."""

    def show(self, page: Node, title: str) -> None: ...

    def set_appearance(self, theme: str, tempo: float) -> None:
        """`tempo` scales the length of animations: 0 is none."""

    def set_fragment(self, fragment: str, *, replace: bool) -> None:
        """Change the address bar, without opening anything."""

    def now(self) -> float:
        """Seconds since the epoch."""

    def today(self) -> str:
        """The player's own date, as 2030-01-31."""

    def later(self, seconds: float, callback: Callable[[], None]) -> None: ...

    def sound(self, cue: Cue) -> None: ...

    def warm_worker(self, game: str) -> None:
        """Start the worker in the background, ahead of its first job."""

    def ask_worker(self, request: str, game: str, done: Callable[[str | None], None]) -> None:
        """Run a job of `flipside.ui.thinking.jobs`. The answer is None if the worker failed."""

    def load_extra(self, name: str, done: Callable[[bool], None]) -> None:
        """Fetch a library, or a game's learned data, and say whether that worked."""

    def copy(self, text: str, done: Callable[[bool], None]) -> None: ...

    def share(self, text: str, url: str) -> None: ...

    def download(self, filename: str, text: str) -> None: ...

    def keep_storage(self) -> None:
        """Ask the browser not to evict the saves."""

    def report(self, details: str) -> None:
        """Write an unexpected error to the console."""
