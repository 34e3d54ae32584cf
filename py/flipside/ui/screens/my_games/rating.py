"""The player's rating at one game: where it stands, how sure it is, and how it got there."""

from flipside.ai.matching import Estimate
from flipside.core.language import _, ngettext
from flipside.ui.dialogs.portraits import GAMES_BEFORE_A_NUMBER, rating_words, your_rating_words
from flipside.ui.kit.chart import chart, height_of, line
from flipside.ui.kit.markup import Child, Node, h

MOST_GAMES_DRAWN = 100
ROOM = 60
"""In points: what the chart shows above the highest rating, and below the lowest."""


def draw_rating(history: list[Estimate]) -> Child:
    now, drawn = history[-1], history[GAMES_BEFORE_A_NUMBER:][-MOST_GAMES_DRAWN:]
    if now.games < GAMES_BEFORE_A_NUMBER:
        return h("p.small", your_rating_words(now))
    games = ngettext("{n} rated game", "{n} rated games", now.games)
    return h(
        "div.rating",
        h(
            "p",
            h("span.overline", _("Your rating")),
            h("span", h("b", rating_words(now)), f" ± {_reach(now)}"),
            h("small", games),
        ),
        len(drawn) > 1 and _draw_history(drawn),
    )


def _reach(estimate: Estimate) -> int:
    return round(estimate.deviation / 10) * 10


def _draw_history(drawn: list[Estimate]) -> Node:
    ratings = [estimate.rating for estimate in drawn]
    low, high = min(ratings) - ROOM, max(ratings) + ROOM

    def edge(sign: int) -> list[tuple[float, float]]:
        return [
            (place / (len(drawn) - 1), (each.rating + sign * each.deviation - low) / (high - low))
            for place, each in enumerate(drawn)
        ]

    band = " ".join(f"{x * 100:.1f},{height_of(y)}" for x, y in edge(1) + edge(-1)[::-1])
    label = _("Your rating went from {first} to {last}.", first=ratings[0], last=ratings[-1])
    return h(
        "figure",
        chart(label, h("polygon.chart-band", points=band), line(edge(0))),
        h("figcaption", h("small", max(ratings)), h("small", min(ratings)), aria_hidden=True),
    )
