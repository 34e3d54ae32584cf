"""One date of the daily three: its results, the expert's score, the streak, and sharing them."""

from datetime import date

from flipside.coach.daily import DEAL_GAME, FIRST_MONTH, PUZZLE_GAMES, SHOWN_EXPERT_SCORES
from flipside.core.errors import Refusal
from flipside.core.language import _, ngettext
from flipside.core.words import sentences
from flipside.ui.dialogs.send import send
from flipside.ui.kit.widgets import Action
from flipside.ui.players import dailies
from flipside.ui.players.marks import HINT, UNDO, Mark
from flipside.ui.players.summary import Summary
from flipside.ui.shell.app import App
from flipside.ui.shell.links import Link
from flipside.ui.storage.days import TaskResult
from flipside.ui.tables.parts import box_of

SQUARES = 5
PUZZLE_SIGNS = {None: "⬜", 0: "❌", 1: "✅"}


def checked_day(app: App, given: str) -> str:
    """Today, unless a link gives an earlier date. Chat apps add other things to links."""
    try:
        day = max(date.fromisoformat(given), min(FIRST_MONTH, date.fromisoformat(app.today)))
    except ValueError:
        return app.today
    if day.isoformat() > app.today:
        when = app.host.write_date(day.isoformat(), "day and year")
        raise Refusal(_("That is not out yet. Come back on {date}.", date=when))
    return day.isoformat()


class Day:
    """A task is late unless it was begun on its day: now, or when `begun` says."""

    def __init__(self, app: App, day: str, begun: str = "") -> None:
        self._app, self._days, self.date = app, app.storage.days, day
        self.is_late = day not in (app.today, begun)
        self._has_asked = False

    @property
    def is_today(self) -> bool:
        return self.date == self._app.today

    @property
    def title(self) -> str:
        return _("Today’s three") if self.is_today else _("That day’s three")

    @property
    def link(self) -> Link:
        return {"daily": "" if self.is_today else self.date}

    @property
    def results(self) -> dict[str, int]:
        return {game: task.score for game, task in self._days.tasks(self.date).items()}

    def record(self, game: str, result: int) -> None:
        self.is_late |= dailies.is_overdue(self.date, self._app.today)
        now = int(self._app.host.now())
        self._days.record(self.date, game, TaskResult(self.is_late, now, result))

    def expert_score(self) -> int | None:
        """None until the deal is finished and the expert has played it. Once shown, it is kept."""
        kept = self._days.expert_score(self.date)
        score = SHOWN_EXPERT_SCORES.get(self.date) if kept is None else kept
        if DEAL_GAME not in self.results:
            return None
        if score is None and not self._has_asked:
            self._has_asked = True
            self._app.thinker.ask(DEAL_GAME, "daily-par", self._keep_expert_score, day=self.date)
        return score

    def expert_words(self) -> str:
        score = self.expert_score()
        return (
            _("Expert is playing…") if score is None else _("Expert scored {score}.", score=score)
        )

    def score_words(self) -> str:
        score = self.results[DEAL_GAME]
        if self._had_help:
            return ngettext("{n} point, with help.", "{n} points, with help.", score)
        return ngettext("{n} point.", "{n} points.", score)

    @property
    def deal_in_play(self) -> Summary | None:
        save = self._app.library.find(dailies.DEAL_IDS + self.date)
        is_in_play = save and not save.deleted and save.summary.mover is not None
        return save.summary if save and is_in_play else None

    @property
    def can_still_count(self) -> bool:
        """Whether midnight interrupted its deal, and there is time to finish it."""
        if self.is_today or dailies.is_overdue(self.date, self._app.today):
            return False
        return (deal := self.deal_in_play) is not None and deal.daily == self.date

    def standing_words(self) -> str:
        if self.can_still_count and not self._days.was_on_time(self.date):
            return _("You began this deal on its day. Finish it today, and it counts.")
        if self.is_late and not self._days.was_on_time(self.date):
            return _("A missed day does not count for the streak.")
        days = self._days.streak(self._app.today)
        if not days:
            return _("Finish one to start a streak.")
        return ngettext("Your streak is {n} day.", "Your streak is {n} days.", days)

    def remarks(self) -> list[str]:
        """What to say at the end of its deal."""
        return [sentences([self.expert_words(), self.standing_words()])]

    def next_steps(self) -> list[Action]:
        """What to offer at the end of its deal."""
        onward = Action("daily", self.title, lambda: self._app.go(self.link))
        share = Action("share", _("Share"), self.share)
        return [share, onward] if len(self.results) > len(PUZZLE_GAMES) else [onward, share]

    def share(self) -> None:
        send(self._app, self.picture(), self._app.address_of(self.link))

    def picture(self) -> str:
        """It tells how each task went, and nothing of any card or move."""
        signs = {game: PUZZLE_SIGNS.get(self.results.get(game), "⬜") for game in PUZZLE_GAMES}
        days = self._days.streak(self.date) if self._days.was_on_time(self.date) else 0
        lines = [
            f"Flipside {self.date}",
            self._deal_picture(),
            *(f"{sign} {box_of(game).title}" for game, sign in signs.items()),
            "🔥 " + ngettext("Streak: {n} day", "Streak: {n} days", days) if days else "",
        ]
        return "\n".join(filter(None, lines))

    def _deal_picture(self) -> str:
        """The squares are all filled only by matching the expert."""
        title, score = box_of(DEAL_GAME).title, self.results.get(DEAL_GAME)
        if score is None:
            return f"⬜ {title}"
        expert, helped = self.expert_score(), " 💡" * self._had_help
        if not expert:
            return f"🟦 {title} {score}{helped}"
        filled = max(0, min(SQUARES, SQUARES * score // expert))
        bar = "🟦" * filled + "⬜" * (SQUARES - filled) + "⭐" * (score > expert)
        return f"{bar} {title} {score}/{expert}{helped}"

    def _keep_expert_score(self, score: int) -> None:
        self._days.keep_expert_score(self.date, score, self._app.host.now())

    @property
    def _had_help(self) -> bool:
        """The first release noted help in the deal's save alone, with a mark that names no seat."""
        save = self._app.library.find(dailies.DEAL_IDS + self.date)
        is_in_save = save is not None and bool(save.summary.marks & {Mark(HINT), Mark(UNDO)})
        return is_in_save or self._days.tasks(self.date).get(DEAL_GAME, TaskResult()).had_help


def day_of_deal(app: App, game: Summary) -> Day | None:
    """If the game is a daily deal of this device's owner."""
    day = dailies.day_dealt(game)
    return Day(app, day) if day and app.embed is None else None
