"""Matches played at random, for tests of the formats that hold them."""

from random import Random

import flipside

SETUPS = [
    ("verso", 1, ()),
    ("verso", 6, ("lone-joker", "must-flip", "reform-square")),
    ("viceversi", 2, ()),
    ("sunrise", 2, ()),
]


def play_on(match, moves=None, chooser=0):
    """Make that many random moves, or play to the end."""
    rng = Random(chooser)
    made = 0
    while match.state.mover is not None and made != moves:
        match.play(rng.choice(match.state.moves()))
        made += 1
    return match


def played(game="verso", players=2, options=(), *, moves=None, seed=7, names=(), chooser=0):
    return play_on(flipside.Match(game, players, options, seed, names=names), moves, chooser)


def scripted(game, moves):
    """A match whose cards are not its seed's."""
    return flipside.Match(game, seed=1, steps=played(game, seed=2, moves=moves).steps)


def essence(match):
    setup = (match.game.id, match.rules, match.players, match.options, match.seed)
    return (
        *setup,
        match.names,
        match.stacked,
        match.position,
        match.steps,
        match.resigned,
        match.state,
    )


def endless_sunrise(moves):
    """A Sunrise Sunset game in which both players avoid doing damage."""
    match, rng = flipside.Match("sunrise", seed=3), Random(0)
    while match.move_count < moves:
        match.play(rng.choice(match.state.moves()))
        if match.state.scores != (0, 0):
            for _ in range(rng.randint(1, min(12, match.move_count))):
                match.undo()
    return match
