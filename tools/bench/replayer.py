"""Runs in a process that imports an earlier release, and so uses only what every release has."""

from time import process_time
from typing import Any

import flipside

Story = tuple[int, tuple[str, ...], tuple[str, ...]]
"""A match's players, options and steps. Every release reads these alike."""


class Replayer:
    """Follows a match by its steps, and shows that release's opponent the mover's view alone."""

    def __init__(self, game: str, level: str, seed: int, **budget: Any) -> None:
        self._game = game
        self._opponent = flipside.opponent(game, level, seed, clock=process_time, **budget)
        self._state: flipside.State | None = None
        self._followed = 0

    def choose(self, story: Story) -> str:
        players, options, steps = story
        state = self._state or flipside.start(self._game, players, options)
        for step in steps[self._followed :]:
            state = state.play(step)
        self._state, self._followed = state, len(steps)
        assert state.mover is not None
        return self._opponent.choose(state.view(state.mover))
