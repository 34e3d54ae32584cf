"""One puzzle: find the move, then play the win out, or see why it works or how it fails."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flipside.coach.daily import PUZZLE_GAMES, daily_puzzle, day_of, puzzle_numbered
from flipside.coach.puzzle import Puzzle, puzzles, theme_names
from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.core.starting import find_game
from flipside.core.words import quoted, sentences
from flipside.markup import Child, Node, h
from flipside.ui.dialogs.confirm import confirm
from flipside.ui.dialogs.send import send
from flipside.ui.kit.widgets import Action, button, icon_button
from flipside.ui.play.frame import Frame, draw_frame
from flipside.ui.screens.day import Day, checked_day
from flipside.ui.screens.exercise import Exercise
from flipside.ui.screens.learning import PRACTICE
from flipside.ui.screens.lines import before_next_round
from flipside.ui.screens.puzzles import NEXT, link_to, list_link, next_for, rating_words, theme_in
from flipside.ui.shell.app import App
from flipside.ui.shell.links import Link
from flipside.ui.shell.screen import Screen
from flipside.ui.storage.learning import Attempt

MOST_THEMES = 2


def open_puzzle(app: App, link: Link) -> Screen:
    game, _dash, number = link["puzzle"].lower().partition("-")
    if number == PRACTICE:
        from flipside.ui.screens.practice import open_practice

        return open_practice(app, find_game(game).id)
    known, theme = puzzles(game), theme_in(link, game)
    if number == NEXT:
        number = str(next_for(app, game, theme).number)
        # So that a reload, or Back, comes to the same puzzle.
        app.rename(link_to(game, number, theme))
    if number.isdecimal() and len(number) < 9 and (puzzle := puzzle_numbered(game, int(number))):
        return PuzzleScreen(app, puzzle, _day_for(app, puzzle, link), theme)
    raise Refusal(
        _(
            "There is no puzzle {given}. Choose from 1 to {last}.",
            given=quoted(number),
            last=len(known),
        )
    )


def _day_for(app: App, puzzle: Puzzle, link: Link) -> Day | None:
    """The day whose puzzle this is. Before the schedule, only a link can say which."""
    begun = link.get("begun", "")
    day = checked_day(app, day_of(puzzle.number) or link.get("daily", begun))
    is_daily = puzzle.game in PUZZLE_GAMES and daily_puzzle(puzzle.game, day) == puzzle
    return Day(app, day, begun) if is_daily and app.embed is None else None


class PuzzleScreen(Screen):
    def __init__(self, app: App, puzzle: Puzzle, day: Day | None, theme: str = "") -> None:
        self._app, self._puzzle, self._day, self.game = app, puzzle, day, puzzle.game
        self._theme = theme
        self._posed = puzzle
        """What is left of it, in a win that takes several moves."""
        self._exercise = Exercise(app, puzzle.match(), self._answer)
        self.stage = self._exercise.stage

    @property
    def title(self) -> str:
        if day := day_of(self._puzzle.number):
            return self._app.host.write_date(day, "day")
        return _("Puzzle {number}", number=self._puzzle.number)

    def opened(self) -> None:
        self._app.thinker.warm(self._puzzle.game)
        if self._day and not self._day.is_late:
            # So that a reload after midnight still knows the day.
            self._app.rename({**self._link(), "begun": self._day.date})

    def refresh(self) -> None:
        self._exercise.refresh()

    def _answer(self, step: str) -> None:
        """The first move is the one that counts, since it is the one that the rating is of."""
        posed, exercise = self._posed, self._exercise
        is_right = step in posed.solutions
        if not (is_right and posed.plies > 1):
            exercise.mark(is_right)
        # With hidden cards, the line that explains a move may need another deal, so it is awaited.
        if not self.stage.match.game.has_chance:
            exercise.show(posed.match((*posed.steps, step)))
        if posed is self._puzzle:
            self._record(is_solved=is_right and not exercise.had_help)
        exercise.ask("explain", partial(self._explained, is_right), puzzle=list(posed), move=step)

    def _explained(self, is_right: bool, answer: list[Any]) -> None:
        _why, steps, sequel = answer
        posed, exercise = self._posed, self._exercise
        if sequel:
            match = posed.match(tuple(steps[: len(posed.steps) + 2]))
            self._posed = posed.sequel(match, sequel)
            exercise.go_on(match)
            return
        if exercise.is_right is None:
            exercise.mark(is_right)
        exercise.show(before_next_round(posed.match(tuple(steps))))

    def _record(self, *, is_solved: bool) -> None:
        puzzle = self._puzzle
        if self._day:
            self._day.record(puzzle.game, int(is_solved))
        if self._app.embed is not None or day_of(puzzle.number):
            return
        storage, game, number = self._app.storage, puzzle.game, puzzle.number
        # One that was solved before there were ratings is known, and proves nothing.
        if number not in storage.solved_puzzles(game):
            now = int(self._app.host.now())
            storage.attempts.add(game, number, Attempt(now, puzzle.rating, is_solved))
        if is_solved:
            storage.note_solved(game, number)

    def _as_help(self, action: Action) -> Callable[[], object]:
        """Whatever can show the answer uses up the first try. For a daily, that is asked first."""

        def run() -> None:
            self._exercise.had_help = True
            self._record(is_solved=False)
            action.run()

        def ask() -> None:
            if self._day and self._puzzle.game not in self._day.results:
                consequence = _("This can show the answer, so the day’s puzzle counts as missed.")
                confirm(self._app, _("Give up?"), consequence, action._replace(run=run))
            else:
                run()

        return action.run if self._exercise.is_right else ask

    def _play_out(self) -> None:
        match, seats = self._puzzle.match(), self._exercise.seats
        self._app.go({"save": self._app.library.try_out(match, seats).id})

    def _link(self) -> Link:
        return link_to(self._puzzle.game, self._puzzle.number)

    def _share(self) -> None:
        words = _("{game}: {task}", game=self.stage.match.game.title, task=self._puzzle.goal)
        send(self._app, words, self._app.address_of(self._link(), self._puzzle.game))

    def _embed(self) -> None:
        from flipside.ui.dialogs.embed import EmbedDialog

        self._app.open_dialog(EmbedDialog(self._app, self.stage.sight, puzzle=self._puzzle))

    # Drawing

    def draw(self) -> Node:
        exercise, day = self._exercise, self._day
        answer = partial(exercise.reveal, self._posed.solutions[0])
        reveal = Action("eye", _("Show the answer"), answer)
        ending = day is not None and h(
            "div.lesson-footer",
            h("p", day.standing_words()),
            button(_("Share"), day.share, glyph="share"),
        )
        frame = Frame(
            self.title,
            self._link,
            self._menu,
            status=exercise.status,
            tools=icon_button(reveal.glyph, reveal.label, self._as_help(reveal)),
            panel=exercise.draw_panel(
                self._task(), self._draw_onward(), ending or self._draw_facts()
            ),
        )
        return draw_frame(self.stage, frame)

    def _task(self) -> str:
        if self._exercise.is_thinking:  # Only a move that is right so far waits for its reply.
            return _("Correct.")
        goal = self._posed.goal
        return goal if self._posed is self._puzzle else sentences([_("Correct."), goal])

    def _menu(self) -> list[Action]:
        def helping(action: Action) -> Action:
            return action._replace(run=self._as_help(action))

        actions = [helping(Action("play", _("Play it out"), self._play_out))]
        if self._app.embed is None:
            embed = Action("embed", _("Embed"), lambda: self._app.packs.need("studio", self._embed))
            all_puzzles = partial(self._app.go, list_link(self._puzzle.game), replace=True)
            analyse = partial(self._app.go, {"analyse": self._puzzle.game, **self._link()})
            actions += [
                helping(Action("gauge", _("Analyse"), analyse)),
                Action("puzzle", _("All puzzles"), all_puzzles),
                Action("share", _("Share"), self._share),
                helping(embed) if self._day else embed,
            ]
        return actions

    def _draw_facts(self) -> Child:
        """The themes would give the answer away, so they wait for it."""
        puzzle, names = self._puzzle, theme_names(self._puzzle.game)
        facts = [] if puzzle.proved else [_("The answer is the engine’s, and is not proved.")]
        if self._exercise.is_right and puzzle.themes:
            facts.append(" · ".join(names[theme] for theme in puzzle.themes[:MOST_THEMES]))
        if self._exercise.is_right and self._app.embed is None:
            facts.append(rating_words(self._app, puzzle.game))
        return any(facts) and h("div.puzzle-facts", [h("p", fact) for fact in facts if fact])

    def _draw_onward(self) -> Node:
        label = _("Done") if self._day else _("Next")
        return button(label, self._go_on, kind="primary", data_focus=True)

    def _go_on(self) -> None:
        app, game, number = self._app, self._puzzle.game, self._puzzle.number
        if self._day:
            onward = self._day.link
        elif app.embed is not None:
            # Nothing is noted in an embed, so it goes by number.
            onward = link_to(game, number + 1 if number < len(puzzles(game)) else 1)
        else:
            onward = link_to(game, next_for(app, game, self._theme, number).number, self._theme)
        app.go(onward, replace=True)
