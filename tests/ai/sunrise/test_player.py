import gc
from collections import Counter
from random import Random

import pytest

import flipside
from flipside.ai.budget import Budget
from flipside.ai.sunrise import PLAYER, beliefs, translate
from flipside.ai.sunrise.compact import HAND
from flipside.ai.sunrise.network import Judge, shipped_knowledge
from flipside.ai.sunrise.reading import ANYONE, LIKELY_AN_EXPERT, Reader
from flipside.games.sunrise.hidden import every_layout
from tests.games.sunrise.setups import PLAIN, after, dealt, last_turn


def decisions(seed):
    match, rng = flipside.Match("sunrise", seed=seed), Random(seed)
    while (seat := match.state.mover) is not None:
        yield match.state.view(seat)
        match.play(rng.choice(match.state.moves()))


def wins(hero, rival, games):
    won = 0
    for game in range(games):
        match = flipside.Match("sunrise", seed=game // 2)
        while (seat := match.state.mover) is not None:
            bot = flipside.opponent("sunrise", hero if seat == game % 2 else rival, game, effort=50)
            match.play(bot.choose(match.state.view(seat)))
        won += game % 2 in match.state.winners
    return won


@pytest.mark.parametrize("seed", range(3))
def test_the_worlds_searched_are_exactly_those_that_fit_the_view(seed):
    for view in decisions(seed):
        if len(view.hand) < 5:
            fitting = map(translate.position_of, every_layout(view))
            assert {(*world[:3], world[3] & HAND) for world in beliefs.every_world(view)} == {
                (*world[:3], world[3] & HAND) for world in fitting
            }


@pytest.mark.parametrize("taken_for", [ANYONE, LIKELY_AN_EXPERT])
def test_the_enemys_play_makes_some_worlds_likelier_but_rules_none_out(taken_for):
    view = after("play book 1, play seth 3, play ra 2 0:1a, play bastet 1").view(0)
    enemy = Judge(shipped_knowledge(), translate.standing_of(view.table), 1)
    budget = Budget(effort=10**6)
    reader = Reader(view, enemy, taken_for.suspects, budget)
    believed = beliefs.Beliefs(view, reader.likelihood, budget, Random(1))
    counts = Counter(believed.world(number)[::3] for number in range(5000))
    assert set(counts) == {world[::3] for world in beliefs.every_world(view)}
    assert max(counts.values()) > 2 * min(counts.values())


def test_a_reading_that_was_cut_short_is_finished_with_the_next_budget():
    view = after("play book 1, play seth 3, play ra 2 0:1a, play bastet 1").view(0)
    enemy = Judge(shipped_knowledge(), translate.standing_of(view.table), 1)

    def believed(*efforts):
        reader = Reader(view, enemy, ANYONE.suspects, Budget(effort=efforts[0]))
        found = beliefs.Beliefs(view, reader.likelihood, reader.budget, Random(1))
        for effort in efforts[1:]:
            reader.budget = Budget(effort=effort)
            found.read_on(reader.budget)
        return [found.world(number) for number in range(200)]

    assert believed(10) != believed(10, 10**6) == believed(10**6)


@pytest.mark.parametrize("exchange", ["keep", "swap"])
def test_only_an_expert_is_read_by_its_exchange(exchange):
    match = flipside.Match("sunrise", seed=1)
    match.play(next(move for move in match.state.moves() if move.startswith(exchange)))
    view, spreads = match.state.view(1), []
    enemy = Judge(shipped_knowledge(), translate.standing_of(view.table), 0)
    for taken_for in ANYONE, LIKELY_AN_EXPERT:
        reader = Reader(view, enemy, taken_for.suspects, Budget(effort=10**6))
        likelihoods = list(map(reader.likelihood, beliefs.stories(view)))
        spreads.append(max(likelihoods) / min(likelihoods))
    assert spreads[0] == 1
    assert spreads[1] > 1.5


@pytest.mark.parametrize("level", flipside.LEVELS)
def test_there_is_a_legal_move_however_small_the_budget(level):
    bot = flipside.opponent("sunrise", level, seed=1, effort=1)
    assert all(bot.choose(view) in view.moves() for view in decisions(4))


@pytest.mark.parametrize(("upper", "lower"), [("casual", "beginner"), ("strong", "casual")])
def test_a_level_beats_the_one_below(upper, lower):
    assert wins(upper, lower, 20) > 12


def test_the_expert_finds_forced_wins_and_rates_only_those_as_certain():
    for puzzle in flipside.puzzles("sunrise")[:50:7]:
        state = puzzle.state()
        view = state.view(state.mover)
        assert flipside.opponent("sunrise", seed=1, effort=4000).choose(view) in puzzle.solutions
        ratings = PLAYER.rate(view, Budget(effort=4000), Random(1))
        assert {step for step in ratings if ratings[step][:2] == (1, 0)} == set(puzzle.solutions)


def test_the_expert_varies_its_opening_so_that_it_cannot_be_read():
    view = after().view(0)
    assert (
        len({flipside.opponent("sunrise", seed=n, effort=300).choose(view) for n in range(8)}) > 1
    )


def test_every_legal_move_is_rated_with_a_chance():
    for view in decisions(5):
        ratings = PLAYER.rate(view, Budget(effort=30), Random(1))
        assert sorted(ratings) == list(view.moves())
        assert all(0 <= value <= 1 and noise >= 0 for value, noise, _ in ratings.values())


def test_an_estimate_is_given_to_either_seat_at_any_moment():
    rng, start = Random(1), flipside.start("sunrise")
    assert PLAYER.estimate(start.view(0), rng) == pytest.approx(0.5, abs=0.07)
    for state in (dealt(), dealt().play("swap ra"), after("play isis 1 0:1a, draw 0 apis")):
        assert all(0.2 < PLAYER.estimate(state.view(seat), rng) < 0.8 for seat in (0, 1))
    ending = last_turn(*PLAIN, control=(0, 1, 0), scores=(2, 2))
    assert PLAYER.estimate(ending.view(1), rng) < 0.2
    assert PLAYER.estimate(ending.play("play seth 3").view(0), rng) == 1


def test_a_search_is_freed_at_once_without_the_cycle_collector():
    bot, view = flipside.opponent("sunrise", seed=1, effort=200), after().view(0)
    bot.choose(view)
    gc.collect()
    gc.disable()
    try:
        bot.choose(view)
        assert gc.collect() == 0
    finally:
        gc.enable()
