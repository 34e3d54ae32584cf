"""A tutorial, played on the real table with the real rules and a scripted deal."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from flipside.core.errors import IllegalMove
from flipside.core.match import Match
from flipside.core.registry import find_game
from flipside.core.words import YOU
from flipside.manifests import MANIFESTS
from flipside.ui.kit.markup import Node, h
from flipside.ui.kit.widgets import button, icon_button
from flipside.ui.play.table_screen import TableScreen
from flipside.ui.saves.preferences import load_progress, save_progress

if TYPE_CHECKING:
    from typing import Any

    from flipside.ui.shell.app import App
    from flipside.ui.shell.route import Link
    from flipside.ui.tables.contract import LessonPage, Scene

TEACHER = "Coach"


def open_lesson(app: App, link: Link) -> LessonScreen:
    return LessonScreen(app, find_game(link["learn"].lower()).id)


class LessonScreen(TableScreen):
    def __init__(self, app: App, game: str) -> None:
        self._game = game
        self._lesson = lesson = MANIFESTS[game].lesson()
        self._index = 0
        self._is_turning = False
        """The page has been done, and its consequences are playing out."""
        names = tuple(YOU if seat == lesson.seat else TEACHER for seat in range(lesson.players))
        super().__init__(app, self._match_after(lesson.opening), names, lesson.seat)
        self.suggestion = self.page.move

    @property
    def page(self) -> LessonPage:
        return self._lesson.pages[self._index]

    @property
    def _is_last(self) -> bool:
        return self._index == len(self._lesson.pages) - 1

    def takes_move(self) -> bool:
        return self.page.move is not None and not self._is_turning

    def make_move(self, move: str) -> None:
        step = self.match.game.spell(move)
        self.match.state.play(step)
        if step != self.page.move:
            self.table.cancel()
            raise IllegalMove("That is allowed in a real game. For now, try the marked move.")
        self._turn_page(step)

    def _turn_page(self, *move: str) -> None:
        self._is_turning = True
        self.position_changed(self._match_after((*self.match.steps, *move, *self.page.then)))
        self.playback.run()

    def at_rest(self) -> None:
        if not self._is_turning:
            return
        self._is_turning = False
        self._index += 1
        self.suggestion = self.page.move
        if self._is_last:
            progress = load_progress(self.app.host.store)
            progress.tutorials.add(self._game)
            save_progress(self.app.host.store, progress)

    def scene(self) -> Scene[Any] | None:
        # The lesson's words point at the aids, so they are on whatever the settings say.
        scene = super().scene()
        return scene and scene._replace(aids=True)

    def status(self, scene: Scene[Any] | None) -> str:
        if (
            self.playback.is_at_rest
            and self.page.move is None
            and self.match.state.mover is not None
        ):
            return "Tutorial finished" if self._is_last else "Read on, then press Next"
        return super().status(scene)

    def panel(self) -> Node:
        count = len(self._lesson.pages)
        return h(
            "section.lesson",
            h("progress", value=self._index + 1, max=count, aria_label="Tutorial progress"),
            h("div.lesson-text", h("p", self.page.text, key=self._index), aria_live="polite"),
            self._draw_button(),
            aria_label="Tutorial",
        )

    def _draw_button(self) -> Node | None:
        if self._is_last:
            link = {"game": self._game, "seats": "human,beginner"}
            return button("Play", partial(self.app.go, link, replace=True), kind="primary")
        if self.page.move is not None:
            return None
        return button("Next", self._next, kind="primary")

    def _next(self) -> None:
        if not self.is_guarded:
            self.guard_against_double_tap()
            if self._is_turning:
                self.hurry()
            else:
                self._turn_page()

    def _back(self) -> None:
        if not self._is_turning:
            self._index -= 1
        self._is_turning = False
        steps = list(self._lesson.opening)
        for page in self._lesson.pages[: self._index]:
            steps += filter(None, (page.move, *page.then))
        self.position_changed(self._match_after(tuple(steps)))
        self.playback.jump()
        self.suggestion = self.page.move

    def tools(self) -> Node:
        return icon_button("undo", "Previous page", self._back if self._index else None)

    def _match_after(self, steps: tuple[str, ...]) -> Match:
        return Match(self._game, self._lesson.players, seed=0, steps=steps)
