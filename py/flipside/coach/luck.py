"""What the cards gave: how each reveal turned out, against how it could have turned out.

The same estimate values what came and what might have come, so luck averages zero however good
or bad that estimate is.
"""

from functools import cache
from typing import NamedTuple

from flipside.ai.contract import final_value
from flipside.ai.opponent import rng_for
from flipside.ai.player import player_for
from flipside.coach.hint import COACH_SEED
from flipside.core.contract import CHANCE, View
from flipside.core.match import Match

WORLDS = 16


class Reveal(NamedTuple):
    """A stretch of a game in which cards may have come to light, as one seat saw it."""

    step: int
    before: View
    move: str | None
    """The move that began it, if it was not chance alone."""
    after: View


def reveals(match: Match, seat: int) -> list[Reveal]:
    if not match.game.has_chance:
        return []
    found = []
    history = match.history
    ends = [step for step, played in enumerate(history) if played.mover != CHANCE]
    for start, end in zip([0, *ends], [*ends, len(history)], strict=True):
        # What a rival plays from a secret hand is their choice, not luck: only deals count there.
        if match.game.has_secret_hands and start < end and history[start].mover != CHANCE:
            start += 1
        if start < end:
            first, after = history[start], history[end - 1].beats[-1].state
            move = None if first.mover == CHANCE else first.step
            found.append(Reveal(start, first.before.view(seat), move, after.view(seat)))
    return found


def luck(reveal: Reveal) -> float:
    """On the scale of ratings: above 0 if the seat was lucky."""
    before, player = reveal.before, player_for(reveal.before.game)
    rng = rng_for(before, COACH_SEED)

    @cache
    def worth(view: View) -> float:
        if view.mover is None:
            return final_value(view, view.seat)
        return player.estimate(view, rng)

    expected = 0.0
    for _ in range(WORLDS):
        state = before.sample(rng)
        if reveal.move:
            state = state.play(reveal.move)
        while state.mover == CHANCE:
            state = state.play(rng.choice(state.moves()))
        expected += worth(state.view(before.seat)) / WORLDS
    return worth(reveal.after) - expected
