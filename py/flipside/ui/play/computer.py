"""Asks for the computer's moves, and drops any answer that comes too late to matter."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from flipside.ai.opponent import DEFAULT_SECONDS

if TYPE_CHECKING:
    from flipside.core.contract import View
    from flipside.ui.shell.app import App


class Computer:
    def __init__(self, app: App, on_answer: Callable[[], None]) -> None:
        self._app = app
        self._on_answer = on_answer
        self._question = 0
        self.answer: str | None = None

    def forget(self) -> None:
        self._question += 1
        self.answer = None

    def think(self, view: View, level: str, seed: int) -> None:
        self.forget()
        question = self._question

        def receive(move: str) -> None:
            if question == self._question:
                self.answer = move
                self._on_answer()

        moves = view.moves()
        if len(moves) == 1:
            self._app.later(0, lambda: receive(moves[0]))
        else:
            self._app.thinker.ask(
                view.game,
                "move",
                receive,
                view=view,
                level=level,
                seconds=DEFAULT_SECONDS,
                seed=seed,
            )
