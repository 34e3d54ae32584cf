"""Tells whether a step showed a seat something that it could not have known before."""

from random import Random

from flipside.core.contract import CHANCE
from flipside.core.match import Match, Played

WORLDS_TRIED = 24


def shows_hidden_card(match: Match, played: Played, seat: int) -> bool:
    if not match.game.has_chance:
        return False
    if played.mover == CHANCE:
        return True
    if played.mover != seat and match.game.has_secret_hands:
        return True
    # A move reveals something if it could have turned out otherwise, for all the seat knew.
    before, after = played.before.view(seat), played.beats[-1].state.view(seat)
    rng = Random(0)
    worlds = (before.sample(rng) for _ in range(WORLDS_TRIED))
    return any(world.play(played.step).view(seat) != after for world in worlds)
