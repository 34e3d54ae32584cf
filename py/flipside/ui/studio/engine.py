"""The engine's opinion of the position on show, asked of the worker a slice at a time."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flipside.core.contract import View
from flipside.core.language import _
from flipside.core.words import decimal, percent
from flipside.markup import Node, h
from flipside.ui.shell.app import App

FIRST_SECONDS, SLICE_SECONDS = 0.08, 0.15
"""A new position waits for one slice to end, and then for its own first."""
MOST_SLICES = 66
UNCHANGED_SLICES = 6
"""After so many with the same answer, there is nothing more to find."""
SHOWN = 3

Opinion = tuple[str, float, list[str]]


class Engine:
    def __init__(self, app: App) -> None:
        self.is_on = False
        self._app = app
        self._view: View | None = None
        self._best: list[Opinion] = []
        self._slices = self._unchanged = 0
        self._is_asking = False

    @property
    def best_move(self) -> str | None:
        return self._best[0][0] if self._best else None

    def consider(self, view: View | None) -> None:
        """Turn to the mover's view, or with none stop thinking."""
        view = view if self.is_on else None
        if view != self._view:
            self._view, self._best, self._slices, self._unchanged = view, [], 0, 0
            self._ask()

    def draw(self, mover: str, play: Callable[[str], None], *, shows_lines: bool) -> Node:
        def pick(move: str) -> None:
            # The best reply soon lies where this move did.
            self._app.taps.page_changed()
            play(move)

        view = self._view
        is_solo = view is not None and len(view.scores) == 1
        heading = _("Expected score") if is_solo else _("Chances: {name}", name=mover)
        return h(
            "section.engine",
            h("h2", heading if view else _("Engine")),
            h("progress", value=self._progress, aria_label=_("Thinking…")),
            h(
                "div.engine-moves",
                [
                    h(
                        "button",
                        h("span", decimal(value) if is_solo else _chances(value)),
                        " ",
                        h("b", move),
                        h("small", " ".join(line[1:]) if shows_lines else None),
                        key=place,
                        translate="no",
                        type="button",
                        on_click=partial(pick, move),
                    )
                    for place, (move, value, line) in enumerate(self._best)
                ]
                or h("p.small", _("Thinking…") if view else None),
            ),
            aria_label=_("Engine"),
        )

    @property
    def _progress(self) -> float:
        is_done = self._view is None or self._unchanged >= UNCHANGED_SLICES
        return 1 if is_done else self._slices / MOST_SLICES

    def _ask(self) -> None:
        if self._view and not self._is_asking and self._progress < 1:
            self._is_asking, view = True, self._view
            seconds = SLICE_SECONDS if self._slices else FIRST_SECONDS
            answered = partial(self._answered, view)
            self._app.thinker.ask(view.game, "analyse", answered, view=view, seconds=seconds)

    def _answered(self, view: View, ranked: list[Any]) -> None:
        self._is_asking = False
        if view == self._view:
            best = [(move, value, line) for move, value, line in ranked[:SHOWN]]
            self._unchanged = self._unchanged + 1 if best == self._best else 0
            self._best, self._slices = best, self._slices + 1
        self._ask()


def _chances(value: float) -> str:
    """Only a certainty reads as 0% or 100%."""
    return percent(value if value in (0, 1) else min(max(value, 0.01), 0.99))
