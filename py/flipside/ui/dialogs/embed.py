"""The Embed dialog: what to show in a post, a live preview, and two snippets to copy."""

from collections.abc import Callable
from functools import partial

from flipside.core.language import N_, _
from flipside.core.link import encode
from flipside.core.match import Match
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.kit.widgets import choice
from flipside.ui.play.sight import Sight
from flipside.ui.saves.game import fresh_id
from flipside.ui.saves.people import DEFAULT_LEVEL, LEVEL_NAMES
from flipside.ui.shell.app import App
from flipside.ui.shell.clipboard import Clipboard
from flipside.ui.shell.dialog import Dialog
from flipside.ui.shell.links import Link, fragment_of
from flipside.ui.shell.settings import theme_titles

FRAME_HEIGHT = 600
LOCAL_ADDRESSES = ("http://127.0.0.1", "http://localhost")
ONLY_HERE = N_("These point at this computer. For a public post, copy them from a hosted Flipside.")
KINDS = {
    "new": (N_("New game"), N_("Each reader gets a game of their own.")),
    "position": (N_("This position"), N_("Readers play on from here, as the player to move.")),
    "replay": (N_("Whole game"), N_("Readers step through the game, move by move.")),
    "puzzle": (N_("This puzzle"), N_("Readers solve the puzzle.")),
}


class EmbedDialog(Dialog):
    """For the game in `sight` after `steps` steps, or for a puzzle, named as in "verso-3".

    The preview can be played, so `on_copy` is called before it shows a game that is still in play.
    """

    def __init__(
        self,
        app: App,
        sight: Sight,
        *,
        steps: int | None = None,
        on_copy: Callable[[], None] = lambda: None,
        puzzle: str = "",
    ) -> None:
        match = sight.match
        self._app, self._puzzle, self._on_copy = app, puzzle, on_copy
        self._match = match.until(len(match.history))
        self._position = self._match if steps is None else match.until(steps)
        self._is_help = sight.copies == "marked" and not puzzle
        self._id = fresh_id()[:6]
        self._clipboard = Clipboard(app)
        self._kinds = ["puzzle", "new"] if puzzle else _kinds_for(sight, self._position)
        self._chosen = {
            "kind": self._kinds[0],
            "level": next((who for who in sight.seats if who in LEVEL_NAMES), DEFAULT_LEVEL),
            "theme": "auto",
        }

    @property
    def title(self) -> str:
        return _("Embed in a post")

    def link(self) -> Link:
        match, kind = self._match, self._chosen["kind"]
        link = {"game": match.game.id}
        if kind == "puzzle":
            link["puzzle"] = self._puzzle
        elif kind == "replay":
            link |= {"view": "replay", "record": encode(match)}
        elif kind == "position":
            # The reader takes a seat, so the names of those who played so far stay behind.
            nameless = self._position.until(len(self._position.history))
            nameless.names = ()
            seats = self._seats(nameless.state.mover)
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
        title = _("{game} on Flipside", game=self._match.game.title)
        has_computers = kind in ("new", "position") and self._match.players > 1
        kinds = {kind: _(KINDS[kind][0]) for kind in self._kinds}
        levels = {level: _(name) for level, name in LEVEL_NAMES.items()}
        source = embed_address(address, link)
        return (
            self._choice("kind", _("Show"), kinds) if len(kinds) > 1 else None,
            h("p.small", _(KINDS[kind][1])),
            self._is_help
            and h("p.notice", _("If you show this position, your own game sets no record.")),
            self._choice("level", _("Against"), levels) if has_computers else None,
            self._choice("theme", _("Theme"), theme_titles()),
            # A new frame for each address: changing a frame's address would add to the history.
            h("iframe.embed-preview", key=source, src=source, title=_("Preview")),
            h("p.small", _(ONLY_HERE)) if address.startswith(LOCAL_ADDRESSES) else None,
            self._snippet(
                _("A frame, for sites that allow one."),
                _("Copy frame"),
                frame_snippet(address, link, title),
            ),
            self._snippet(
                _("A script that fits its own height, where scripts are allowed."),
                _("Copy script"),
                script_snippet(address, link),
            ),
        )

    def _seats(self, readers_seat: int | None) -> str:
        seats = range(self._match.players)
        return ",".join("human" if s == readers_seat else self._chosen["level"] for s in seats)

    def _choice(self, name: str, label: str, options: dict[str, str]) -> Node:
        return choice(label, options, self._chosen[name], partial(self._pick, name))

    def _pick(self, name: str, value: str) -> None:
        if value == "position" and self._is_help:
            self._on_copy()
        self._chosen[name] = value

    def _snippet(self, use: str, copy_label: str, code: str) -> Node:
        return h(
            "div.embed-snippet",
            h("p.small", use),
            self._clipboard.button(copy_label, code),
            h("pre", h("code", code), tabindex=0, role="group", aria_label=use),
            key=use,
        )


def _kinds_for(sight: Sight, position: Match) -> list[str]:
    """A replay shows every hand, so only a finished game is offered as one."""
    has_position = not position.is_over and sight.copies != "closed"
    kinds = ["replay"] * sight.match.is_over + ["new"]
    if has_position:
        is_wanted = sight.copies == "free" and position.move_count > 0
        kinds.insert(0 if is_wanted else len(kinds), "position")
    return kinds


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
