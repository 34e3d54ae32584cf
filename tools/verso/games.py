"""Seeded games of the small networks against themselves, on the real rules."""

from collections.abc import Iterator

import flipside
from flipside.ai.budget import Budget
from flipside.ai.verso import expert, levels
from flipside.ai.verso.search import Search
from flipside.games.verso.state import VersoState


def decisions(players: int, seed: int) -> Iterator[tuple[flipside.Match, VersoState]]:
    """The match and its state before each move, and at the end. Each move is chosen at a glance."""
    match = flipside.Match("verso", players, seed=seed)
    while True:
        state = match.state
        assert isinstance(state, VersoState)
        yield match, state
        if state.mover is None:
            return
        if state.table.pile:
            match.play(expert.choose(state.table, Budget(effort=1), Search))
        else:
            match.play(levels.choose(state.table, "expert"))
