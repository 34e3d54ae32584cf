"""One of the player's own mistakes, posed again. It comes back until the first try is right."""

from contextlib import suppress
from functools import partial
from typing import Any

from flipside.coach.weighing import EFFORT
from flipside.core.errors import BadRecord, Refusal
from flipside.core.language import _, ngettext
from flipside.core.link import decode
from flipside.core.match import Match
from flipside.markup import Node, h
from flipside.ui.kit.widgets import button, icon_button
from flipside.ui.play.frame import Frame, draw_frame
from flipside.ui.screens.exercise import Exercise
from flipside.ui.screens.learning import practice_link
from flipside.ui.screens.lines import with_line
from flipside.ui.shell.app import App
from flipside.ui.shell.screen import Screen
from flipside.ui.storage.practice import Mistake


def open_practice(app: App, game: str) -> Screen:
    practice = app.storage.practice
    for mistake in practice.waiting(game) if app.embed is None else ():
        with suppress(BadRecord):
            posed = decode(mistake.code).match
            if {mistake.played, mistake.better} <= set(posed.state.moves()):
                return PracticeScreen(app, mistake, posed)
        # It was damaged in storage, and could never be got right.
        practice.mend(mistake, app.host.now())
    raise Refusal(_("There is nothing to practise. Review a game, and its mistakes come here."))


class PracticeScreen(Screen):
    def __init__(self, app: App, mistake: Mistake, posed: Match) -> None:
        self._app, self._mistake, self._posed, self.game = app, mistake, posed, posed.game.id
        self._practice = app.storage.practice
        self._exercise = Exercise(app, posed, self._answer)
        self.stage = self._exercise.stage
        self._is_first_try = True

    @property
    def title(self) -> str:
        return _("Practice")

    def opened(self) -> None:
        self._app.thinker.warm(self._mistake.game)

    def refresh(self) -> None:
        self._exercise.refresh()

    def _answer(self, move: str) -> None:
        mistake, view = self._mistake, self._posed.state.view(self._exercise.seat)
        self._exercise.ask(
            "retry",
            self._marked,
            view=view,
            move=move,
            mistake=mistake.played,
            better=mistake.better,
            effort=EFFORT,
        )

    def _marked(self, answer: list[Any]) -> None:
        _why, line, is_right = answer
        self._note(is_right)
        self._exercise.mark(is_right)
        self._exercise.show(with_line(self._posed, line))

    def _reveal(self) -> None:
        self._note(is_right=False)
        self._exercise.reveal(self._mistake.better)

    def _note(self, is_right: bool) -> None:
        if self._is_first_try:
            self._is_first_try = False
            note = self._practice.mend if is_right else self._practice.miss
            note(self._mistake, self._app.host.now())

    def draw(self) -> Node:
        game, waiting = self._mistake.game, self._practice.waiting(self._mistake.game)
        has_more = any(other.code != self._mistake.code for other in waiting)
        onward = practice_link(game) if has_more else {"puzzles": game}
        label, go = (
            _("Next") if has_more else _("Done"),
            partial(self._app.go, onward, replace=True),
        )
        left = (
            _("This one will come back.")
            if any(each.code == self._mistake.code for each in waiting)
            else ngettext("{n} mistake to practise", "{n} mistakes to practise", len(waiting))
        )
        frame = Frame(
            self.title,
            lambda: practice_link(game),
            status=self._exercise.status,
            tools=icon_button("eye", _("Show the answer"), self._reveal),
            panel=self._exercise.draw_panel(
                _("You went wrong here in a game. Find a better move."),
                button(label, go, kind="primary", data_focus=True),
                bool(waiting) and h("p.lesson-footer", left),
            ),
        )
        return draw_frame(self.stage, frame)
