"""Links: the parameters in the fragment, and the screen that each leads to."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from hashlib import sha256
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote

from flipside.core.catalogue import Catalogue

if TYPE_CHECKING:
    from flipside.ui.shell.app import App
    from flipside.ui.shell.screen import Screen

Link = Mapping[str, str]

# The first parameter that a link has decides. `game` is last, since others may carry it too.
OPENERS: Catalogue[Callable[[App, Link], Screen]] = Catalogue(
    save="flipside.ui.screens.play:resume",
    review="flipside.ui.screens.review:open_saved",
    record="flipside.ui.screens.record:open_record",
    puzzle="flipside.ui.screens.puzzle:open_puzzle",
    puzzles="flipside.ui.screens.puzzles:open_list",
    learn="flipside.ui.screens.lesson:open_lesson",
    daily="flipside.ui.screens.daily:open_daily",
    library="flipside.ui.screens.library:open_library",
    game="flipside.ui.screens.play:start",
)
# These say how to show the page, not what to show, so they outlive a change of screen.
LASTING = ("speed", "theme")


def parse(fragment: str) -> dict[str, str]:
    pairs = (pair.partition("=") for pair in fragment.removeprefix("#").split("&") if pair)
    # An embed's id is its author's own text, and never passes through a chat app.
    return {_tidy(n).lower(): unquote(v).strip() if n == "id" else _tidy(v) for n, _, v in pairs}


def _tidy(text: str) -> str:
    """Chat apps add tracking parameters, and take in the punctuation after a link."""
    return unquote(text.partition("?")[0]).strip().rstrip(".,;:!)]>'\"’”")


def fragment_of(link: Link) -> str:
    pairs = (f"{name}={quote(value, safe=',')}" if value else name for name, value in link.items())
    return "#" + "&".join(pairs)


def open_screen(app: App, link: Link) -> Screen:
    """Raises `ValueError`, in a player's words, if the link leads nowhere."""
    for name in OPENERS:
        if name in link:
            return OPENERS[name](app, link)
    from flipside.ui.screens.home import HomeScreen

    return HomeScreen(app)


def embed_name(link: Link) -> str | None:
    """What keeps an embed's saves apart: its id, and all else that says what it shows.

    So two posts may use the same id, and an author who changes an embed gets a fresh game.
    """
    if link.get("embed", "0").lower() in ("0", "false"):
        return None
    shown = sorted((name, value) for name, value in link.items() if name not in LASTING)
    return sha256(fragment_of(dict(shown)).encode()).hexdigest()[:16]
