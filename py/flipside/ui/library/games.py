"""A saved game in a list: who played, when, and how it stands."""

from __future__ import annotations

import time
from functools import cache

from flipside.core.words import counted, listed
from flipside.ui.markup import Child, Handler, Node, h
from flipside.ui.play.seats import names_of
from flipside.ui.route import fragment_of
from flipside.ui.saves.save import FRIEND, HUMAN, Summary
from flipside.ui.saves.statistics import outcome
from flipside.ui.tables import box_of
from flipside.ui.widgets import button, icon_button

MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
DAY_SECONDS = 86_400
OUTCOME_WORDS = {"won": "Won", "lost": "Lost", "drawn": "Drew"}


def day_words(when: float, now: float) -> str:
    date, today = time.localtime(when)[:3], time.localtime(now)[:3]
    if date == today:
        return "Today"
    if date == time.localtime(now - DAY_SECONDS)[:3]:
        return "Yesterday"
    year, month, day = date
    return f"{day} {MONTHS[month - 1]}" + (f" {year}" if year != today[0] else "")


def company_words(game: Summary) -> str:
    names = names_of(game.seats, game.names)
    if game.seats == (HUMAN,):
        return "Daily deal" if game.daily else "Solo"
    if game.seats.count(HUMAN) != 1:
        return listed(names)
    others = [name for name, who in zip(names, game.seats, strict=True) if who != HUMAN]
    return f"With {listed(others)}"


def standing_words(game: Summary) -> str:
    if game.mover is not None:
        who = game.seats[game.mover]
        if who == HUMAN and game.seats.count(HUMAN) == 1:
            return "Your turn"
        return "Their turn" if who == FRIEND else counted(game.move_count, "move")
    if len(game.seats) == 1:
        return counted(game.scores[0], "point")
    if result := outcome(game):
        own = game.scores[game.seats.index(HUMAN)]
        best_other = max(n for n, who in zip(game.scores, game.seats, strict=True) if who != HUMAN)
        return f"{OUTCOME_WORDS[result]} {own}–{best_other}"
    names = names_of(game.seats, game.names)
    winners = [names[seat] for seat in game.winners]
    return f"{listed(winners)} won" if winners else "Draw"


def title_of(game: Summary) -> str:
    return box_of(game.game).title


@cache
def thumbnail(game: str) -> Node:
    return h("div.box-art", box_of(game).cover(), aria_hidden=True)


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
