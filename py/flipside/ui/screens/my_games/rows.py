"""A saved game in a list: who played, when, and how it stands."""

from __future__ import annotations

from datetime import date, timedelta

from flipside.core.language import _
from flipside.ui.kit.markup import Child, Handler, Node, h
from flipside.ui.kit.widgets import button, icon_button
from flipside.ui.saves.credit import outcome
from flipside.ui.saves.save import Summary
from flipside.ui.screens.summaries import (
    company_words,
    is_owners_turn,
    standing_words,
    thumbnail,
    title_of,
)
from flipside.ui.shell.app import App
from flipside.ui.shell.links import fragment_of


def day_words(app: App, when: float) -> str:
    day, today = date.fromtimestamp(when), date.fromisoformat(app.today)
    if day == today:
        return _("Today")
    if day == today - timedelta(days=1):
        return _("Yesterday")
    return app.host.write_date(day.isoformat(), "day" if day.year == today.year else "day and year")


def draw_game(app: App, game: Summary, open_actions: Handler) -> Node:
    screen = "review" if game.mover is None else "save"
    is_good = is_owners_turn(game) or outcome(game) == "won"
    return _row(
        game,
        h(
            "a.saved-link",
            _describe(game, company_words(game)),
            h(
                "span.saved-standing",
                h("b", standing_words(game), classes=[is_good and "good"]),
                h("small", day_words(app, game.updated)),
            ),
            href=fragment_of({screen: game.id}),
        ),
        icon_button("menu", _("More for {game}", game=_spoken(app, game)), open_actions),
    )


def draw_deleted(app: App, game: Summary, restore: Handler, *, is_fresh: bool = False) -> Node:
    """A game that was deleted just now keeps its place in the list, with a way back."""
    label = _("Undo") if is_fresh else _("Restore")
    detail = _("Deleted") if is_fresh else f"{day_words(app, game.updated)} · {company_words(game)}"
    return _row(
        game,
        h("div.saved-link.deleted", _describe(game, detail)),
        button(
            label,
            restore,
            kind="quiet",
            glyph="undo",
            aria_label=restore_words(_spoken(app, game), is_fresh=is_fresh),
            data_focus=is_fresh,
        ),
    )


def restore_words(title: str, *, is_fresh: bool) -> str:
    return _("Undo: {title}", title=title) if is_fresh else _("Restore: {title}", title=title)


def _row(game: Summary, *content: Child) -> Node:
    return h("li.saved-game", content, key=game.id, data_theme_of=game.game)


def _describe(game: Summary, detail: str) -> Child:
    return (
        thumbnail(game.game),
        h("span.saved-words", h("b", title_of(game)), h("small", h("bdi", detail))),
    )


def _spoken(app: App, game: Summary) -> str:
    return f"{title_of(game)}, {company_words(game)}, {day_words(app, game.updated)}"
