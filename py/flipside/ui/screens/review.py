"""Steps through a game. A finished one is also reviewed, for one seat at a time."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from flipside.core.contract import CHANCE
from flipside.core.words import whom, whose
from flipside.ui.dialogs.menu import MenuItem
from flipside.ui.kit.chart import chart, line
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.kit.widgets import button, icon_button
from flipside.ui.play.analysis import Analysis
from flipside.ui.play.findings import draw_findings, draw_graph, verdict_words, worth
from flipside.ui.play.seats import humans, is_computer, names_of
from flipside.ui.play.table_screen import TableScreen
from flipside.ui.saves.save import HUMAN
from flipside.ui.shell.dialog import Notice

if TYPE_CHECKING:
    from flipside.coach.review import Verdict
    from flipside.core.match import Match
    from flipside.ui.saves.game import SavedGame
    from flipside.ui.shell.app import App
    from flipside.ui.shell.route import Link
    from flipside.ui.tables.contract import Scene

STAND_IN = "strong"
"""The level that takes over another person's seat when a game is played on."""


def open_saved(app: App, link: Link) -> ReviewScreen:
    saved = app.library.open(link["review"])
    return ReviewScreen(app, saved.match.until(len(saved.match.history)), saved)


class ReviewScreen(TableScreen):
    def __init__(self, app: App, match: Match, saved: SavedGame | None) -> None:
        self._saved = saved
        self._seats = saved.seats if saved else (HUMAN,) * match.players
        self._is_over = match.state.mover is None
        self._analyses: dict[int, Analysis] = {}
        self._stops = [step for step, played in enumerate(match.history) if played.mover != CHANCE]
        self._stops.append(len(match.history))
        self._at = 0
        own = humans(self._seats) or [0]
        # A hand that is still in play shows only to its owner, and only when asked for.
        has_secrets = match.game.has_secret_hands and not self._is_over
        self._open_seats = own if has_secrets else list(range(match.players))
        seat = None if has_secrets and len(own) > 1 else own[0]
        super().__init__(
            app, match, names_of(self._seats, match.names, match.game.seat_names), seat
        )
        self._go_to(0)

    def opened(self) -> None:
        if self.playback.seat is not None:
            self._watch_from(self.playback.seat)

    def _watch_from(self, seat: int) -> None:
        self.playback.seat = seat
        for analysis in self._analyses.values():
            analysis.stop()
        if self._is_over:
            if seat not in self._analyses:
                self._analyses[seat] = Analysis(self.app, self.match, seat)
            # A reader of someone's post has not asked for the work of a review.
            if self.app.embed is None:
                self._analyses[seat].start()

    @property
    def _analysis(self) -> Analysis | None:
        return None if self.playback.seat is None else self._analyses.get(self.playback.seat)

    @property
    def _verdict(self) -> Verdict | None:
        """On the decision that is about to be made."""
        if self._analysis is None or not self.playback.is_at_rest:
            return None
        return self._analysis.review.verdicts.get(self._stops[self._at])

    # Moving about

    def takes_move(self) -> bool:
        return False

    def make_move(self, move: str) -> None:
        raise AssertionError("A replay takes no moves.")

    def _go_to(self, stop: int) -> None:
        self.app.close_dialog()
        self._at = stop
        self.table.cancel()
        self.playback.jump(self._stops[stop])

    def _forward(self) -> None:
        if self._at < len(self._stops) - 1:
            self._go_to(self._at)
            self._at += 1
            self.playback.run(self._stops[self._at])

    def _back(self) -> None:
        self._go_to(max(0, self._at - 1))

    def _play_on(self) -> None:
        if self._saved and self.match.game.has_chance and not self._is_over:
            # The copy has the same deal, so it shows the cards that the original has yet to draw.
            self.app.library.refresh(self._saved)
            self._saved.marks.add("hint")
            self.app.library.save(self._saved)
        own = self.playback.seat
        seats = tuple(
            HUMAN if index == own else seat if is_computer(seat) else STAND_IN
            for index, seat in enumerate(self._seats)
        )
        match = self.match.until(self._stops[self._at])
        match.names = tuple(n if i == own else "" for i, n in enumerate(match.names))
        self.app.go({"save": self.app.library.create(match, seats, marks=["branch"]).id})

    def _back_to_game(self) -> None:
        if self._saved:
            self.app.go({"save": self._saved.id}, replace=True)

    # Drawing

    def tools(self) -> Child:
        return icon_button("play", "Back to the game", self._back_to_game) if self._saved else None

    def scene(self) -> Scene[Any] | None:
        verdict = self._verdict
        self.suggestion = verdict.best if verdict and self.note() else None
        return super().scene()

    def status(self, scene: Scene[Any] | None) -> str:
        words = super().status(scene)
        if (verdict := self._verdict) and self._analysis:
            review = self._analysis.review
            kind = "expected" if review.is_solo else "to win"
            return f"{words} · {worth(review, verdict.best_value)} {kind}"
        return words

    def note(self) -> str:
        verdict, analysis = self._verdict, self._analysis
        return verdict_words(analysis.review, verdict) if verdict and analysis else ""

    def menu_items(self) -> Sequence[MenuItem]:
        items = [
            MenuItem(
                "people", f"Watch as {whom(self.names[seat])}", partial(self._watch_from, seat)
            )
            for seat in self._open_seats
            if seat != self.playback.seat
        ]
        if self.app.embed is None:
            items.append(MenuItem("embed", "Embed", self._embed))
        return items

    def full_link(self) -> Link:
        from flipside.core.link import encode

        return {"record": encode(self.match), "view": "replay"}

    def _embed(self) -> None:
        match = self.match.until(self._stops[self._at]) if self._at else self.match
        self.offer_embed(match, self._seats)

    def cover(self) -> Node | None:
        if self.playback.seat is not None:
            return None
        return h(
            "div.cover.handover",
            h("h2", "Whose hand may be shown?"),
            (
                button(f"I am {self.names[seat]}", partial(self._watch_from, seat), kind="primary")
                for seat in self._open_seats
            ),
        )

    def panel(self) -> Node | None:
        if self.playback.seat is None:
            return None
        at, last, analysis = self._at, len(self._stops) - 1, self._analysis
        can_play_on = at < last or not self._is_over
        return h(
            "section.review",
            self._draw_timeline(),
            h(
                "div.review-controls",
                icon_button("back", "Previous move", self._back if at else None),
                icon_button("next", "Next move", self._forward if at < last else None),
                self._analysis_button(analysis) if analysis else None,
                can_play_on
                and button("Try again" if self.note() else "Play on", self._play_on, key="play"),
            ),
            self._draw_findings(analysis) if analysis and analysis.is_done else None,
            aria_label="Replay",
        )

    def _draw_timeline(self) -> Node:
        at, last, analysis = self._at, len(self._stops) - 1, self._analysis
        along, label = at / max(1, last), f"Move {at + 1} of {last}" if at < last else "The end"
        if analysis:
            name = self.names[self.playback.seat or 0]
            title = "expected score" if analysis.review.is_solo else "winning chances"
            label += f" · {whose(name)} {title}"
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
                aria_label="Move",
                aria_valuetext=f"{label}. {self.note()}",
                on_input=lambda stop: self._go_to(int(stop)),
            ),
        )

    def _analysis_button(self, analysis: Analysis) -> Node:
        if analysis.is_running:
            return button(f"Stop · {analysis.review.progress:.0%}", analysis.stop)
        if not analysis.is_done:
            return button("Review", analysis.start, kind="primary")

        def show() -> None:
            self.app.open_dialog(Notice("Review", self._draw_findings(analysis)))

        return button("Findings", show, kind="primary", data_findings=True)

    def _draw_findings(self, analysis: Analysis) -> Child:
        name = self.names[self.playback.seat or 0]
        return draw_findings(analysis.review, name, self._stops, self._go_to)
