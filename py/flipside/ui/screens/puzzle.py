"""One puzzle: find the move, then see why it works or how it fails."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from flipside.coach.daily import PUZZLE_GAMES, daily_puzzle
from flipside.coach.puzzle import Puzzle, puzzles
from flipside.core.match import Match
from flipside.core.words import YOU, quoted
from flipside.ui.dialogs.menu import MenuItem
from flipside.ui.dialogs.send import send
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.kit.sounds import Cue
from flipside.ui.kit.widgets import button, icon_button
from flipside.ui.play.table_screen import TableScreen
from flipside.ui.saves.preferences import load_progress, save_progress
from flipside.ui.saves.save import HUMAN
from flipside.ui.shell.route import fragment_of

if TYPE_CHECKING:
    from flipside.ui.shell.app import App
    from flipside.ui.shell.route import Link
    from flipside.ui.tables.contract import Scene


def link_to(game: str, number: int) -> Link:
    return {"puzzle": f"{game}-{number}"}


def open_puzzle(app: App, link: Link) -> PuzzleScreen:
    game, _, number = link["puzzle"].lower().partition("-")
    known = puzzles(game)
    for puzzle in known:
        if str(puzzle.number) == number:
            return PuzzleScreen(app, puzzle)
    raise ValueError(f"There is no puzzle {quoted(number)}. Choose from 1 to {len(known)}.")


class PuzzleScreen(TableScreen):
    def __init__(self, app: App, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._tries = 0
        self._is_revealed = False
        self._move: str | None = None
        self._why = ""
        self._day = app.host.today()
        self._is_daily = (
            puzzle.game in PUZZLE_GAMES and daily_puzzle(puzzle.game, self._day) == puzzle
        )
        match = self._match_after(puzzle.steps)
        self._seat = match.state.mover or 0
        names = tuple(YOU if seat == self._seat else "Rival" for seat in range(puzzle.players))
        super().__init__(app, match, names, self._seat)
        self.title = f"Puzzle {puzzle.number}"

    def opened(self) -> None:
        self.app.thinker.warm(self._puzzle.game)

    @property
    def _is_solved(self) -> bool:
        return self._move in self._puzzle.solutions

    def takes_move(self) -> bool:
        return self._move is None

    def make_move(self, move: str) -> None:
        puzzle, step = self._puzzle, self.match.game.spell(move)
        self.match.state.play(step)
        self._move = step
        self._tries += 1
        self.table.cancel()
        # With hidden cards, the line that explains a move may need another deal, so it is awaited.
        if not self.match.game.has_chance:
            self._show((*puzzle.steps, step))
        if self._is_solved:
            self.app.sound(Cue.WIN)
        self._record(self._is_solved and not self._is_revealed)
        explained = partial(self._explained, self._tries)
        self.app.thinker.ask(
            puzzle.game, "explain", explained, puzzle=(puzzle.game, puzzle.number), move=step
        )

    def _explained(self, attempt: int, answer: list[Any]) -> None:
        if attempt == self._tries and self._move is not None:
            self._why, steps = answer
            self._show(tuple(steps))

    def _show(self, steps: tuple[str, ...]) -> None:
        already = min(len(self.match.history), len(steps))
        self.position_changed(self._match_after(steps))
        if self.playback.is_at_rest:
            self.playback.jump(already)
        self.playback.run(len(steps))

    def _record(self, is_solved: bool) -> None:
        if self.app.embed is not None:
            return
        progress = load_progress(self.app.host.store)
        if is_solved:
            progress.solve(self._puzzle.game, self._puzzle.number)
        if self._is_daily:
            # The first try stands, so reopening the puzzle gives no second one.
            progress.record_daily(self._day, self._puzzle.game, int(is_solved))
        save_progress(self.app.host.store, progress)

    def _reset(self) -> None:
        self._move, self._why = None, ""
        self.position_changed(self._match_after(self._puzzle.steps))
        self.playback.jump()
        self.guard_against_double_tap()

    def _reveal(self) -> None:
        self._reset()
        self._is_revealed = True
        self._record(is_solved=False)
        self.suggestion = self._puzzle.solutions[0]
        self.say(f"The answer is {self.suggestion}.")

    def _play_out(self) -> None:
        puzzle = self._puzzle
        seats = tuple(HUMAN if seat == self._seat else "expert" for seat in range(puzzle.players))
        saved = self.app.library.create(self._match_after(puzzle.steps), seats, marks=["branch"])
        self.app.go({"save": saved.id})

    def _match_after(self, steps: tuple[str, ...]) -> Match:
        puzzle = self._puzzle
        return Match(puzzle.game, puzzle.players, puzzle.options, puzzle.number, steps=steps)

    # Drawing

    def status(self, scene: Scene[Any] | None) -> str:
        if self._move is None:
            return super().status(scene)
        return "Solved" if self._is_solved else "Not that one"

    def tools(self) -> Child:
        return icon_button("eye", "Show the answer", self._reveal)

    def menu_items(self) -> Sequence[MenuItem]:
        items = [MenuItem("play", "Play it out", self._play_out)]
        if self.app.embed is None:
            all_puzzles = partial(self.app.go, {"puzzles": self._puzzle.game}, replace=True)
            items += [
                MenuItem("puzzle", "All puzzles", all_puzzles),
                MenuItem("share", "Share", self._share),
                MenuItem("embed", "Embed", self._embed),
            ]
        return items

    def full_link(self) -> Link:
        return link_to(self._puzzle.game, self._puzzle.number)

    def _share(self) -> None:
        url = self.app.host.address + fragment_of(self.full_link())
        send(self.app, f"{self.match.game.title}: {self._puzzle.goal}", url)

    def _embed(self) -> None:
        from flipside.ui.dialogs.embed import EmbedDialog

        self.app.open_dialog(EmbedDialog(self.app, self.match, puzzle=self.full_link()["puzzle"]))

    def panel(self) -> Node:
        if self._move is None:
            words = h("p.puzzle-goal", self._puzzle.goal)
        else:
            verdict = h("b", "Correct. " if self._is_solved else "No. ")
            words = h("p", verdict, self._why, classes=["right" if self._is_solved else "wrong"])
        return h(
            "section.lesson",
            h("div.lesson-text", words, aria_live="polite", tabindex=0),
            self._draw_button(),
            aria_label="Puzzle",
        )

    def _draw_button(self) -> Node | None:
        game, number = self._puzzle.game, self._puzzle.number
        if self._move is None:
            return None
        if not self._is_solved:
            return button("Try again", self._reset, kind="primary", data_focus=True)
        onward: Link = link_to(game, number % len(puzzles(game)) + 1)
        if self._is_daily and self.app.embed is None:
            onward = {"daily": ""}
        go = partial(self.app.go, onward, replace=True)
        return button("Done" if "daily" in onward else "Next", go, kind="primary", data_focus=True)
