"""A day's deal and puzzles, the streak, and the calendar of other days."""

from datetime import date, timedelta
from functools import partial

from flipside.coach.daily import DEAL_GAME, PUZZLE_GAMES, daily_deal, daily_puzzle
from flipside.core.language import _, ngettext
from flipside.core.words import sentences
from flipside.manifests import MANIFESTS
from flipside.markup import Handler, Node, h
from flipside.ui.kit.reuse import Reused
from flipside.ui.kit.widgets import button, page_header
from flipside.ui.library.game import GameDetails
from flipside.ui.players.dailies import DEAL_IDS
from flipside.ui.players.marks import BRANCH, Mark
from flipside.ui.players.people import HUMAN
from flipside.ui.screens.calendar import draw_calendar, month_of
from flipside.ui.screens.day import Day, checked_day
from flipside.ui.screens.learning import draw_practice
from flipside.ui.screens.puzzles import link_to
from flipside.ui.screens.summaries import thumbnail
from flipside.ui.shell.app import App
from flipside.ui.shell.links import fragment_of
from flipside.ui.shell.screen import Screen
from flipside.ui.tables.parts import box_of


class DailyScreen(Screen):
    def __init__(self, app: App) -> None:
        self.app = app
        self._day = Day(app, checked_day(app, app.link.get("daily", "")))
        self._month = month_of(self._day.date)
        self._goals: Reused[str, dict[str, str]] = Reused(
            lambda day: {game: daily_puzzle(game, day).goal for game in PUZZLE_GAMES}
        )

    @property
    def title(self) -> str:
        return self._day.title

    def refresh(self) -> None:
        if not self._day.is_late and self._day.date != self.app.today:
            self._day, self._month = Day(self.app, self.app.today), month_of(self.app.today)

    def draw(self) -> Node:
        day, clubs = self._day, self.app.clubs
        turn_to = partial(setattr, self, "_month")
        return h(
            "main.page.narrow",
            page_header(self.title),
            h(
                "section.streak",
                h("h2", self.app.host.write_date(day.date, "weekday and day")),
                h("p", day.standing_words()),
            ),
            self._draw_yesterday() if day.is_today else None,
            self._draw_task(DEAL_GAME, self._deal_words(), self._play_deal),
            (
                self._draw_task(game, goal, partial(self._open_puzzle, game))
                for game, goal in self._goals(day.date).items()
            ),
            bool(day.results)
            and button(_("Share my day"), day.share, kind="primary", glyph="share"),
            clubs.draw_scores(day.date, (DEAL_GAME, *PUZZLE_GAMES)) if clubs else None,
            draw_calendar(self.app, self._month, day.date, turn_to),
            (draw_practice(self.app, game) for game in MANIFESTS),
        )

    def _draw_yesterday(self) -> Node | None:
        yesterday = date.fromisoformat(self._day.date) - timedelta(days=1)
        day = Day(self.app, yesterday.isoformat())
        if not day.can_still_count:
            return None
        link = fragment_of({"save": DEAL_IDS + day.date})
        return h("a.button", _("Finish yesterday’s deal: it still counts"), href=link)

    def _deal_words(self) -> str:
        if (deal := self._day.deal_in_play) and deal.move_count:
            return ngettext("{n} point so far", "{n} points so far", deal.scores[0])
        return _("A solo deal, the same for everyone")

    def _draw_task(self, game: str, task: str, start: Handler) -> Node:
        title, is_done = box_of(game).title, game in self._day.results
        words = self._result_words(game) if is_done else task
        label = _("Open {game}", game=title) if is_done else _("Play {game}", game=title)
        return h(
            "section.box.daily-task",
            thumbnail(game),
            h("div", h("h2", title), h("p.small", words, aria_live="polite")),
            button(
                _("Open") if is_done else _("Play"),
                start,
                kind="" if is_done else "primary",
                aria_label=label,
            ),
            data_theme_of=game,
        )

    def _result_words(self, game: str) -> str:
        day = self._day
        if game == DEAL_GAME:
            return sentences([day.score_words(), day.expert_words()])
        return _("Solved at the first try") if day.results[game] else _("Missed at the first try")

    def _open_puzzle(self, game: str) -> None:
        # The day may have changed since the button was drawn.
        day = self._day
        link = link_to(game, daily_puzzle(game, day.date).number)
        self.app.go({**link, **day.link} if day.is_late else link)

    def _play_deal(self) -> None:
        library, day = self.app.library, self._day
        save_id = DEAL_IDS + day.date
        if not library.has(save_id):
            deal = daily_deal(day.date)
            marks = [Mark(BRANCH)] * (library.has_seen(deal) or DEAL_GAME in day.results)
            daily = None if day.is_late else day.date
            save_id = library.create(deal, (HUMAN,), GameDetails(marks, daily=daily, id=save_id)).id
        self.app.go({"save": save_id})
