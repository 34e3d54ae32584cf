"""The ways to play a friend: online, with anyone, at this screen, or by link."""

from functools import partial

from flipside.core.language import _
from flipside.core.starting import find_game
from flipside.markup import Child, Handler, Node, h
from flipside.ui.dialogs.clock_choice import clock_choice
from flipside.ui.kit.icons import icon
from flipside.ui.kit.widgets import choice
from flipside.ui.players.people import ANYONE, FRIEND, HUMAN, ONLINE
from flipside.ui.shell.app import App
from flipside.ui.shell.dialog import Dialog


class FriendDialog(Dialog):
    def __init__(self, app: App, game: str) -> None:
        self._app, self._game = app, find_game(game)
        self._counts = [str(count) for count in self._game.players if count > 1]
        self._players = self._counts[0]
        self._clock = ""

    @property
    def title(self) -> str:
        return _("Play {game} with a friend", game=self._game.title)

    def draw(self) -> Child:
        counts, pick = {count: count for count in self._counts}, partial(setattr, self, "_players")
        online = HUMAN, ONLINE, "out", _("Online"), _("Send one link. Play live, or a move a day.")
        here = HUMAN, HUMAN, "people", _("At this screen"), _("Take turns on this device.")
        by_link = HUMAN, FRIEND, "share", _("By link"), _("Send a link after each move.")
        shared = ONLINE, ONLINE, "eye", _("Shared table"), _("Show it here, and play on phones.")
        anyone = HUMAN, ANYONE, "plus", _("Anyone"), _("Meet a player, under a made-up name.")
        # A link cannot hide the deal.
        last = shared if self._game.has_chance else by_link
        remote = [online, anyone] if self._players == "2" else [online]
        ways = [*remote, here, last] if self._app.host.relays else [here, by_link]
        return h(
            "div.stack",
            len(counts) > 1 and choice(_("Players"), counts, self._players, pick),
            bool(self._app.host.relays)
            and clock_choice(self._clock, partial(setattr, self, "_clock")),
            h("div.ways", (self._draw_way(*way, is_main=way is ways[0]) for way in ways)),
            bool(self._app.host.relays) and h("p.small", what_relays_see()),
            data_theme_of=self._game.id,
        )

    def _draw_way(
        self, first: str, who: str, glyph: str, label: str, detail: str, *, is_main: bool
    ) -> Node:
        seats = ",".join([first, *[who] * (int(self._players) - 1)])
        clock = {"clock": self._clock} if self._clock and who in (ONLINE, ANYONE) else {}
        link = {"game": self._game.id, "seats": seats, **clock}
        if who == ANYONE and not clock:
            # Such a game needs a clock, so the choice follows, with those who are waiting.
            link = {"tables": self._game.id}
        return draw_way(glyph, label, detail, partial(self._app.go, link), is_main=is_main)


def draw_way(glyph: str, label: str, detail: str, go: Handler, *, is_main: bool) -> Node:
    return h(
        "button.button.way",
        icon(glyph),
        h("span", h("b", label), h("small", detail)),
        key=glyph,
        classes=[is_main and "primary"],
        type="button",
        on_click=go,
    )


def what_relays_see() -> str:
    return _("Online play uses relays, which see your IP address but no names or moves.")
