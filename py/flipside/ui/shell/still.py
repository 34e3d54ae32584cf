"""A still: what a link will show on the next visit, to be painted before Python is back.

It is the first drawing of a fresh `App` that can change nothing. So it hides whatever the live page
will hide, and the live page takes its place without a jump.
"""

import re
from typing import NamedTuple, cast

from flipside.markup import Node
from flipside.ui.shell import links
from flipside.ui.shell.app import App, Routes
from flipside.ui.shell.host import Host
from flipside.ui.storage.backend import KeyValueStore

# Markup escapes every quote and bracket in a text, so these match nothing that a player typed.
HOOKS = re.compile(
    r' (data-(table|mover|moves|awaiting|handover|move-input|invite|join)|role|aria-live)="[^"]*"'
    r"|<datalist.*?</datalist>"
)
ANSWERS = ("address", "relays", "can_share", "language", "languages", "now", "today", "write_date")


class Still(NamedTuple):
    fragment: str
    html: str
    keys: list[str]
    """What was read from the store. The still is stale once any of it has changed."""
    listed: bool
    """Whether the store's keys were listed too."""


class ReadOnlyStore:
    def __init__(self, store: KeyValueStore) -> None:
        self._store = store
        self.read: set[str] = set()
        self.listed = False

    def get(self, key: str) -> str | None:
        self.read.add(key)
        return self._store.get(key)

    def keys(self) -> list[str]:
        self.listed = True
        return self._store.keys()

    def fullness(self) -> float:
        return 0.0

    def set(self, key: str, value: str) -> None:
        pass

    def remove(self, key: str) -> None:
        pass


class MuteHost:
    """Answers questions as the real host does. It starts no timer, job or sound."""

    page: Node

    def __init__(self, host: Host) -> None:
        self._host = host
        self.store = ReadOnlyStore(host.store)

    def show(self, page: Node, title: str) -> None:
        self.page = page

    def has_pack(self, pack: str) -> bool:
        """No pack is there at the start of a visit."""
        return False

    def __getattr__(self, name: str) -> object:
        return getattr(self._host, name) if name in ANSWERS else lambda *_given, **_named: None


def draw_still(host: Host, routes: Routes, fragment: str) -> Still | None:
    """Only the home screen and a saved game's table have one."""
    mute = MuteHost(host)
    app, link = App(cast(Host, mute), routes), links.parse(fragment)
    app.handler(app.open)(link)
    screen = cast(Node, mute.page.children[0])
    html = "".join(child.html() for child in screen.children if isinstance(child, Node))
    if app.screen.is_an_alert or ("save" in link and " data-table=" not in html):
        return None
    html = HOOKS.sub("", html).replace(' data-game="', ' data-theme-of="')
    if "save" in link:
        html = html.replace("<main", '<main inert aria-hidden="true"', 1)
    html = f'<div class="screen" data-still>{html}</div>'
    return Still(fragment, html, sorted(mute.store.read), mute.store.listed)
