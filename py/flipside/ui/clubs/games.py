"""The parts of a club's screen that lead to games: the round robin, and members' tables."""

from functools import partial

from flipside.clubs.club import ClubCopy
from flipside.clubs.entries import Topic
from flipside.clubs.robin import RobinGame
from flipside.clubs.tables import OWN_SEAT, SHORT_KEY_DIGITS, TableState
from flipside.clubs.view import ClubTable
from flipside.core.language import _, pgettext
from flipside.core.words import listed
from flipside.markup import Child, Node, h
from flipside.online.invitation import OPEN, Invitation
from flipside.online.status import GamePhase
from flipside.ui.clubs.dialogs import OpenTableDialog, RobinDialog, open_dispute
from flipside.ui.clubs.life import ClubLife
from flipside.ui.clubs.standings import (
    MOST_LISTED,
    draw_pair,
    draw_standings,
    games_on,
    progress_words,
    state_words,
    terms_words,
)
from flipside.ui.clubs.words import names_in
from flipside.ui.dialogs.confirm import confirm
from flipside.ui.kit.widgets import Action, button
from flipside.ui.online.followed import FollowedGame
from flipside.ui.shell.app import App
from flipside.ui.shell.links import fragment_of
from flipside.ui.tables.parts import box_of


class ClubGames:
    """For one drawing."""

    def __init__(self, app: App, life: ClubLife, club: ClubCopy) -> None:
        self._app, self._life, self._club, self._view = app, life, club, club.view
        self.names = names_in(self._view)
        self._come_to, self._next = life.usher.come_to(club), life.usher.next_games(club)

    # The round robin

    def draw_own_games(self) -> Child:
        come_to, robin = self._come_to, self._view.robin
        if not (robin and (left := self._view.games_left(self._club.key))):
            return None
        is_a_skip = robin.is_one_evening and (bool(come_to) or self._next != left[:1])
        to_come = left[: not come_to] if is_a_skip else self._next
        shown = [*come_to, *((game, None) for game in to_come)]
        label, kind = _("Play") if len(self._next) == 1 else _("Begin your games"), "primary"
        if is_a_skip:
            label, kind = _("Play a later game meanwhile"), "quiet"
        begin = partial(self._life.usher.begin, self._club)
        return h(
            "section.box.stack",
            h("h2", _("Your next game") if len(shown) == 1 else _("Your games")),
            (self._draw_own_game(game, followed) for game, followed in shown),
            bool(self._next) and button(label, begin, kind=kind, data_next_game=not is_a_skip),
            key="own",
        )

    def _draw_own_game(self, game: RobinGame, followed: FollowedGame | None) -> Node:
        words, way = pgettext("of a round robin", "Round {number}", number=game.round), None
        if followed.status.phase is GamePhase.LOBBY if followed else game not in self._next:
            words = _("Waiting for {name}", name=self.names[game.opponent_of(self._club.key)])
        elif followed:
            needs_me = followed.status.needs_me
            label, link = _("Your turn") if needs_me else _("Open"), fragment_of({"save": game.id})
            way = h("a.button", label, href=link, classes=[needs_me and "primary"])
        return _draw_row(game.id, draw_pair(game.players, self.names), words, way)

    def draw_robin(self) -> Child:
        view, club = self._view, self._club
        if not (robin := view.robin):
            return None
        own, tv = view.games_left(club.key), {"club": club.link.id, "view": "tv"}
        rows = [self._draw_robin_game(g, state) for g, state in games_on(view) if g not in own]
        forfeits = _("Your results stand, and you lose the games that you have left.")
        leave = _("Leave the round robin"), forfeits, partial(self._life.usher.withdraw, club)
        ends = _("Its standings go, for everyone. Games in play become ordinary tables.")
        end = _("End the round robin"), ends, partial(club.say, {Topic.ROBIN: ""})
        return h(
            "section.box.stack",
            h("div", h("h2", _("Standings")), h("p.small", terms_words(robin))),
            h("p", h("b", progress_words(view, self.names)), role="status"),
            draw_standings(view, self.names),
            rows[:MOST_LISTED],
            bool(more := rows[MOST_LISTED:])
            and h("details", h("summary", _("Tables")), h("div.stack", more)),
            h(
                "div.actions",
                h("a.button", _("Show on a TV"), href=fragment_of(tv)),
                bool(own) and self._asking(*leave),
                club.is_founder and self._asking(*end),
            ),
            data_theme_of=robin.game,
            key="robin",
        )

    def _asking(self, label: str, why: str, run: partial[None]) -> Node:
        ask = partial(confirm, self._app, label, why, Action("close", label, run))
        return button(label, ask, kind="quiet", key=label)

    def _draw_robin_game(self, game: RobinGame, state: TableState) -> Node:
        seats = {seat: self.names[key] for seat, key in enumerate(game.players)}
        way = state is not TableState.OPEN and self._draw_way(game.invitation, state, seats)
        return _draw_row(
            game.id,
            draw_pair(game.players, self.names),
            state_words(self._view, game, state, self.names),
            way,
        )

    # Tables

    def draw_tables(self) -> Node:
        app, life, club, view = self._app, self._life, self._club, self._view
        tables = view.tables_at(life.device.now())
        may_start = club.is_founder and len(view.members) > 1 and view.is_decided
        has_a_game = view.games_left(club.key) or any(t.state is TableState.OPEN for t in tables)
        kind = "primary" if len(view.members) > 1 and not has_a_game else ""

        def opening(dialog: type[OpenTableDialog | RobinDialog]) -> None:
            app.open_dialog(dialog(app, life, club))

        return h(
            "section.box.stack",
            h("h2", _("Tables")),
            [self._draw_table(table) for table in tables]
            or h("p.small", _("Nobody has a table open.")),
            h(
                "div.actions",
                button(_("Open a table"), partial(opening, OpenTableDialog), kind=kind),
                may_start and button(_("Start a round robin"), partial(opening, RobinDialog)),
            ),
            key="tables",
        )

    def _draw_table(self, table: ClubTable) -> Node:
        invitation, names = table.invitation, self.names
        teller, report = next(iter(table.players.items()))
        by_start = {k[:SHORT_KEY_DIGITS]: k for k in names} | {OWN_SEAT: teller}
        sitters = enumerate(report.sitters)
        seats = {
            seat: names[by_start[each]] if each in by_start else pgettext("at a table", "Guest")
            for seat, each in sitters
        }
        size = len(invitation.seats)
        facts = [
            box_of(invitation.game).title,
            size > 2 and f"{_('Players')}: {size}",
            invitation.clock and invitation.clock.words,
            table.state is TableState.DISPUTED and _("A claim on time is disputed"),
        ]
        if invitation.host in names:
            invitation = invitation.from_host_named(names[invitation.host])
        if self._app.library.has(table.id) and table.state is not TableState.DISPUTED:
            way: Child = h("a.button", _("Open"), href=fragment_of({"save": table.id}))
        else:
            way = self._draw_way(invitation, table.state, seats)
        who = h("b", h("bdi", listed([names[key] for key in table.players])))
        return _draw_row(table.id, who, " · ".join(map(str, filter(None, facts))), way)

    def _draw_way(self, invitation: Invitation, state: TableState, seats: dict[int, str]) -> Child:
        app, club = self._app, self._club
        if state is TableState.DISPUTED and club.is_founder:
            return button(_("Settle"), partial(open_dispute, app, club, invitation.identity, seats))
        if state is TableState.OPEN and OPEN in invitation.seats:
            return button(_("Join"), partial(self._visit, invitation, {}), kind="primary")
        return button(_("Watch"), partial(self._visit, invitation, {"at": "watch"}), glyph="eye")

    def _visit(self, invitation: Invitation, place: dict[str, str]) -> None:
        self._app.go({"join": invitation.code(), **place})


def _draw_row(id: str, who: Child, words: str, way: Child) -> Node:
    return h("div.device", h("span", who, h("small", words)), way, data_club_table=True, key=id)
