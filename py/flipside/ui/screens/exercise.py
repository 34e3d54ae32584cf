"""A position with one move to find, as a puzzle or a mistake to practise poses it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flipside.core import language
from flipside.core.language import _, pgettext
from flipside.core.match import Match
from flipside.core.words import Names, sentence_gap
from flipside.markup import Child, Node, h
from flipside.ui.kit.sounds import Cue
from flipside.ui.kit.widgets import button
from flipside.ui.play.sight import Sight
from flipside.ui.play.stage import Stage
from flipside.ui.players.people import against_computers
from flipside.ui.shell.app import App

Listener = Callable[[Any], None]


class Wording:
    """What one of the worker's jobs says. It is asked again when the page changes language.

    The job's answer is the words, or a list that starts with them. `arrived` hears only the first.
    """

    def __init__(self, ask: Callable[[Listener], None], arrived: Listener | None = None) -> None:
        self._ask, self.arrived = ask, arrived
        self.words, self._spoken = "", language.current()
        ask(self._hear)

    def follow_language(self) -> None:
        if self._spoken is not language.current():
            self.words, self._spoken = "", language.current()
            self._ask(self._hear)

    def _hear(self, answer: Any) -> None:
        self.words = answer if isinstance(answer, str) else answer[0]
        if arrived := self.arrived:
            self.arrived = None
            arrived(answer)


class Exercise:
    """`on_answer` hears each legal move that is tried, and then calls `ask`, `mark` and `show`."""

    def __init__(self, app: App, posed: Match, on_answer: Callable[[str], None]) -> None:
        self._app, self._posed, self._on_answer = app, posed, on_answer
        self.seat = posed.state.mover or 0
        self.seats = against_computers(self.seat, posed.players, "expert")
        self.stage = Stage(
            app, Sight(posed, self.seats), partial(solvers_names, self.seat, posed.players)
        )
        self.stage.on_move = self._answer
        self.is_right: bool | None = None
        """None until the move has been marked."""
        self.had_help = False
        self._wording: Wording | None = None
        """Why the move works or fails or, before it is made, the answer's name."""

    def ask(self, job: str, arrived: Listener | None, **arguments: Any) -> None:
        """An answer that comes after the solver has gone on to something else is dropped."""
        self._drop_wording()
        ask = partial(self._app.thinker.ask, self._posed.game.id, job, **arguments)
        self._wording = Wording(ask, arrived)

    def _drop_wording(self) -> None:
        if self._wording:
            self._wording.arrived, self._wording = None, None

    def refresh(self) -> None:
        if self._wording:
            self._wording.follow_language()

    def mark(self, is_right: bool) -> None:
        self.is_right = is_right
        if is_right:
            self._app.sound(Cue.WIN)

    def show(self, shown: Match) -> None:
        """Play out a game that goes through the position and the move."""
        playback = self.stage.playback
        already = min(len(self.stage.match.history), len(shown.history))
        self.stage.load(shown)
        if playback.is_at_rest:
            playback.jump(already)
        playback.run()

    def go_on(self, posed: Match) -> None:
        """Play out the reply to a right move, and take the next."""
        self._posed, self.stage.on_move = posed, self._answer
        self._drop_wording()
        self.show(posed)

    def reset(self) -> None:
        self.is_right, self.stage.on_move = None, self._answer
        self._drop_wording()
        self.stage.load(self._posed)
        self.stage.playback.jump()
        self._app.hold_taps()

    def reveal(self, answer: str) -> None:
        self.reset()
        self.had_help, self.stage.suggestion = True, answer
        self.ask("name", None, view=self._posed.state.view(self.seat), move=answer)

    @property
    def is_thinking(self) -> bool:
        return self.is_right is None and self.stage.on_move is None

    @property
    def status(self) -> str:
        if self.is_right is None:
            return _("Thinking…") if self.is_thinking else ""
        if not self.is_right:
            return _("Not that one")
        return _("That is the answer") if self.had_help else _("Solved")

    def draw_panel(self, task: str, onward: Child, footer: Child = None) -> Node:
        """`onward` is offered once the move is found."""
        said = self._wording.words if self._wording else ""
        if self.is_right is None:
            answer = said and _("The answer: {move}", move=said)
            words, action = h("p.puzzle-goal", answer or task), None
        elif self.is_right:
            words, action = h("p.right", h("b", _("Correct.")), sentence_gap(), said), onward
        else:
            words = h("p.wrong", h("b", _("No.")), sentence_gap(), said)
            action = button(_("Try again"), self.reset, kind="primary", data_focus=True)
        return h(
            "section.lesson",
            h("div.lesson-text", words, aria_live="polite", tabindex=0),
            action,
            self.is_right is not None and footer,
            aria_label=_("Puzzle"),
        )

    def _answer(self, step: str) -> None:
        self._posed.state.play(step)
        self.stage.on_move = None
        self.stage.table.cancel()
        self._on_answer(step)


def solvers_names(solver: int, players: int) -> Names:
    you, seats = pgettext("the reader's seat", "You"), range(players)
    rivals = [_("Player {number}", number=n + 1) if players > 2 else _("Rival") for n in seats]
    return Names((you if seat == solver else rivals[seat] for seat in seats), solver)
