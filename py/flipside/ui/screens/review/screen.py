"""A replay and, once its game is over, the coach's review of one seat at a time."""

from functools import partial

from flipside.coach.comparison import Comparison
from flipside.coach.review import Review, Verdict
from flipside.core.language import _
from flipside.core.link import encode
from flipside.core.match import Match
from flipside.markup import Child, Node, h
from flipside.ui.kit.chart import chart, line
from flipside.ui.kit.widgets import Action, button, icon_button
from flipside.ui.library.game import SavedGame
from flipside.ui.play.frame import Frame, draw_frame, draw_handover
from flipside.ui.play.spoilers import check_saved
from flipside.ui.play.stage import Stage
from flipside.ui.play.status import status_words
from flipside.ui.players.people import lone_seat
from flipside.ui.screens.learning import course_link, draw_practice
from flipside.ui.screens.restart import start_again
from flipside.ui.screens.review.analysis import Analysis
from flipside.ui.screens.review.findings import (
    draw_comparison,
    draw_findings,
    draw_graph,
    fall,
    worth,
)
from flipside.ui.screens.review.habit import note_review_read
from flipside.ui.screens.review.replay import Replay
from flipside.ui.shell.app import App
from flipside.ui.shell.dialog import Notice
from flipside.ui.shell.links import Link
from flipside.ui.shell.screen import Screen


def open_saved(app: App, id: str) -> Screen:
    saved = app.library.open(id)
    if saved.has_stand_ins:
        # A copy would be dealt on, and show a card that nobody has turned.
        return ReviewScreen(app, saved.match, saved)
    check_saved(app.library, saved)
    return ReviewScreen(app, saved.match.until(len(saved.match.history)), saved)


class ReviewScreen(Screen):
    def __init__(self, app: App, match: Match, saved: SavedGame | None) -> None:
        self._app, self._match, self._saved, self.game = app, match, saved, match.game.id
        self._replay = Replay(app, match, saved)
        self._sight = self._replay.sight
        self._analyses: dict[int, Analysis] = {}

    @property
    def stage(self) -> Stage:
        return self._replay.stage

    @property
    def title(self) -> str:
        return self._match.game.title

    def opened(self) -> None:
        self._review_seat_on_show()

    def _watch_as(self, seat: int) -> None:
        self._replay.go_to(self._replay.at)
        self._sight.watch(seat)
        self._review_seat_on_show()

    def _review_seat_on_show(self) -> None:
        for analysis in self._analyses.values():
            analysis.stop()
        if self._sight.may_review and (seat := self._sight.seat) is not None:
            if seat not in self._analyses:
                self._analyses[seat] = Analysis(
                    self._app, self._match, seat, partial(self._keep_mistakes, seat)
                )
            # A reader of someone's post has not asked for the work of a review.
            if self._app.embed is None:
                note_review_read(self._app.storage)
                self._analyses[seat].start()

    def _keep_mistakes(self, seat: int, review: Review) -> None:
        if self._saved and self._app.embed is None and seat == lone_seat(self._saved.seats):
            for step in review.turning_points():
                moves = self._match.history[step].step, review.verdicts[step].best
                self._app.storage.practice.add(self._match.until(step), *moves)
            self._keep_lapses(self._saved, self._analyses[seat])

    def _keep_lapses(self, saved: SavedGame, analysis: Analysis) -> None:
        """A solo game is left out, since its costs are not chances."""
        lapses, game = self._app.storage.lapses, self._match.game.id
        if self._match.is_over and self._match.players > 1 and not lapses.has(game, saved.identity):
            analysis.tally_ideas(partial(lapses.add, game, saved.identity, saved.updated))

    def _chapter(self, comparison: Comparison | None) -> Link | None:
        if comparison and comparison.idea and self._app.embed is None:
            return course_link(self._match.game.id, comparison.idea)
        return None

    @property
    def _analysis(self) -> Analysis | None:
        return None if self._sight.seat is None else self._analyses.get(self._sight.seat)

    @property
    def _verdict(self) -> Verdict | None:
        """On the decision that is about to be made."""
        if self._analysis is None or not self._replay.main_stage.playback.is_at_rest:
            return None
        return self._analysis.review.verdicts.get(self._replay.step)

    @property
    def _comparison(self) -> Comparison | None:
        """If the decision that is about to be made is a mistake."""
        verdict, analysis = self._verdict, self._analysis
        if not (verdict and analysis and analysis.review.is_mistake(verdict)):
            return None
        return analysis.comparison_at(self._replay.step)

    # Drawing

    def draw(self) -> Node:
        comparison, saved = self._comparison, self._saved
        self._replay.main_stage.suggestion = comparison and comparison.better.line[0]
        back = saved and partial(self._app.go, {"save": saved.id}, replace=True)
        frame = Frame(
            self.title,
            lambda: {"record": encode(self._match), "view": "replay"},
            self._menu,
            status=self._status(),
            note=self._note(),
            tools=icon_button("play", _("Back to the game"), back) if back else None,
            panel=None if self._sight.seat is None else self._draw_panel(comparison),
            cover=draw_handover(self.stage, self.stage.hand_over),
            layout="has-comparison" if comparison else "",
        )
        return draw_frame(self.stage, frame)

    def _status(self) -> str:
        if not (verdict := self._verdict) or not self._analysis:
            return ""
        review = self._analysis.review
        if self._replay.line:
            return self._replay.line.name
        if review.is_mistake(verdict):
            return _("A mistake")
        value = worth(review, verdict.best_value)
        outlook = (
            _("{score} expected", score=value)
            if review.is_solo
            else _("{chance} to win", chance=value)
        )
        return f"{status_words(self.stage, self.stage.scene())} · {outlook}"

    def _note(self) -> str:
        verdict, analysis = self._verdict, self._analysis
        if verdict and analysis and analysis.review.is_mistake(verdict) and not self._replay.line:
            return fall(analysis.review, verdict)
        return ""

    def _menu(self) -> list[Action]:
        names = self._replay.names()
        actions = [
            Action(
                "people",
                _("Watch from your seat")
                if seat == names.reader
                else _("Watch as {name}", name=names[seat]),
                partial(self._watch_as, seat),
            )
            for seat in self._sight.allowed_seats
            if seat != self._sight.seat
        ]
        if self._app.embed is None and self._sight.may_review:
            actions.append(Action("gauge", _("Analyse"), self._replay.analyse))
        if self._app.embed is None:
            actions.append(Action("embed", _("Embed"), self._replay.embed))
        elif self._saved:
            actions.append(start_again(self._app))
        return actions

    def _draw_panel(self, comparison: Comparison | None) -> Node:
        replay, analysis = self._replay, self._analysis
        play_label = _("Try again") if comparison else _("Play on")
        return h(
            "section.review",
            comparison
            and draw_comparison(
                comparison, replay.line, replay.show_line, self._chapter(comparison)
            ),
            self._draw_timeline(),
            h(
                "div.review-controls",
                icon_button("back", _("Previous move"), replay.back if replay.at else None),
                icon_button(
                    "next", _("Next move"), replay.forward if replay.at < replay.last else None
                ),
                self._analysis_button(analysis) if analysis else None,
                replay.can_play_on and button(play_label, replay.ask_to_play_on, key="play"),
            ),
            self._draw_findings(analysis) if analysis and analysis.is_done else None,
            aria_label=_("Replay"),
            data_review=analysis is not None and analysis.is_worded,
        )

    def _draw_timeline(self) -> Node:
        at, last, analysis = self._replay.at, self._replay.last, self._analysis
        along = at / max(1, last)
        label = (
            _("Move {number} of {last}", number=at + 1, last=last) if at < last else _("The end")
        )
        if analysis and analysis.is_running:
            # A count, since a percentage or a bar would pass for a chance of winning.
            done, total = len(analysis.review.verdicts), len(analysis.review.decisions)
            label += " · " + _("Reviewed {done} of {total} moves…", done=done, total=total)
        elif analysis:
            label += " · " + (
                _("Expected score") if analysis.review.is_solo else _("Winning chances")
            )
        return h(
            "div.timeline",
            chart(
                label,
                draw_graph(analysis.review, self._replay.stops) if analysis else None,
                line([(along, -1), (along, 2)], "cursor"),
            ),
            h("small", label, aria_hidden=True),
            # An unseen slider over the graph serves taps, drags, arrow keys and screen readers.
            h(
                "input",
                type="range",
                max=last,
                value=at,
                aria_label=_("Move"),
                aria_valuetext=f"{label}. {self._status()} {self._note()}",
                on_input=lambda stop: self._replay.go_to(int(stop)),
            ),
        )

    def _analysis_button(self, analysis: Analysis) -> Node:
        if analysis.is_running:
            return button(_("Stop"), analysis.stop)
        if not analysis.is_done:
            return button(_("Review"), analysis.start, kind="primary")
        notice = Notice(_("Review"), partial(self._draw_findings, analysis))
        show = partial(self._app.open_dialog, notice)
        return button(_("Findings"), show, kind="primary", data_findings=True)

    def _draw_findings(self, analysis: Analysis) -> Child:
        return draw_findings(
            analysis,
            self._replay.stops,
            self._replay.go_to,
            self._chapter,
            draw_practice(self._app, self._match.game.id),
        )
