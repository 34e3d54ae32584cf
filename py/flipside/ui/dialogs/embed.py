"""The Embed dialog: what to show in a post, a live preview, and two snippets to copy."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from flipside.ai.opponent import LEVELS
from flipside.core.link import encode
from flipside.core.match import Match
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.kit.widgets import choice
from flipside.ui.saves.game import fresh_id
from flipside.ui.shell.clipboard import Clipboard
from flipside.ui.shell.dialog import Dialog
from flipside.ui.shell.route import Link, fragment_of

if TYPE_CHECKING:
    from flipside.ui.shell.app import App

FRAME_HEIGHT = 600
THEMES = {"auto": "Reader’s", "light": "Light", "dark": "Dark"}
LEVEL_TITLES = {level: level.capitalize() for level in LEVELS}
LOCAL_ADDRESSES = ("http://127.0.0.1", "http://localhost")
ONLY_HERE = "These point at this computer. For a public post, copy them from a hosted Flipside."
KINDS = {
    "new": ("New game", "Each reader gets a game of their own."),
    "position": ("This position", "Readers play on from here, as the player to move."),
    "replay": ("Whole game", "Readers step through the game, move by move."),
    "puzzle": ("This puzzle", "Readers solve the puzzle."),
}


class EmbedDialog(Dialog):
    """For a match as it stands, or for a puzzle, given its name as in "verso-3"."""

    title = "Embed in a post"

    def __init__(self, app: App, match: Match, seats: Sequence[str] = (), puzzle: str = "") -> None:
        self._app = app
        self._match = match.until(len(match.history))
        self._puzzle = puzzle
        self._id = fresh_id()[:6]
        self._clipboard = Clipboard(app)
        self._kinds = ["puzzle", "new"] if puzzle else kinds_for(match)
        self._chosen = {
            "kind": self._kinds[0],
            "level": next((seat for seat in seats if seat in LEVELS), "casual"),
            "theme": "auto",
        }

    def link(self) -> Link:
        match, kind = self._match, self._chosen["kind"]
        link = {"game": match.game.id}
        if kind == "puzzle":
            link["puzzle"] = self._puzzle
        elif kind == "replay":
            link |= {"view": "replay", "record": encode(match)}
        elif kind == "position":
            # The reader takes a seat, so the names of those who played so far stay behind.
            nameless = match.until(len(match.history))
            nameless.names = ()
            seats = self._seats(match.state.mover)
            link |= {"view": "play", "seats": seats, "record": encode(nameless)}
        else:
            link["seats"] = self._seats(0)
            if match.options:
                link["options"] = ",".join(match.options)
        if self._chosen["theme"] != "auto":
            link["theme"] = self._chosen["theme"]
        return link | {"id": self._id}

    def draw(self) -> Child:
        kind, link, address = self._chosen["kind"], self.link(), self._app.host.address
        title = f"{self._match.game.title} on Flipside"
        has_computers = kind in ("new", "position") and self._match.players > 1
        kinds = {kind: KINDS[kind][0] for kind in self._kinds}
        source = embed_address(address, link)
        return (
            self._choice("kind", "Show", kinds) if len(kinds) > 1 else None,
            h("p.small", KINDS[kind][1]),
            self._choice("level", "Against", LEVEL_TITLES) if has_computers else None,
            self._choice("theme", "Theme", THEMES),
            # A new frame for each address: changing a frame's address would add to the history.
            h("iframe.embed-preview", key=source, src=source, title="Preview"),
            h("p.small", ONLY_HERE) if address.startswith(LOCAL_ADDRESSES) else None,
            self._snippet("Frame", "For any site.", frame_snippet(address, link, title)),
            self._snippet(
                "Script",
                "Fits its own height, where scripts are allowed.",
                script_snippet(address, link),
            ),
        )

    def _seats(self, readers_seat: int | None) -> str:
        seats = range(self._match.players)
        return ",".join("human" if s == readers_seat else self._chosen["level"] for s in seats)

    def _choice(self, name: str, label: str, options: dict[str, str]) -> Node:
        return choice(label, options, self._chosen[name], partial(self._chosen.__setitem__, name))

    def _snippet(self, name: str, use: str, code: str) -> Node:
        return h(
            "div.embed-snippet",
            h("p", h("b", name), " ", h("small", use)),
            self._clipboard.button(f"Copy {name.lower()}", code),
            h("pre", h("code", code), tabindex=0, role="group", aria_label=f"{name} snippet"),
            key=name,
        )


def kinds_for(match: Match) -> list[str]:
    """A replay shows every hand, so only a finished game is offered as one."""
    if match.state.mover is None:
        return ["replay", "new"]
    return ["position", "new"] if match.move_count else ["new", "position"]


def embed_address(address: str, link: Link) -> str:
    return address + fragment_of({**link, "embed": "1"})


def frame_snippet(address: str, link: Link, title: str) -> str:
    source = embed_address(address, link)
    return h(
        "iframe",
        src=source,
        title=title,
        width="100%",
        height=FRAME_HEIGHT,
        frameborder=0,
        loading="lazy",
    ).html()


def script_snippet(address: str, link: Link) -> str:
    script = h("script", src=f"{address.rpartition('/')[0]}/embed.js", defer=True)
    game = h("flipside-game")
    game.attributes.update(link)
    return f"{script.html()}\n{game.html()}"
