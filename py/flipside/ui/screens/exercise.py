"""A position with one move to find, as a puzzle or a mistake to practise poses it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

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


class FixedWords(NamedTuple):
    """Words that came whole from the worker. They go if the page changes language."""

    words: str
    spoken: object

    @classmethod
    def now(cls, words: str) -> "FixedWords":
        return cls(words, language.current())

    @property
    def text(self) -> str:
        return self.words if self.spoken is language.current() else ""


NO_WORDS = FixedWords("", None)


class Exercise:
    """`on_answer` hears each legal move that is tried, and then calls `mark` and `explain`."""

    def __init__(self, app: App, posed: Match, on_answer: Callable[[str], None]) -> None:
        self._app, self._posed, self._on_answer = app, posed, on_answer
        self.seat = posed.state.mover or 0
        self.seats = against_computers(self.seat, posed.players, "expert")
        self.stage = Stage(
            app, Sight(posed, self.seats), partial(solvers_names, self.seat, posed.players)
        )
        self.stage.on_move = self._answer
        self.move: str | None = None
        self.is_right: bool | None = None
        """None until the move has been marked."""
        self.had_help = False
        self._why = self._answer_name = NO_WORDS

    def mark(self, is_right: bool) -> None:
        self.is_right = is_right
        if is_right:
            self._app.sound(Cue.WIN)

    def explain(self, why: str, shown: Match) -> None:
        """Play out a game that goes through the position and the move."""
        self._why, playback = FixedWords.now(why), self.stage.playback
        already = min(len(self.stage.match.history), len(shown.history))
        self.stage.load(shown)
        if playback.is_at_rest:
            playback.jump(already)
        playback.run()

    def reset(self) -> None:
        self.move, self.is_right, self._why = None, None, NO_WORDS
        self.stage.on_move = self._answer
        self.stage.load(self._posed)
        self.stage.playback.jump()
        self._app.hold_taps()

    def reveal(self, answer: str) -> None:
        self.reset()
        self.had_help, self.stage.suggestion = True, answer
        view = self._posed.state.view(self.seat)
        self._app.thinker.ask(view.game, "name", self._name_answer, view=view, move=answer)

    def _name_answer(self, name: str) -> None:
        self._answer_name = FixedWords.now(name)

    @property
    def status(self) -> str:
        if self.is_right is None:
            return "" if self.move is None else _("Thinking…")
        if not self.is_right:
            return _("Not that one")
        return _("That is the answer") if self.had_help else _("Solved")

    def draw_panel(self, task: str, onward: Child, footer: Child = None) -> Node:
        """`onward` is offered once the move is found."""
        why = self._why.text
        if self.is_right is None:
            name = self._answer_name.text
            answer = name and _("The answer: {move}", move=name)
            words, action = h("p.puzzle-goal", answer or task), None
        elif self.is_right:
            words, action = h("p.right", h("b", _("Correct.")), sentence_gap(), why), onward
        else:
            words = h("p.wrong", h("b", _("No.")), sentence_gap(), why)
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
        self.move, self.stage.on_move = step, None
        self.stage.table.cancel()
        self._on_answer(step)


def solvers_names(solver: int, players: int) -> Names:
    you, seats = pgettext("the reader's seat", "You"), range(players)
    rivals = [_("Player {number}", number=n + 1) if players > 2 else _("Rival") for n in seats]
    return Names((you if seat == solver else rivals[seat] for seat in seats), solver)
