"""Today's deal and puzzles, the streak, and a result to share."""

from __future__ import annotations

from datetime import date, timedelta
from functools import partial

from flipside.coach.daily import DEAL_GAME, PUZZLE_GAMES, daily_deal, daily_puzzle, streak
from flipside.core.language import _, ngettext
from flipside.core.words import sentences
from flipside.manifests import MANIFESTS
from flipside.ui.dialogs.send import send
from flipside.ui.kit.icons import icon
from flipside.ui.kit.markup import Handler, Node, h
from flipside.ui.kit.widgets import button, page_header
from flipside.ui.saves.library import CannotOpen
from flipside.ui.saves.marks import BRANCH, Mark
from flipside.ui.saves.people import HUMAN
from flipside.ui.saves.preferences import load_progress
from flipside.ui.screens.puzzle import link_to
from flipside.ui.screens.summaries import thumbnail
from flipside.ui.shell.app import App
from flipside.ui.shell.screen import Screen

WEEK = 7


class DailyScreen(Screen):
    def __init__(self, app: App) -> None:
        self.app = app
        self._pars: dict[str, int | None] = {}

    @property
    def title(self) -> str:
        return _("Today’s three")

    @property
    def _day(self) -> str:
        return self.app.today

    @property
    def _save_id(self) -> str:
        return f"daily-{self._day}"

    def opened(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        self._played = load_progress(self.app.storage).daily
        self._results = self._played.get(self._day, {})
        if DEAL_GAME in self._results and self._day not in self._pars:
            self._pars[self._day] = None
            done = partial(self._pars.__setitem__, self._day)
            self.app.thinker.ask(DEAL_GAME, "daily-par", done, day=self._day)

    def draw(self) -> Node:
        today = date.fromisoformat(self._day)
        days = streak(self._played, self._day)
        return h(
            "main.page.narrow",
            page_header(self.title),
            h(
                "section.box.streak",
                h("h2", self.app.host.write_date(self._day, "weekday and day")),
                h(
                    "p",
                    ngettext("A streak of {n} day", "A streak of {n} days", days)
                    if days
                    else _("Finish one to start a streak"),
                ),
                h("ol", (self._draw_day(today - timedelta(days=n)) for n in reversed(range(WEEK)))),
            ),
            self._draw_task(DEAL_GAME, _("A solo deal, the same for everyone"), self._play_deal),
            (self._draw_puzzle(game) for game in PUZZLE_GAMES),
            bool(self._results)
            and button(_("Share my day"), self._share, kind="primary", glyph="share"),
        )

    def _draw_day(self, day: date) -> Node:
        played = day.isoformat() in self._played
        return h(
            "li",
            h("span.streak-mark", played and icon("check")),
            self.app.host.write_date(day.isoformat(), "weekday"),
            h("span.unseen", " ", _("Played") if played else _("Not played")),
            classes=[played and "played"],
        )

    def _draw_puzzle(self, game: str) -> Node:
        puzzle = daily_puzzle(game, self._day)
        return self._draw_task(game, puzzle.goal, partial(self._open_puzzle, game))

    def _open_puzzle(self, game: str) -> None:
        # The day may have changed since the button was drawn.
        self.app.go(link_to(game, daily_puzzle(game, self._day).number))

    def _draw_task(self, game: str, task: str, start: Handler) -> Node:
        box, is_done = MANIFESTS[game].box(), game in self._results
        words = self._result_words(game) if is_done else task
        return h(
            "section.box.daily-task",
            thumbnail(game),
            h("div", h("h2", box.title), h("p.small", words, aria_live="polite")),
            button(
                _("Open") if is_done else _("Play"),
                start,
                kind="" if is_done else "primary",
                aria_label=_("Open {game}", game=box.title)
                if is_done
                else _("Play {game}", game=box.title),
            ),
            data_theme_of=game,
        )

    def _result_words(self, game: str) -> str:
        result = self._results[game]
        if game != DEAL_GAME:
            return _("Solved at the first try") if result else _("Missed at the first try")
        par = self._pars.get(self._day)
        score = ngettext("{n} point.", "{n} points.", result)
        if self._had_help():
            score = ngettext("{n} point, with help.", "{n} points, with help.", result)
        return sentences([score, "" if par is None else _("Expert scored {score}.", score=par)])

    def _had_help(self) -> bool:
        try:
            return bool(self.app.library.open(self._save_id).marks)
        except CannotOpen:
            return False

    def _play_deal(self) -> None:
        library, save_id = self.app.library, self._save_id
        if not library.has(save_id):
            deal = daily_deal(self._day)
            marks = [Mark(BRANCH)] * library.has_seen(deal)
            save_id = library.create(deal, (HUMAN,), marks=marks, daily=self._day, id=save_id).id
        self.app.go({"save": save_id})

    def _share(self) -> None:
        games = [game for game in (DEAL_GAME, *PUZZLE_GAMES) if game in self._results]
        lines = [
            f"Flipside {self._day}",
            *(f"{MANIFESTS[game].box().title}: {self._result_words(game)}" for game in games),
            ngettext("Streak: {n} day", "Streak: {n} days", streak(self._played, self._day)),
        ]
        send(self.app, "\n".join(lines), f"{self.app.host.address}#daily")
