"""Seeded games of the opponent against itself, on the real rules."""

from collections.abc import Iterator

import flipside
from flipside.games.verso.state import VersoState


def decisions(players: int, seed: int, level: str) -> Iterator[tuple[flipside.Match, VersoState]]:
    """The match and its state before each move, and at the end. The expert only glances."""
    match = flipside.Match("verso", players, seed=seed)
    opponent = flipside.opponent("verso", level, seed=0, effort=1)
    while True:
        state = match.state
        assert isinstance(state, VersoState)
        yield match, state
        if state.mover is None:
            return
        match.play(opponent.choose(state.view(state.mover)))
