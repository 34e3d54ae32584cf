"""A club's table for Today's three. It tells how each task went, and nothing of any move."""

from collections.abc import Sequence

from flipside.clubs.club import ClubCopy
from flipside.core.language import _
from flipside.markup import Child, Node, h
from flipside.ui.clubs.words import club_title, names_in
from flipside.ui.kit.icons import icon
from flipside.ui.tables.parts import box_of


def draw_scores(club: ClubCopy, day: str, games: Sequence[str]) -> Node:
    """`games` are the deal's, and then the puzzles'."""
    view, (deal, *puzzles) = club.view, games
    names, days = names_in(view), view.scores_on(day)

    def merit(key: str) -> tuple[int, int]:
        scores = days[key].scores
        return scores.get(deal, -1), sum(scores.get(game) == 1 for game in puzzles)

    def draw_row(key: str) -> Node:
        scores, had_help = days[key]
        helped = had_help and h("span", icon("hint"), role="img", aria_label=_("With help"))
        return h(
            "tr",
            h("th", h("bdi", names[key]), scope="row"),
            h("td", deal in scores and h("span.points", str(scores[deal]), helped)),
            (h("td", game in scores and _draw_try(scores[game] == 1)) for game in puzzles),
            classes=[key == view.key and "own"],
            key=key,
        )

    head = h("tr", h("td"), (h("th", box_of(game).title, scope="col") for game in games))
    rows = map(draw_row, sorted(days, key=merit, reverse=True))
    return h(
        "section.box.stack.club-scores",
        h("h2", h("bdi", club_title(club))),
        h("table.club-table", h("thead", head), h("tbody", rows))
        if days
        else h("p.small", _("Nobody in the club has played this day’s three.")),
        data_club_scores=True,
        key=club.link.id,
    )


def _draw_try(is_solved: bool) -> Child:
    words = _("Solved at the first try") if is_solved else _("Missed at the first try")
    return h("span.points", icon("check" if is_solved else "close"), role="img", aria_label=words)
