"""A saved game in a list: who played, when, and how it stands."""

from __future__ import annotations

import time

from flipside.ui.kit.markup import Child, Handler, Node, h
from flipside.ui.kit.widgets import button, icon_button
from flipside.ui.library.summaries import company_words, standing_words, thumbnail, title_of
from flipside.ui.saves.save import Summary
from flipside.ui.saves.statistics import outcome
from flipside.ui.shell.route import fragment_of

MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
DAY_SECONDS = 86_400


def day_words(when: float, now: float) -> str:
    date, today = time.localtime(when)[:3], time.localtime(now)[:3]
    if date == today:
        return "Today"
    if date == time.localtime(now - DAY_SECONDS)[:3]:
        return "Yesterday"
    year, month, day = date
    return f"{day} {MONTHS[month - 1]}" + (f" {year}" if year != today[0] else "")


def draw_game(game: Summary, now: float, open_actions: Handler) -> Node:
    screen = "review" if game.mover is None else "save"
    is_good = standing_words(game) == "Your turn" or outcome(game) == "won"
    return _row(
        game,
        h(
            "a.saved-link",
            _describe(game, company_words(game)),
            h(
                "span.saved-standing",
                h("b", standing_words(game), classes=[is_good and "good"]),
                h("small", day_words(game.updated, now)),
            ),
            href=fragment_of({screen: game.id}),
        ),
        icon_button("menu", f"More for {_spoken(game, now)}", open_actions),
    )


def draw_deleted(game: Summary, now: float, restore: Handler, *, is_fresh: bool = False) -> Node:
    """A game that was deleted just now keeps its place in the list, with a way back."""
    label = "Undo" if is_fresh else "Restore"
    detail = "Deleted" if is_fresh else f"{day_words(game.updated, now)} · {company_words(game)}"
    return _row(
        game,
        h("div.saved-link.deleted", _describe(game, detail)),
        button(
            label,
            restore,
            kind="quiet",
            glyph="undo",
            aria_label=f"{label}: bring back {_spoken(game, now)}",
            data_focus=is_fresh,
        ),
    )


def _row(game: Summary, *content: Child) -> Node:
    return h("li.saved-game", content, key=game.id, data_theme_of=game.game)


def _describe(game: Summary, detail: str) -> Child:
    return (
        thumbnail(game.game),
        h("span.saved-words", h("b", title_of(game)), h("small", h("bdi", detail))),
    )


def _spoken(game: Summary, now: float) -> str:
    return f"{title_of(game)}, {company_words(game)}, {day_words(game.updated, now)}"
