"""Which games and studies the library shows: a search and four filters, kept in the address."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from typing import NamedTuple

from flipside.core.language import _, pgettext
from flipside.manifests import MANIFESTS
from flipside.markup import Node, h
from flipside.ui.players.credit import is_finished, outcome
from flipside.ui.players.dailies import day_dealt
from flipside.ui.players.people import FRIEND, HUMAN, ONLINE
from flipside.ui.players.summary import Summary
from flipside.ui.screens.summaries import company_words, title_of
from flipside.ui.shell.app import App
from flipside.ui.shell.links import Link
from flipside.ui.storage.studies import StoredStudy
from flipside.ui.tables.parts import box_of

MOST_IN_A_PERIOD = 200
"""A period is shown whole, so a month with more is offered day by day too."""
MAX_SEARCH_LENGTH = 100


class LibraryQuery(NamedTuple):
    """By the names of its parameters in a link. An empty one lets everything through."""

    find: str = ""
    of: str = ""
    result: str = ""
    kind: str = ""
    month: str = ""
    """How an ISO date begins: a month, or a day."""

    @staticmethod
    def in_link(link: Link) -> "LibraryQuery":
        return LibraryQuery._make(link.get(name, "") for name in LibraryQuery._fields)

    @property
    def link(self) -> Link:
        return {name: value for name, value in self._asdict().items() if value}


class Finder:
    """Many games have the same people in them, so their words are worked out once."""

    def __init__(self, query: LibraryQuery) -> None:
        self._query, self._words = query, _plain(query.find).split()
        self._is_named: dict[object, bool] = {}

    def admits_game(self, game: Summary) -> bool:
        query = self._query
        return (
            query.of in ("", game.game)
            and (not query.month or day_of(game.updated).startswith(query.month))
            and (not query.kind or query.kind == _kind_of(game))
            and (
                not query.result
                or query.result == (outcome(game) if is_finished(game) else "playing")
            )
            and (not self._words or self._names(game))
        )

    def admits_study(self, study: StoredStudy) -> bool:
        query = self._query
        return (
            query.of in ("", study.game)
            and day_of(study.updated).startswith(query.month)
            and query.kind in ("", "study")
            and not query.result
            and self._are_in(study.title, box_of(study.game).title)
        )

    def _names(self, game: Summary) -> bool:
        table = game.game, game.seats, game.names, game.numbers, bool(day_dealt(game))
        if table not in self._is_named:
            self._is_named[table] = self._are_in(title_of(game), company_words(game), *game.names)
        return self._is_named[table]

    def _are_in(self, *texts: str) -> bool:
        text = _plain(" ".join(texts))
        return all(word in text for word in self._words)


def day_of(when: int) -> str:
    return date.fromtimestamp(when).isoformat()


def periods(app: App, times: Iterable[int]) -> dict[str, str]:
    """Latest first, each with its title."""
    days = Counter(map(day_of, times))
    months: Counter[str] = Counter()
    for day, count in days.items():
        months[day[:7]] += count
    titles = {}
    for day in sorted(days, reverse=True):
        if day[:7] not in titles:
            titles[day[:7]] = app.host.write_date(day, "month")
        if months[day[:7]] > MOST_IN_A_PERIOD:
            titles[day] = app.host.write_date(day, "day and year")
    return titles


def draw_search(
    query: LibraryQuery, months: dict[str, str], change: Callable[[str, str], None]
) -> Node:
    def select(name: str, label: str, titles: dict[str, str]) -> Node:
        chosen = getattr(query, name)
        options = [
            h("option", titles[each], value=each, selected=each == chosen) for each in titles
        ]
        picked = partial(change, name)
        return h(
            "select", options, classes=[chosen and "chosen"], aria_label=label, on_input=picked
        )

    results = {
        "": _("Any result"),
        "won": pgettext("a game's result", "Won"),
        "drawn": pgettext("a game's result", "Drawn"),
        "lost": pgettext("a game's result", "Lost"),
        "playing": _("In progress"),
    }
    kinds = {
        "": _("Any kind"),
        "computer": _("Computer"),
        "solo": _("Solo"),
        "daily": _("Daily deal"),
        "shared": _("Shared screen"),
        FRIEND: _("Friends by link"),
        ONLINE: _("People online"),
        "study": _("Studies"),
    }
    return h(
        "div.library-search",
        h(
            "input",
            type="text",
            enterkeyhint="search",
            value=query.find,
            maxlength=MAX_SEARCH_LENGTH,
            placeholder=_("Search by name"),
            aria_label=_("Search by name"),
            on_input=partial(change, "find"),
        ),
        select("of", _("Game"), {"": _("All games")} | {id: box_of(id).title for id in MANIFESTS}),
        select("result", _("Result"), results),
        select("kind", _("Kind"), kinds),
        select("month", _("Month"), {"": _("Any month")} | months),
        role="search",
    )


def _kind_of(game: Summary) -> str:
    if day_dealt(game):
        return "daily"
    for who in (ONLINE, FRIEND):
        if who in game.seats:
            return who
    if game.seats.count(HUMAN) > 1:
        return "shared"
    return "solo" if len(game.seats) == 1 else "computer"


def _plain(text: str) -> str:
    """So that "zoe" finds "Zoë"."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
