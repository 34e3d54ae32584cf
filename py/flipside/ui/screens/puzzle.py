"""One puzzle: find the move, then see why it works or how it fails."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flipside.coach.daily import PUZZLE_GAMES, daily_puzzle, puzzle_numbered
from flipside.coach.puzzle import Puzzle, puzzles
from flipside.core.errors import Refusal
from flipside.core.language import _, pgettext
from flipside.core.match import Match
from flipside.core.words import Names, quoted
from flipside.ui.dialogs.confirm import confirm
from flipside.ui.dialogs.send import send
from flipside.ui.kit.markup import Node, h
from flipside.ui.kit.sounds import Cue
from flipside.ui.kit.widgets import Action, button, icon_button
from flipside.ui.play.frame import Frame, draw_frame
from flipside.ui.play.sight import Sight
from flipside.ui.play.stage import Stage
from flipside.ui.saves.marks import BRANCH, Mark
from flipside.ui.saves.people import against_computers
from flipside.ui.saves.preferences import Progress, load_progress, save_progress
from flipside.ui.shell.app import App
from flipside.ui.shell.links import Link
from flipside.ui.shell.screen import Screen


def link_to(game: str, number: int) -> Link:
    return {"puzzle": f"{game}-{number}"}


def open_puzzle(app: App, link: Link) -> Screen:
    game, _dash, number = link["puzzle"].lower().partition("-")
    known = puzzles(game)
    if number.isdecimal() and len(number) < 9 and (puzzle := puzzle_numbered(game, int(number))):
        return PuzzleScreen(app, puzzle)
    raise Refusal(
        _(
            "There is no puzzle {given}. Choose from 1 to {last}.",
            given=quoted(number),
            last=len(known),
        )
    )


class PuzzleScreen(Screen):
    def __init__(self, app: App, puzzle: Puzzle) -> None:
        self._app, self._puzzle, self.game = app, puzzle, puzzle.game
        self._tries = 0
        self._had_help = False
        self._move: str | None = None
        self._why = ""
        is_todays = puzzle.game in PUZZLE_GAMES and daily_puzzle(puzzle.game, app.today) == puzzle
        self._day = app.today if is_todays and app.embed is None else None
        """A daily puzzle counts for the day on which it was opened."""
        match = self._match_after(puzzle.steps)
        self._seat = match.state.mover or 0
        self._seats = against_computers(self._seat, puzzle.players, "expert")
        self.stage = Stage(app, Sight(match, self._seats), self._names)
        self.stage.on_move = self._answer

    @property
    def title(self) -> str:
        return _("Puzzle {number}", number=self._puzzle.number)

    @property
    def _is_right(self) -> bool:
        return self._move in self._puzzle.solutions

    def opened(self) -> None:
        self._app.thinker.warm(self._puzzle.game)

    def _answer(self, step: str) -> None:
        puzzle, match = self._puzzle, self.stage.match
        match.state.play(step)
        self._move, self.stage.on_move = step, None
        self._tries += 1
        self.stage.table.cancel()
        # With hidden cards, the line that explains a move may need another deal, so it is awaited.
        if not match.game.has_chance:
            self._show((*puzzle.steps, step))
        if self._is_right:
            self._app.sound(Cue.WIN)
        self._record(is_solved=self._is_right and not self._had_help)
        explained = partial(self._explained, self._tries)
        self._app.thinker.ask(
            puzzle.game, "explain", explained, puzzle=(puzzle.game, puzzle.number), move=step
        )

    def _explained(self, attempt: int, answer: list[Any]) -> None:
        if attempt == self._tries and self._move is not None:
            self._why, steps = answer[:2]
            self._show(tuple(steps))

    def _show(self, steps: tuple[str, ...]) -> None:
        playback = self.stage.playback
        already = min(len(self.stage.match.history), len(steps))
        self.stage.load(self._match_after(steps))
        if playback.is_at_rest:
            playback.jump(already)
        playback.run(len(steps))

    def _record(self, *, is_solved: bool) -> None:
        if self._app.embed is not None:
            return
        progress = Progress()
        if is_solved:
            progress.solve(self._puzzle.game, self._puzzle.number)
        if self._day:
            # The first try stands, so reopening the puzzle gives no second one.
            progress.record_daily(self._day, self._puzzle.game, int(is_solved))
        save_progress(self._app.storage, progress)

    def _reset(self) -> None:
        self._move, self._why, self.stage.on_move = None, "", self._answer
        self.stage.load(self._match_after(self._puzzle.steps))
        self.stage.playback.jump()
        self._app.hold_taps()

    def _as_help(self, action: Action) -> Callable[[], object]:
        """Whatever can show the answer uses up the day's first try, so that is asked first."""

        def run() -> None:
            self._had_help = True
            self._record(is_solved=False)
            action.run()

        def ask() -> None:
            tried = load_progress(self._app.storage).daily.get(self._day or "", {})
            if self._day and self._puzzle.game not in tried:
                consequence = _("This can show the answer, so today’s puzzle counts as missed.")
                confirm(self._app, _("Give up?"), consequence, action._replace(run=run))
            else:
                run()

        return action.run if self._is_right else ask

    def _reveal(self) -> None:
        self._reset()
        self.stage.suggestion = self._puzzle.solutions[0]
        self._app.say(_("The answer is {move}.", move=self.stage.suggestion))

    def _play_out(self) -> None:
        match = self._match_after(self._puzzle.steps)
        self._app.go(
            {"save": self._app.library.create(match, self._seats, marks=[Mark(BRANCH)]).id}
        )

    def _match_after(self, steps: tuple[str, ...]) -> Match:
        return self._puzzle.match(steps)

    def _names(self) -> Names:
        you, seats = pgettext("the reader's seat", "You"), range(self._puzzle.players)
        return Names((you if seat == self._seat else _("Rival") for seat in seats), self._seat)

    # Drawing

    def draw(self) -> Node:
        reveal = Action("eye", _("Show the answer"), self._reveal)
        frame = Frame(
            self.title,
            self._link,
            self._menu,
            status=self._status(),
            tools=icon_button(reveal.glyph, reveal.label, self._as_help(reveal)),
            panel=self._draw_panel(),
        )
        return draw_frame(self.stage, frame)

    def _status(self) -> str:
        if self._move is None:
            return ""
        if not self._is_right:
            return _("Not that one")
        return _("That is the answer") if self._had_help else _("Solved")

    def _menu(self) -> list[Action]:
        def helping(action: Action) -> Action:
            return action._replace(run=self._as_help(action))

        actions = [helping(Action("play", _("Play it out"), self._play_out))]
        if self._app.embed is None:
            embed = Action("embed", _("Embed"), self._embed)
            all_puzzles = partial(self._app.go, {"puzzles": self._puzzle.game}, replace=True)
            actions += [
                Action("puzzle", _("All puzzles"), all_puzzles),
                Action("share", _("Share"), self._share),
                helping(embed) if self._day else embed,
            ]
        return actions

    def _link(self) -> Link:
        return link_to(self._puzzle.game, self._puzzle.number)

    def _share(self) -> None:
        words = _("{game}: {task}", game=self.stage.match.game.title, task=self._puzzle.goal)
        send(self._app, words, self._app.address_of(self._link(), self._puzzle.game))

    def _embed(self) -> None:
        from flipside.ui.dialogs.embed import EmbedDialog

        name = self._link()["puzzle"]
        self._app.open_dialog(EmbedDialog(self._app, self.stage.sight, puzzle=name))

    def _draw_panel(self) -> Node:
        if self._move is None:
            words = h("p.puzzle-goal", self._puzzle.goal)
        else:
            verdict = h("b", _("Correct.") if self._is_right else _("No."))
            words = h(
                "p", verdict, " ", self._why, classes=["right" if self._is_right else "wrong"]
            )
        return h(
            "section.lesson",
            h("div.lesson-text", words, aria_live="polite", tabindex=0),
            self._draw_button(),
            aria_label=_("Puzzle"),
        )

    def _draw_button(self) -> Node | None:
        game, number = self._puzzle.game, self._puzzle.number
        if self._move is None:
            return None
        if not self._is_right:
            return button(_("Try again"), self._reset, kind="primary", data_focus=True)
        onward = {"daily": ""} if self._day else link_to(game, number % len(puzzles(game)) + 1)
        go = partial(self._app.go, onward, replace=True)
        return button(_("Done") if self._day else _("Next"), go, kind="primary", data_focus=True)
