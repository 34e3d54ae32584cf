"""A row of the library: a game or a study, and how it stands."""

from datetime import date, timedelta
from typing import Any

from flipside.core.language import _
from flipside.markup import Child, Handler, Node, h
from flipside.ui.kit.widgets import button, icon_button
from flipside.ui.players.credit import outcome
from flipside.ui.players.summary import Summary
from flipside.ui.screens.summaries import (
    account_of,
    company_words,
    is_owners_turn,
    standing_words,
    thumbnail,
    title_of,
)
from flipside.ui.shell.app import App
from flipside.ui.shell.links import fragment_of
from flipside.ui.storage.studies import StoredStudy

Item = Summary | StoredStudy


def day_words(app: App, when: float) -> str:
    day, today = date.fromtimestamp(when), date.fromisoformat(app.today)
    if day == today:
        return _("Today")
    if day == today - timedelta(days=1):
        return _("Yesterday")
    return app.host.write_date(day.isoformat(), "day" if day.year == today.year else "day and year")


def draw_game(app: App, game: Summary, open_actions: Handler, *, is_last: bool) -> Node:
    company, standing, call = account_of(app, game)
    screen = "review" if game.mover is None and not call else "save"
    is_own_news = standing == standing_words(game)
    is_good = call or (is_own_news and (is_owners_turn(game) or outcome(game) == "won"))
    return _row(
        game,
        h(
            "a.saved-link",
            _describe(game, company),
            h(
                "span.saved-standing",
                h("b", call or standing, classes=[bool(is_good) and "good"]),
                h("small", day_words(app, game.updated)),
            ),
            href=fragment_of({screen: game.id}),
            **_coming_back(is_last),
        ),
        icon_button("menu", _("More for {game}", game=_spoken(app, game)), open_actions),
    )


def draw_study(app: App, study: StoredStudy, delete: Handler, *, is_last: bool) -> Node:
    words = _describe(study, day_words(app, study.updated))
    return _row(
        study,
        h("a.saved-link", words, href=fragment_of({"notes": study.id}), **_coming_back(is_last)),
        icon_button("delete", _("Delete: {title}", title=_title(study)), delete),
    )


def draw_deleted(app: App, item: Item, restore: Handler, *, is_fresh: bool) -> Node:
    """What was deleted just now keeps its place in the list, with a way back."""
    detail, title = day_words(app, item.updated), _title(item)
    if isinstance(item, Summary):
        detail, title = f"{detail} · {company_words(item)}", _spoken(app, item)
    spoken = _("Undo: {title}", title=title) if is_fresh else _("Restore: {title}", title=title)
    return _row(
        item,
        h("div.saved-link.deleted", _describe(item, _("Deleted") if is_fresh else detail)),
        button(
            _("Undo") if is_fresh else _("Restore"),
            restore,
            kind="quiet",
            glyph="undo",
            aria_label=spoken,
            data_focus=is_fresh,
        ),
    )


def _coming_back(is_last: bool) -> dict[str, Any]:
    """The row that was opened last is where Back leaves the eye and the keyboard."""
    return {"data_focus": is_last, "data_in_view": is_last}


def _row(item: Item, *content: Child) -> Node:
    return h("li.saved-game", content, key=item.id, data_theme_of=item.game)


def _describe(item: Item, detail: str) -> Child:
    return (
        thumbnail(item.game),
        h("span.saved-words", h("b", h("bdi", _title(item))), h("small", h("bdi", detail))),
    )


def _title(item: Item) -> str:
    return title_of(item) if isinstance(item, Summary) else item.title or _("Untitled study")


def _spoken(app: App, game: Summary) -> str:
    return f"{title_of(game)}, {company_words(game)}, {day_words(app, game.updated)}"
