"""Setting up a table or a round robin, and what the founder decides."""

from collections.abc import Callable
from functools import partial

from flipside.clubs.club import ClubCopy
from flipside.clubs.founding import remove_member, settle, start_robin
from flipside.clubs.robin import MOST_PLAYERS
from flipside.clubs.view import ClubView
from flipside.core.clock import read_clock
from flipside.core.language import _, pgettext
from flipside.core.match import Match
from flipside.core.starting import find_game
from flipside.manifests import MANIFESTS
from flipside.markup import Child, h
from flipside.online.invitation import OPEN, Invitation, can_play_online
from flipside.ui.clubs.life import ClubLife
from flipside.ui.clubs.words import names_in
from flipside.ui.dialogs.clock_choice import CLOCKS, clock_choice
from flipside.ui.dialogs.confirm import confirm
from flipside.ui.kit.widgets import Action, button, choice, switch
from flipside.ui.shell.app import App
from flipside.ui.shell.dialog import Dialog, Sheet
from flipside.ui.tables.parts import box_of


class ClubGameDialog(Dialog):
    def __init__(self, app: App, life: ClubLife, club: ClubCopy) -> None:
        self._app, self._life, self._club = app, life, club
        self._titles = {game: box_of(game).title for game in MANIFESTS if can_play_online(game)}
        self._game, self._clock = next(iter(self._titles)), ""

    def _draw_games(self) -> Child:
        return choice(_("Game"), self._titles, self._game, partial(setattr, self, "_game"))


class OpenTableDialog(ClubGameDialog):
    _players = "2"

    @property
    def title(self) -> str:
        return _("Open a table")

    @property
    def _counts(self) -> dict[str, str]:
        return {str(count): str(count) for count in find_game(self._game).players if count > 1}

    def draw(self) -> Child:
        counts, pick = self._counts, partial(setattr, self, "_players")
        return h(
            "div.stack",
            self._draw_games(),
            len(counts) > 1 and choice(_("Players"), counts, self._players, pick),
            clock_choice(self._clock, partial(setattr, self, "_clock")),
            button(self.title, self._open, kind="primary"),
        )

    def _open(self) -> None:
        players, key = int(self._players) if self._players in self._counts else 2, self._club.key
        seats, secret = [key, *[OPEN] * (players - 1)], self._life.device.crypto.new_secret()
        table = Invitation.to(
            Match(self._game, players), seats, key, secret, read_clock(self._clock)
        )
        self._life.usher.sit(self._club, table)
        self._app.go({"save": table.identity})


class RobinDialog(ClubGameDialog):
    def __init__(self, app: App, life: ClubLife, club: ClubCopy) -> None:
        super().__init__(app, life, club)
        self._clock, self._chosen = str(CLOCKS[1]), set(club.view.members[:MOST_PLAYERS])

    @property
    def title(self) -> str:
        return _("Start a round robin")

    def draw(self) -> Child:
        view, clock = self._club.view, read_clock(self._clock)
        names, chosen = names_in(view), self._chosen.intersection(view.members)
        by_days = _("Everyone plays everyone, with all the games on at once.")
        in_turn = _("Everyone plays everyone in one evening, a game at a time.")
        return h(
            "div.stack",
            self._draw_games(),
            clock_choice(self._clock, partial(setattr, self, "_clock"), is_optional=False),
            h("p", by_days if clock and clock.days else in_turn),
            h("b", _("Players: {count} of at most {most}", count=len(chosen), most=MOST_PLAYERS)),
            h(
                "div.members",
                (switch(names[k], k in chosen, partial(self._toggle, k)) for k in view.members),
            ),
            button(_("Start"), self._start, kind="primary"),
        )

    def _toggle(self, key: str) -> None:
        self._chosen ^= {key}

    def _start(self) -> None:
        clock, crypto = read_clock(self._clock), self._life.device.crypto
        start_robin(self._club, self._game, clock, self._chosen, crypto)
        self._app.close_dialog()


def open_member(app: App, life: ClubLife, club: ClubCopy, key: str) -> None:
    """How one member has done against the others, and what the founder can do about them."""
    names = names_in(club.view)
    name = names[key]

    def asking(label: str, why: str, run: Callable[[], None]) -> Child:
        return button(label, partial(confirm, app, name, why, Action("close", label, run)))

    def draw() -> Child:
        forfeits = _("Their results stand, and they lose the games that they have left.")
        shuts_out = _("The club’s link changes, and the other members follow by themselves.")
        remove = partial(remove_member, club, key, life.device.crypto)
        powers = (
            bool(club.view.games_left(key))
            and asking(_("Take out of the round robin"), forfeits, partial(club.withdraw, key)),
            asking(_("Remove from the club"), shuts_out, remove),
        )
        return h("div.stack", _draw_records(club.view, key, names), club.is_founder and powers)

    app.open_dialog(Sheet(name, draw))


def _draw_records(view: ClubView, key: str, names: dict[str, str]) -> Child:
    rows = [
        h("tr", h("th", h("bdi", name), scope="row"), (h("td", str(count)) for count in record))
        for other, name in names.items()
        if any(record := view.record_against(other, key))
    ]
    if not rows:
        return h("p.small", _("No recent games in the club."))
    columns = (
        _("Recent games against"),
        pgettext("a count of games", "Won"),
        pgettext("a count of games", "Drawn"),
        pgettext("a count of games", "Lost"),
    )
    head = h("tr", (h("th", each, scope="col") for each in columns))
    return h("table.club-table", h("thead", head), h("tbody", rows))


def open_dispute(app: App, club: ClubCopy, id: str, seats: dict[int, str]) -> None:
    """`seats` has the players' names."""

    def rule(*winners: int) -> None:
        settle(club, id, winners)
        app.close_dialog()

    why = _("A claim on time crossed a move. No device can tell which came first, so you decide.")
    wins = [button(_("{name} wins", name=name), partial(rule, s)) for s, name in seats.items()]
    draw = len(seats) > 1 and button(_("Call it a draw"), partial(rule, *seats))
    app.open_dialog(Sheet(_("Settle"), lambda: h("div.stack", h("p", why), wins, draw)))
