"""Today's deal and puzzles, the streak, and a result to share."""

from __future__ import annotations

from datetime import date, timedelta
from functools import partial
from typing import TYPE_CHECKING

from flipside.coach.daily import DEAL_GAME, PUZZLE_GAMES, daily_deal, daily_puzzle, streak
from flipside.core.words import counted
from flipside.manifests import MANIFESTS
from flipside.ui.dialogs.send import send
from flipside.ui.kit.icons import icon
from flipside.ui.kit.markup import Handler, Node, h
from flipside.ui.kit.widgets import button, page_header
from flipside.ui.library.summaries import thumbnail
from flipside.ui.saves.library import CannotOpen
from flipside.ui.saves.preferences import load_progress
from flipside.ui.saves.save import HUMAN
from flipside.ui.screens.puzzle import link_to
from flipside.ui.shell.screen import Screen

if TYPE_CHECKING:
    from flipside.ui.shell.app import App
    from flipside.ui.shell.route import Link

WEEK = 7


def open_daily(app: App, _link: Link) -> DailyScreen:
    return DailyScreen(app)


class DailyScreen(Screen):
    title = "Today’s three"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._day = app.host.today()
        self._save_id = f"daily-{self._day}"
        self._par: int | None = None
        self._has_asked = False

    def opened(self) -> None:
        self.storage_changed()

    def storage_changed(self) -> None:
        self._played = load_progress(self.app.host.store).daily
        self._results = self._played.get(self._day, {})
        if DEAL_GAME in self._results and not self._has_asked:
            self._has_asked = True
            done = partial(setattr, self, "_par")
            self.app.thinker.ask(DEAL_GAME, "daily-par", done, day=self._day)

    def draw(self) -> Node:
        today = date.fromisoformat(self._day)
        days = streak(self._played, self._day)
        return h(
            "main.page.narrow",
            page_header(self.title),
            h(
                "section.box.streak",
                h("h2", f"{today:%A} {today.day} {today:%B}"),
                h(
                    "p",
                    f"A streak of {counted(days, 'day')}"
                    if days
                    else "Finish one to start a streak",
                ),
                h("ol", (self._draw_day(today - timedelta(days=n)) for n in reversed(range(WEEK)))),
            ),
            self._draw_task(DEAL_GAME, "A solo deal, the same for everyone", self._play_deal),
            (self._draw_puzzle(game) for game in PUZZLE_GAMES),
            bool(self._results)
            and button("Share my day", self._share, kind="primary", glyph="share"),
        )

    def _draw_day(self, day: date) -> Node:
        played = day.isoformat() in self._played
        return h(
            "li",
            h("span.streak-mark", played and icon("check")),
            f"{day:%a}",
            h("span.unseen", ": played" if played else ": not played"),
            classes=[played and "played"],
        )

    def _draw_puzzle(self, game: str) -> Node:
        puzzle = daily_puzzle(game, self._day)
        return self._draw_task(
            game, puzzle.goal, partial(self.app.go, link_to(game, puzzle.number))
        )

    def _draw_task(self, game: str, task: str, start: Handler) -> Node:
        box, is_done = MANIFESTS[game].box(), game in self._results
        words = self._result_words(game) if is_done else task
        return h(
            "section.box.daily-task",
            thumbnail(game),
            h("div", h("h2", box.title), h("p.small", words, aria_live="polite")),
            button(
                ("Open" if is_done else "Play", h("span.unseen", f" {box.title}")),
                start,
                kind="" if is_done else "primary",
            ),
            data_theme_of=game,
        )

    def _result_words(self, game: str) -> str:
        result = self._results[game]
        if game != DEAL_GAME:
            return "Solved at the first try" if result else "Missed at the first try"
        par = "" if self._par is None else f". Expert scored {self._par}"
        return f"{counted(result, 'point')}{', with help' * self._had_help()}{par}"

    def _had_help(self) -> bool:
        try:
            return bool(self.app.library.open(self._save_id).marks)
        except CannotOpen:
            return False

    def _play_deal(self) -> None:
        library, save_id = self.app.library, self._save_id
        if not library.has(save_id):
            save_id = library.create(
                daily_deal(self._day), (HUMAN,), daily=self._day, id=save_id
            ).id
        self.app.go({"save": save_id})

    def _share(self) -> None:
        games = [game for game in (DEAL_GAME, *PUZZLE_GAMES) if game in self._results]
        lines = [
            f"Flipside {self._day}",
            *(f"{MANIFESTS[game].box().title}: {self._result_words(game)}" for game in games),
            f"Streak: {counted(streak(self._played, self._day), 'day')}",
        ]
        send(self.app, "\n".join(lines), f"{self.app.host.address}#daily")
