"""The statistics of one game, as a card."""

from collections import Counter

from flipside.ai.matching import Estimate
from flipside.core.language import N_, _, ngettext, pgettext
from flipside.core.words import decimal
from flipside.ui.dialogs.portraits import portrait
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.saves.credit import Outcome
from flipside.ui.saves.people import FRIEND, ONLINE
from flipside.ui.saves.rivals import rating_of, rival_name
from flipside.ui.saves.statistics import Statistics
from flipside.ui.screens.my_games.rating import draw_rating
from flipside.ui.screens.my_games.rows import day_words
from flipside.ui.screens.summaries import thumbnail
from flipside.ui.shell.app import App
from flipside.ui.shell.links import fragment_of
from flipside.ui.tables.parts import box_of

OUTCOMES: tuple[Outcome, ...] = ("won", "drawn", "lost")
PEOPLE = {FRIEND: N_("Friends by link"), ONLINE: N_("Friends online")}


def draw_results(app: App, game: str, figures: Statistics, history: list[Estimate]) -> Node:
    played = ngettext("{n} game finished", "{n} games finished", figures.finished)
    return h(
        "section.box.stack.results",
        h(
            "header",
            thumbnail(game),
            h("div", h("h2", box_of(game).title), h("p.small", played)),
        ),
        draw_rating(history),
        _draw_opponents(game, figures) if figures.against else None,
        _draw_solo(app, figures) if figures.best_solo else None,
        figures.marked > 0
        and h(
            "p.small",
            ngettext(
                "Not counted: {n} game with help, a known start or imported moves.",
                "Not counted: {n} games with help, a known start or imported moves.",
                figures.marked,
            ),
        ),
        key=game,
        data_theme_of=game,
    )


def _draw_opponents(game: str, figures: Statistics) -> Node:
    titles = (
        _("Against"),
        pgettext("a count of games", "Won"),
        pgettext("a count of games", "Drawn"),
        pgettext("a count of games", "Lost"),
    )
    headings = [h("th", title, scope="col") for title in titles]
    rows = [_draw_opponent(game, who, results) for who, results in figures.against.items()]
    return h("table", h("thead", h("tr", headings)), h("tbody", rows))


def _draw_opponent(game: str, who: str, results: Counter[Outcome]) -> Node:
    share = round(100 * results["won"] / results.total())
    return h(
        "tr",
        h(
            "th",
            _(PEOPLE[who])
            if who in PEOPLE
            else (
                portrait(game, who),
                rival_name(game, who),
                " ",
                h("small", rating_of(game, who)),
            ),
            h("span.share-won", style=f"--won:{share}%"),
            scope="row",
        ),
        [h("td", results[result]) for result in OUTCOMES],
    )


def _draw_solo(app: App, figures: Statistics) -> Child:
    best = (
        h(
            "li",
            h(
                "a",
                h("b", game.scores[0]),
                h("small", day_words(app, game.updated)),
                href=fragment_of({"review": game.id}),
            ),
        )
        for game in figures.best_solo
    )
    return (
        h(
            "h3.overline",
            _("Best solo scores · average {score}", score=decimal(figures.mean_solo or 0)),
        ),
        h("ol.best-scores", best),
    )
