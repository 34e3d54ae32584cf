"""A round robin's standings and the games that are on, in the club's screen or alone for a TV."""

from collections.abc import Mapping

from flipside.clubs.club import ClubCopy
from flipside.clubs.robin import RobinGame, RobinRow, RoundRobin
from flipside.clubs.tables import TableState
from flipside.clubs.view import ClubView
from flipside.core.language import _, pgettext
from flipside.core.words import listed
from flipside.markup import Child, Node, h
from flipside.ui.clubs.words import club_title, names_in
from flipside.ui.kit.icons import icon
from flipside.ui.shell.screen import Screen
from flipside.ui.tables.parts import box_of

Names = Mapping[str, str]
MOST_LISTED = 8
FRACTIONS = ("", "¼", "½", "¾")


def points_text(points: float) -> str:
    whole, quarters = divmod(round(4 * points), 4)
    return f"{whole or ''}{FRACTIONS[quarters]}" or "0"


def terms_words(robin: RoundRobin) -> str:
    return " · ".join([box_of(robin.game).title, *([robin.clock.words] if robin.clock else [])])


def progress_words(view: ClubView, names: Names) -> str:
    if view.is_decided:
        firsts = listed([names[row.key] for row in view.standings if row.place == 1])
        return _("First place: {names}", names=firsts)
    return _("Games played: {done} of {all}", done=len(view.results), all=len(view.games))


def draw_standings(view: ClubView, names: Names) -> Node:
    rows = view.standings

    def draw_row(row: RobinRow) -> Node:
        scores = (row.scores.get(other.key) for other in rows)
        name = h("bdi", names[row.key])
        return h(
            "tr",
            h("td", str(row.place)),
            h("th", name, row.key in view.out and h("small", _("has left")), scope="row"),
            (
                h("td.cross", s is not None and points_text(s), classes=[other is row and "self"])
                for other, s in zip(rows, scores, strict=True)
            ),
            h("td", h("b", points_text(row.points))),
            h("td.tie", points_text(row.strength)),
            classes=[row.key == view.key and "own"],
            data_standing=row.place,
            key=row.key,
        )

    head = h(
        "tr",
        h("td", colspan=2),
        (h("th.cross", names[row.key][:2], aria_label=names[row.key], scope="col") for row in rows),
        h("th", _("Points"), scope="col"),
        h("th", _("Tie-break"), scope="col"),
    )
    return h("table.club-table.robin-table", h("thead", head), h("tbody", map(draw_row, rows)))


def games_on(view: ClubView) -> list[tuple[RobinGame, TableState]]:
    """Those that are disputed, or in play, or that both players have reached."""
    found: list[tuple[RobinGame, TableState]] = []
    for game in view.games:
        result, claims = view.results.get(game.id), view.claims(game)
        if result and result.state is TableState.DISPUTED:
            found.append((game, result.state))
        elif not result and any(each and each.state is not TableState.OPEN for each in claims):
            found.append((game, TableState.PLAYING))
        elif not result and all(view.games_left(key)[0] is game for key in game.players):
            found.append((game, TableState.OPEN))
    return sorted(found, key=lambda each: each[1] is not TableState.DISPUTED)


def draw_pair(players: tuple[str, ...], names: Names) -> Child:
    return h("b", h("bdi", names[players[0]]), " – ", h("bdi", names[players[1]]))


def state_words(view: ClubView, game: RobinGame, state: TableState, names: Names) -> str:
    how = {TableState.PLAYING: _("Playing"), TableState.DISPUTED: _("A claim on time is disputed")}
    absent = [key for key, said in zip(game.players, view.claims(game), strict=True) if not said]
    due = _("Waiting for {name}", name=names[absent[0]]) if len(absent) == 1 else _("Up next")
    number = pgettext("of a round robin", "Round {number}", number=game.round)
    return f"{number} · {how.get(state, due)}"


class TvScreen(Screen):
    def __init__(self, club: ClubCopy) -> None:
        self._club = club

    @property
    def title(self) -> str:
        return club_title(self._club)

    def draw(self) -> Node:
        club, view = self._club, self._club.view
        names, robin = names_in(view), view.robin
        back = h("a.icon-button", icon("back"), href=f"#club={club.link.id}", aria_label=_("Back"))
        games = (
            h(
                "li",
                draw_pair(game.players, names),
                h("small", state_words(view, game, state, names)),
            )
            for game, state in games_on(view)[:MOST_LISTED]
        )
        return h(
            "main.page.club-tv",
            h(
                "header.page-header",
                back,
                h("h1", h("bdi", self.title), tabindex=-1, data_focus_home=True),
                robin and h("p", terms_words(robin)),
            ),
            robin
            and h("section.box", draw_standings(view, names), style=f"--rows:{len(robin.players)}"),
            robin
            and h(
                "section.stack",
                h("h2", progress_words(view, names), classes=[not view.is_decided and "small"]),
                h("ul.stack", games),
            ),
            not robin and h("p", _("No round robin is on.")),
            data_theme_of=robin and robin.game,
        )
