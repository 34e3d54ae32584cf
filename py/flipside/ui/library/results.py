"""The statistics of one game, as a card."""

from __future__ import annotations

from collections import Counter

from flipside.core.words import counted
from flipside.manifests import MANIFESTS
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.library.games import day_words
from flipside.ui.library.summaries import thumbnail
from flipside.ui.saves.save import FRIEND
from flipside.ui.saves.statistics import Outcome, Statistics
from flipside.ui.shell.route import fragment_of

OUTCOMES: tuple[Outcome, ...] = ("won", "drawn", "lost")


def draw_results(game: str, figures: Statistics, now: float) -> Node:
    played = (
        f"{counted(figures.finished, 'game')} finished" if figures.finished else "None finished"
    )
    return h(
        "section.box.stack.results",
        h(
            "header",
            thumbnail(game),
            h("div", h("h2", MANIFESTS[game].box().title), h("p.small", played)),
        ),
        _draw_levels(figures) if figures.against else None,
        _draw_solo(figures, now) if figures.best_solo else None,
        figures.marked > 0
        and h(
            "p.small",
            f"Not counted: {counted(figures.marked, 'game')} with a hint, an undo past a seen "
            "card, a given start or imported moves.",
        ),
        key=game,
        data_theme_of=game,
    )


def _draw_levels(figures: Statistics) -> Node:
    headings = [h("th", word.title(), scope="col") for word in ("against", *OUTCOMES)]
    rows = [_draw_level(who, results) for who, results in figures.against.items()]
    return h("table", h("thead", h("tr", headings)), h("tbody", rows))


def _draw_level(who: str, results: Counter[Outcome]) -> Node:
    share = round(100 * results["won"] / results.total())
    return h(
        "tr",
        h(
            "th",
            "Friends by link" if who == FRIEND else who.title(),
            h("span.share-won", style=f"--won:{share}%"),
            scope="row",
        ),
        [h("td", results[result]) for result in OUTCOMES],
    )


def _draw_solo(figures: Statistics, now: float) -> Child:
    best = (
        h(
            "li",
            h(
                "a",
                h("b", game.scores[0]),
                h("small", day_words(game.updated, now)),
                href=fragment_of({"review": game.id}),
            ),
        )
        for game in figures.best_solo
    )
    return (
        h("h3.overline", f"Best solo scores · average {figures.mean_solo:.1f}"),
        h("ol.best-scores", best),
    )
