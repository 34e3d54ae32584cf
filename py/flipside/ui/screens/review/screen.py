"""Steps through a game. A finished one is also reviewed, for one seat at a time."""

from functools import partial

from flipside.coach.comparison import Comparison, Side
from flipside.coach.review import Review, Verdict
from flipside.core.contract import CHANCE
from flipside.core.language import _
from flipside.core.link import encode
from flipside.core.match import Match
from flipside.core.words import Names
from flipside.ui.dialogs.confirm import confirm
from flipside.ui.kit.chart import chart, line
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.kit.widgets import Action, button, icon_button
from flipside.ui.play.frame import Frame, draw_frame, draw_handover
from flipside.ui.play.sight import Sight, check_saved
from flipside.ui.play.stage import Stage
from flipside.ui.play.status import status_words
from flipside.ui.saves.game import SavedGame
from flipside.ui.saves.marks import BRANCH, Mark
from flipside.ui.saves.people import HUMAN, STAND_IN, is_computer, lone_seat, names_of
from flipside.ui.saves.practice import Practice
from flipside.ui.screens.lines import with_line
from flipside.ui.screens.puzzles import draw_practice
from flipside.ui.screens.restart import start_again
from flipside.ui.screens.review.analysis import Analysis
from flipside.ui.screens.review.findings import (
    draw_comparison,
    draw_findings,
    draw_graph,
    fall,
    worth,
)
from flipside.ui.shell.app import App
from flipside.ui.shell.dialog import Notice
from flipside.ui.shell.screen import Screen


def open_saved(app: App, id: str) -> Screen:
    saved = app.library.open(id)
    check_saved(app.library, saved)
    return ReviewScreen(app, saved.match.until(len(saved.match.history)), saved)


class ReviewScreen(Screen):
    def __init__(self, app: App, match: Match, saved: SavedGame | None) -> None:
        self._app, self._match, self._saved, self.game = app, match, saved, match.game.id
        self._sight = Sight(match, saved.seats if saved else (HUMAN,) * match.players)
        self._analyses: dict[int, Analysis] = {}
        self._stops = [step for step, played in enumerate(match.history) if played.mover != CHANCE]
        self._stops.append(len(match.history))
        self._at = 0
        self._line: Side | None = None
        """What is on the table in place of the game."""
        self.stage = self._replay = Stage(app, self._sight, self._names)
        self.stage.playback.jump(self._stops[0])

    @property
    def title(self) -> str:
        return self._match.game.title

    def opened(self) -> None:
        self._review_seat_on_show()

    def _names(self) -> Names:
        match = self._match
        return (
            self._saved.names
            if self._saved
            else names_of(match.game.id, self._sight.seats, match.names)
        )

    def _watch_as(self, seat: int) -> None:
        self._go_to(self._at)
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
                self._analyses[seat].start()

    def _keep_mistakes(self, seat: int, review: Review) -> None:
        if self._saved and self._app.embed is None and seat == lone_seat(self._saved.seats):
            for step in review.turning_points():
                moves = self._match.history[step].step, review.verdicts[step].best
                Practice(self._app.storage).add(self._match.until(step), *moves)

    @property
    def _analysis(self) -> Analysis | None:
        return None if self._sight.seat is None else self._analyses.get(self._sight.seat)

    @property
    def _verdict(self) -> Verdict | None:
        """On the decision that is about to be made."""
        if self._analysis is None or not self._replay.playback.is_at_rest:
            return None
        return self._analysis.review.verdicts.get(self._stops[self._at])

    @property
    def _comparison(self) -> Comparison | None:
        """If the decision that is about to be made is a mistake."""
        verdict, analysis = self._verdict, self._analysis
        if not (verdict and analysis and analysis.review.is_mistake(verdict)):
            return None
        return analysis.comparison_at(self._stops[self._at])

    # Moving about

    def _go_to(self, stop: int) -> None:
        if self._app.dialog:
            self._app.close_dialog()
        self.stage.playback.jump()
        self._at, self._line, self.stage = stop, None, self._replay
        self.stage.table.cancel()
        self.stage.playback.jump(self._stops[stop])

    def _forward(self) -> None:
        if self._at < len(self._stops) - 1:
            self._go_to(self._at)
            self._at += 1
            self.stage.playback.run(self._stops[self._at])

    def _back(self) -> None:
        self._go_to(max(0, self._at - 1))

    def _show_line(self, side: Side) -> None:
        step = self._stops[self._at]
        sight = Sight(
            with_line(self._match.until(step), side.line), self._sight.seats, is_open=True
        )
        sight.watch(self._sight.seat or 0)
        self.stage.playback.jump(step)
        self._line, self.stage = side, Stage(self._app, sight, self._names)
        self.stage.playback.jump(step)
        self.stage.playback.run()

    def _ask_to_play_on(self) -> None:
        if self._saved and self._sight.copies == "marked":
            consequence = _("A copy shows what may come, so your own game then sets no record.")
            action = Action("play", _("Play a copy"), self._play_on)
            confirm(self._app, _("Play on from here?"), consequence, action)
        else:
            self._play_on()

    def _play_on(self) -> None:
        self._mark_original()
        own = self._sight.seat
        seats = tuple(
            HUMAN if seat == own else who if is_computer(who) else STAND_IN
            for seat, who in enumerate(self._sight.seats)
        )
        match = self._match.until(self._stops[self._at])
        match.resigned = ()
        match.deal()
        match.names = tuple(n if seat == own else "" for seat, n in enumerate(match.names))
        self._app.go({"save": self._app.library.create(match, seats, marks=[Mark(BRANCH)]).id})

    def _mark_original(self) -> None:
        if self._saved:
            self._app.library.mark_look_ahead(self._saved)

    def _analyse(self) -> None:
        match = self._match
        self._app.go({"analyse": match.game.id, "record": encode(match), "move": str(self._at)})

    def _embed(self) -> None:
        from flipside.ui.dialogs.embed import EmbedDialog

        steps = self._stops[self._at]
        self._app.open_dialog(
            EmbedDialog(self._app, self._sight, steps=steps, on_copy=self._mark_original)
        )

    # Drawing

    def draw(self) -> Node:
        comparison, saved = self._comparison, self._saved
        self._replay.suggestion = comparison and comparison.better.line[0]
        back = saved and partial(self._app.go, {"save": saved.id}, replace=True)
        frame = Frame(
            self.title,
            lambda: {"record": encode(self._match), "view": "replay"},
            self._menu,
            status=self._status(),
            note=self._note(),
            tools=icon_button("play", _("Back to the game"), back) if back else None,
            panel=None if self._sight.seat is None else self._draw_panel(comparison),
            cover=draw_handover(self.stage, self._sight.hand_over),
            layout="has-comparison" if comparison else "",
        )
        return draw_frame(self.stage, frame)

    def _status(self) -> str:
        if not (verdict := self._verdict) or not self._analysis:
            return ""
        review = self._analysis.review
        if self._line:
            return self._line.name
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
        if verdict and analysis and analysis.review.is_mistake(verdict) and not self._line:
            return fall(analysis.review, verdict)
        return ""

    def _menu(self) -> list[Action]:
        names = self._names()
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
            actions.append(Action("gauge", _("Analyse"), self._analyse))
        if self._app.embed is None:
            actions.append(Action("embed", _("Embed"), self._embed))
        elif self._saved:
            actions.append(start_again(self._app))
        return actions

    def _draw_panel(self, comparison: Comparison | None) -> Node:
        at, last, analysis = self._at, len(self._stops) - 1, self._analysis
        can_play_on = at < last or not self._match.is_over
        can_play_on &= not self._saved or self._sight.copies != "closed"
        play_label = _("Try again") if comparison else _("Play on")
        return h(
            "section.review",
            comparison and draw_comparison(comparison, self._line, self._show_line),
            self._draw_timeline(),
            h(
                "div.review-controls",
                icon_button("back", _("Previous move"), self._back if at else None),
                icon_button("next", _("Next move"), self._forward if at < last else None),
                self._analysis_button(analysis) if analysis else None,
                can_play_on and button(play_label, self._ask_to_play_on, key="play"),
            ),
            self._draw_findings(analysis) if analysis and analysis.is_done else None,
            aria_label=_("Replay"),
        )

    def _draw_timeline(self) -> Node:
        at, last, analysis = self._at, len(self._stops) - 1, self._analysis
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
                draw_graph(analysis.review, self._stops) if analysis else None,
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
                on_input=lambda stop: self._go_to(int(stop)),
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
            analysis, self._stops, self._go_to, draw_practice(self._app, self._match.game.id)
        )
