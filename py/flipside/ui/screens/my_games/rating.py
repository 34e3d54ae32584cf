"""The player's rating at one game: where it stands, how sure it is, and how it got there."""

from flipside.ai.matching import Estimate
from flipside.core.language import _, ngettext
from flipside.markup import Child, Node, h
from flipside.ui.kit.chart import chart, height_of, line

MOST_GAMES_DRAWN = 100
ROOM = 60
"""In points: what the chart shows above the highest rating, and below the lowest."""


def draw_rating(history: list[Estimate]) -> Child:
    now = history[-1]
    if now.is_provisional:
        return h("p.small", _("Your rating shows once a few close games have settled it."))
    drawn = [each for each in history if not each.is_provisional][-MOST_GAMES_DRAWN:]
    games = ngettext("{n} rated game", "{n} rated games", now.games)
    return h(
        "div.rating",
        h(
            "p",
            h("span.overline", _("Your rating")),
            h("span", h("b", now.rating)),
            h("small", games),
        ),
        len(drawn) > 1 and _draw_history(drawn),
    )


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
