"""The statistics: a card for each game."""

from flipside.ai.matching import Estimate
from flipside.core.language import N_, _, ngettext, pgettext
from flipside.core.words import decimal, unbroken
from flipside.manifests import MANIFESTS
from flipside.markup import Child, Node, h
from flipside.ui.dialogs.portraits import portrait
from flipside.ui.players.credit import Outcome, counts
from flipside.ui.players.people import FRIEND, ONLINE
from flipside.ui.players.rivals import rival_name
from flipside.ui.players.statistics import Opposition, Statistics, statistics
from flipside.ui.screens.my_games.habits import draw_habits
from flipside.ui.screens.my_games.rating import draw_rating
from flipside.ui.screens.my_games.rows import day_words
from flipside.ui.screens.summaries import thumbnail
from flipside.ui.shell.app import App
from flipside.ui.shell.links import fragment_of
from flipside.ui.tables.parts import box_of

OUTCOMES: tuple[Outcome, ...] = ("won", "drawn", "lost")
PEOPLE = {FRIEND: N_("Friends by link"), ONLINE: N_("People online")}


def draw_statistics(app: App) -> Child:
    scale = _(
        "Ratings are on this site’s own scale, one for each game. They count games against one "
        "rival. A hint or an undo voids a win, but not a loss."
    )
    ids = {save.family: save.summary.id for save in app.library.saves() if counts(save.summary)}
    return [_draw_card(app, game, ids) for game in MANIFESTS], h("p.small", scale)


def _draw_card(app: App, game: str, ids: dict[str, str]) -> Node:
    results = app.storage.results
    figures, history = statistics(results.of_game(game), game), results.rating_history(game)
    played = ngettext("{n} game finished", "{n} games finished", figures.finished)
    return h(
        "section.box.stack.results",
        h(
            "header",
            thumbnail(game),
            h("div", h("h2", box_of(game).title), h("p.small", played)),
        ),
        draw_rating(history),
        draw_habits(game, app.storage.lapses.by_match(game)),
        _draw_opponents(game, figures, history[-1]) if figures.against else None,
        _draw_solo(app, figures, ids) if figures.best_solo else None,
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


def _draw_opponents(game: str, figures: Statistics, own: Estimate) -> Node:
    titles = (
        _("Against"),
        pgettext("a count of games", "Won"),
        pgettext("a count of games", "Drawn"),
        pgettext("a count of games", "Lost"),
    )
    headings = [h("th", title, scope="col") for title in titles]
    rows = [_draw_opponent(game, who, met, own) for who, met in figures.against.items()]
    return h("table", h("thead", h("tr", headings)), h("tbody", rows))


def _draw_opponent(game: str, who: str, met: Opposition, own: Estimate) -> Node:
    results = met.outcomes
    ratings = sorted({min(met.ratings, default=0), max(met.ratings, default=0)})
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
                not own.is_provisional and (" ", h("small", unbroken("–".join(map(str, ratings))))),
            ),
            h("span.share-won", style=f"--won:{share}%"),
            scope="row",
        ),
        [h("td", results[result]) for result in OUTCOMES],
    )


def _draw_solo(app: App, figures: Statistics, ids: dict[str, str]) -> Child:
    """A score leads to its game, for as long as that is here."""
    best = (
        h(
            "li",
            h(
                "a" if name in ids else "span",
                h("b", result.score),
                h("small", day_words(app, result.when)),
                href=fragment_of({"review": ids[name]}) if name in ids else None,
            ),
        )
        for name, result in figures.best_solo
    )
    return (
        h(
            "h3.overline",
            _("Best solo scores · average {score}", score=decimal(figures.mean_solo or 0)),
        ),
        h("ol.best-scores", best),
    )
