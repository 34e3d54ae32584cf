"""Mines endings from self-play in which a few moves, and no others, win the game by force."""

from collections.abc import Iterator
from itertools import islice
from math import log
from random import Random
from typing import NamedTuple

import flipside
from flipside.ai.budget import Budget
from flipside.ai.sunrise import levels, translate
from flipside.ai.sunrise.beliefs import every_world
from flipside.ai.sunrise.network import Judge, shipped_knowledge
from flipside.ai.sunrise.proof import PROVABLE_CARDS, OutOfTime, Prover
from flipside.coach.sunrise.endings import winning_steps
from flipside.core.link import encode
from flipside.games.sunrise.hidden import face_down_guesses
from flipside.games.sunrise.state import SunriseView
from tools.puzzles.find import Find

FIRST_SEED = 10_000_000
PLAY_EFFORT = 150
MOST_STEPS = 120
MOST_ASIDES = 6
FEWEST_CHOICES = 3
MOST_PROOF_EFFORT = 3000
"""Keeps a puzzle quick to explain on a phone."""


class Found(NamedTuple):
    difficulty: float
    steps: tuple[str, ...]
    solutions: tuple[str, ...]


def cards_left(view: SunriseView) -> int:
    return len(view.hand) + view.enemy_hand_size


def endings(seed: int) -> Iterator[tuple[tuple[str, ...], SunriseView]]:
    """Decisions late in a game's last round, after some of the moves that were open there."""
    match = flipside.Match("sunrise", seed=seed)
    player = flipside.opponent("sunrise", "strong", seed=seed + 1, effort=PLAY_EFFORT)
    while (seat := match.state.mover) is not None:
        match.play(player.choose(match.state.view(seat)))
    steps = match.steps
    if len(steps) > MOST_STEPS:
        return
    for index in range(len(steps) - PROVABLE_CARDS - 1, len(steps)):
        before = match.history[index].before
        for step in Random(seed).sample(before.moves(), len(before.moves()))[:MOST_ASIDES]:
            state = before.play(step)
            if state.mover in (0, 1) and isinstance(view := state.view(state.mover), SunriseView):
                # Which face-down card came from the deck is a matter of memory, not of the table.
                from_deck = any(
                    each.drawn and not each.card for _, each in view.table.board.cards()
                )
                if not view.table.owed and not from_deck:
                    yield (*steps[:index], step), view


def as_puzzle(steps: tuple[str, ...], view: SunriseView) -> Found | None:
    standing, options = translate.standing_of(view.table), translate.options_of(view)
    chances = Judge(shipped_knowledge(), standing, view.seat).chances(options)
    ways = sum(hands for _, hands in face_down_guesses(view))
    if len(options) < FEWEST_CHOICES or ways < 2 or max(chances) < 0.7:
        return None
    prover = Prover(standing, view.seat, Budget(effort=MOST_PROOF_EFFORT))
    worlds, most = every_world(view), 1 + len(options) // 6
    winning = (index for index, option in enumerate(options) if prover.wins(worlds, option[0]))
    try:
        wins = list(islice(winning, most + 1))
    except OutOfTime:
        return None
    if not 1 <= len(wins) <= most:
        return None
    solutions = winning_steps(view)
    # If seeing all the cards adds no solution, every wrong answer has one deal that refutes it.
    if 3 * len(solutions) > len(view.moves()) or solutions != winning_steps(view, seeing_all=True):
        return None

    at_a_glance = [levels.as_things_stand(option, view.seat, standing) for option in options]
    passed_over = sum(
        sum(opinion > max(opinions[index] for index in wins) for opinion in opinions) > 0
        for opinions in (at_a_glance, chances)
    )
    # Longer endings make a puzzle only if the move that looks best at a glance is wrong.
    if cards_left(view) > 4 and at_a_glance.index(max(at_a_glance)) in wins:
        return None
    difficulty = cards_left(view) + 0.5 * passed_over + 0.3 * log(ways * len(options) / len(wins))
    return Found(difficulty, steps, solutions)


def finds(number: int) -> Iterator[Find]:
    """At most one, so that no puzzle gives another away."""
    seed, most_cards = FIRST_SEED + number, 3 + number % 4
    for steps, view in endings(seed):
        if cards_left(view) <= most_cards and (found := as_puzzle(steps, view)):
            match = flipside.Match("sunrise", seed=seed, steps=steps)
            yield Find(seed, encode(match), found.solutions, "round")
            return
