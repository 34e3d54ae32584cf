from math import isfinite
from random import Random
from statistics import fmean

import pytest

from flipside.ai.matching import DAY, Estimate, RatedGame, history, matched_rating, newcomer
from flipside.ai.scale import expected_score, rating_range, ratings
from flipside.manifests import MANIFESTS
from tools.bench.ratings import career, spread


@pytest.mark.parametrize("game", MANIFESTS)
def test_players_of_every_strength_win_40_to_60_percent_from_the_tenth_game_on(game):
    for strength in spread(*rating_range(game), 4):
        careers = [career(game, strength, Random(seed), games=20)[9:] for seed in range(60)]
        assert 0.4 <= fmean(map(fmean, careers)) <= 0.6


@pytest.mark.parametrize("game", MANIFESTS)
def test_a_newcomer_meets_the_weakest_rival_and_is_not_thrown_in_after_one_win(game):
    first = matched_rating(game, newcomer(game))
    assert first == rating_range(game)[0]
    second = matched_rating(game, history(game, [RatedGame(0, first, 1)])[-1])
    assert first < second < ratings(game)["casual"]


def test_a_rating_depends_on_the_results_and_not_on_the_order_they_arrive_in():
    rng = Random(1)
    outcomes = [RatedGame(rng.randrange(5), rng.randrange(600, 1400), n % 2) for n in range(30)]
    assert history("verso", outcomes) == history("verso", rng.sample(outcomes, 30))


@pytest.mark.parametrize("game", ["verso", "viceversi", "sunrise"])
def test_a_loss_never_raises_the_rating_and_a_win_never_lowers_it(game):
    rng = Random(game)
    for _player in range(300):
        now = history(game, [])[0]
        for when in range(8):
            score = rng.choice((0, 0, 1))
            before, now = now, now.after(RatedGame(when, rng.randrange(500, 2300), score))
            assert now.rating >= before.rating if score else now.rating <= before.rating


def test_a_win_raises_a_loss_lowers_and_a_draw_with_an_equal_changes_nothing():
    before = Estimate(1000, 100, 1000, games=20)
    loss, draw, win = (before.after(RatedGame(0, 1000, score)) for score in (0, 0.5, 1))
    assert loss.rating < draw.rating == 1000 < win.rating
    assert win.rating - 1000 == pytest.approx(27, abs=2)  # Glicko gives 27.


def test_play_settles_a_rating_and_absence_unsettles_it():
    settled = history("verso", [RatedGame(0, 1000, n % 2) for n in range(30)])[-1]
    assert not settled.is_provisional
    assert settled.after(RatedGame(900 * DAY, 1000, 1)).is_provisional


def test_the_truth_is_within_two_deviations_about_nineteen_times_in_twenty():
    rng, held = Random(2), 0
    for _ in range(200):
        truth, estimate = rng.uniform(700, 1400), newcomer("verso")
        for _ in range(20):
            rival = matched_rating("verso", estimate)
            estimate = estimate.after(
                RatedGame(0, rival, rng.random() < expected_score(truth, rival))
            )
        held += abs(estimate.rating - truth) < 2 * estimate.deviation
    assert 184 <= held < 200


def test_an_absurd_upset_still_gives_a_number():
    after = Estimate(1000, 50, 1000, 9).after(RatedGame(1e12, 1e6, 1))
    assert isfinite(after.mean)
    assert after.deviation > 0
