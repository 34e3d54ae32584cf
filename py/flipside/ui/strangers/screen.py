"""The list of open tables, and the moment in which one that fits is looked for."""

from functools import partial

from flipside.core.clock import Clock, read_clock
from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.core.starting import check_players, find_game
from flipside.manifests import MANIFESTS
from flipside.markup import Child, Node, h
from flipside.online.aliases import alias_of
from flipside.online.invitation import can_play_online
from flipside.online.open_tables import OpenTable, TableQueue
from flipside.ui.dialogs.friend import draw_way
from flipside.ui.kit.icons import icon
from flipside.ui.kit.widgets import button, choice, page_header
from flipside.ui.online.relay_states import RelaysDialog, trouble_words
from flipside.ui.online.routes import check_is_offered
from flipside.ui.online.strangers import ask_to_hide, what_strangers_see
from flipside.ui.players.people import ANYONE, HUMAN
from flipside.ui.screens.summaries import thumbnail
from flipside.ui.shell.app import App
from flipside.ui.shell.dialog import Sheet
from flipside.ui.shell.links import Link
from flipside.ui.shell.screen import Screen
from flipside.ui.strangers.matchmaker import matchmaker_of
from flipside.ui.tables.parts import box_of

LIVE, DAYS = Clock(900, 10), Clock(days=3)
"""Only these are offered, since few players who all want the same soon meet."""
SHORTEST_SECONDS = 180
"""Of a clock that a player who named none is given."""
MOST_LISTED = 24
LOOK_SECONDS, LIST_SECONDS = 0.2, 1
PATIENCE_SECONDS = 2
"""Once one relay has answered, how long the others have."""


def open_tables(app: App, link: Link) -> Screen:
    check_is_offered(app)
    if "tables" in link:
        return TablesScreen(app, link["tables"].lower())
    game = find_game(link["game"].lower())
    check_players(game, 2)
    is_plain = can_play_online(game.id) and not (link.get("options") or link.get("position"))
    if sorted(link["seats"].lower().replace(",", " ").split()) != [ANYONE, HUMAN] or not is_plain:
        raise Refusal(_("An open table seats you and one other person, by the usual rules."))
    return LookingScreen(app, game.id, read_clock(link.get("clock", "")))


class ListReadingScreen(Screen):
    def __init__(self, app: App, games: list[str]) -> None:
        self._app, self._matchmaker = app, matchmaker_of(app)
        self._lists = self._matchmaker.lists
        self._queues = [TableQueue(game, is_live) for is_live in (True, False) for game in games]

    @property
    def title(self) -> str:
        return _("Open tables")

    def opened(self) -> None:
        self._matchmaker.read(self._queues)

    @property
    def _has_read(self) -> bool:
        return all(map(self._lists.has_read, self._queues))

    @property
    def _waiting(self) -> list[OpenTable]:
        return [table for queue in self._queues for table in self._lists.waiting(queue)]

    def _draw_silence(self, otherwise: str) -> Child:
        pool = self._lists.pool
        trouble = trouble_words(pool, self._matchmaker.device)
        details = partial(self._app.open_dialog, RelaysDialog(pool))
        return h("p", trouble or otherwise, role="status"), trouble and button(
            _("Details"), details
        )


class LookingScreen(ListReadingScreen):
    def __init__(self, app: App, game: str, clock: Clock | None) -> None:
        super().__init__(app, [game])
        self.game: str = game
        self._clock, self._waited = clock, 0.0

    def opened(self) -> None:
        super().opened()
        self._look()

    def _look(self) -> None:
        self._waited += LOOK_SECONDS * self._has_read
        if self._has_read and (self._lists.has_heard_from_all or self._waited > PATIENCE_SECONDS):
            clocks = (table.clock for table in self._waiting)
            fair = (each for each in clocks if each.days or each.seconds >= SHORTEST_SECONDS)
            clock = self._clock or next(fair, DAYS)
            try:
                id = self._matchmaker.begin(self.game, clock)
            except Refusal:
                self._app.go({"tables": self.game}, replace=True)
                raise
            self._app.go({"save": id}, replace=True)
        else:
            self._app.later(LOOK_SECONDS, self._look)

    def draw(self) -> Node:
        words = self._draw_silence(_("Looking for a table…"))
        return h(
            "main.page.invitation",
            page_header(box_of(self.game).title),
            h("section.box", thumbnail(self.game), h("div.stack", words)),
            data_theme_of=self.game,
        )


class TablesScreen(ListReadingScreen):
    def __init__(self, app: App, game: str) -> None:
        self._games = [id for id in MANIFESTS if 2 in find_game(id).players and can_play_online(id)]
        super().__init__(app, self._games)
        self._game = game if game in self._games else self._games[0]
        self._listed: list[OpenTable] = []

    def opened(self) -> None:
        super().opened()
        self._list()

    def _list(self) -> None:
        """At a pace of its own, however fast tables come."""
        tables = sorted(self._waiting, key=lambda table: table.invitation.game != self._game)
        self._listed = tables[:MOST_LISTED]
        self._app.later(LIST_SECONDS if self._has_read else LOOK_SECONDS, self._list)

    def _pick(self, game: str) -> None:
        self._game = game
        self._app.rename({"tables": game})

    def draw(self) -> Node:
        titles = {game: box_of(game).title for game in self._games}
        empty = _("Nobody is waiting just now.") if self._has_read else _("Connecting…")
        slowly = _("Your table stays up for a week.")
        live = f"{LIVE.words} · {_('Your table stays up while you are here.')}"
        ways = (DAYS, "daily", DAYS.words, slowly), (LIVE, "play", _("Live"), live)
        return h(
            "main.page.narrow.library",
            page_header(self.title),
            h(
                "section.box.stack",
                choice(_("Game"), titles, self._game, self._pick),
                h("div.ways", (self._draw_way(*way) for way in ways)),
                h("p.small", what_strangers_see()),
                data_theme_of=self._game,
            ),
            h(
                "section.saved-section",
                h("h2.overline", _("Waiting now")),
                h("ul.box.saved-games", map(self._draw_table, self._listed))
                if self._listed
                else h("div.box.stack", self._draw_silence(empty)),
            ),
        )

    def _draw_way(self, clock: Clock, glyph: str, label: str, detail: str) -> Node:
        link = {"game": self._game, "seats": f"{HUMAN},{ANYONE}", "clock": str(clock)}
        return draw_way(glyph, label, detail, partial(self._app.go, link), is_main=clock is DAYS)

    def _draw_table(self, table: OpenTable) -> Node:
        game = table.invitation.game
        return h(
            "li.saved-game",
            h(
                "button.saved-link",
                thumbnail(game),
                h("span.saved-words", h("b", alias_of(table.host)), h("small", _terms(table))),
                icon("next"),
                type="button",
                data_open_table=True,
                on_click=partial(self._offer, table),
            ),
            key=table.id,
            data_theme_of=game,
        )

    def _offer(self, table: OpenTable) -> None:
        app, name = self._app, alias_of(table.host)

        def join() -> None:
            app.go({"save": self._matchmaker.begin(table.invitation.game, table.clock, table)})

        hide = ask_to_hide(app, table.host, lambda: None)
        content = h(
            "div.stack",
            h("p", _terms(table)),
            button(_("Join"), join, kind="primary", data_join=True),
            button(hide.label, hide.run, kind="quiet"),
            data_theme_of=table.invitation.game,
        )
        app.open_dialog(Sheet(_("Play with {name}?", name=name), lambda: content))


def _terms(table: OpenTable) -> str:
    return f"{box_of(table.invitation.game).title} · {table.clock.words}"
