from collections import Counter
from functools import partial
from itertools import pairwise
from random import Random

import pytest

import flipside
from flipside.ai.budget import Budget
from flipside.ai.measured import MEASURED
from flipside.ai.scale import expected_score, rating_range, skill_at, stage_for_a_move
from flipside.manifests import MANIFESTS
from tests.matches import played
from tools.bench.arena import Contest
from tools.ratings import rising


def views(game):
    turns = [step for step in played(game, seed=11).history if step.mover != flipside.CHANCE]
    return [turn.before.view(turn.mover) for turn in turns[:20:4]]


@pytest.mark.parametrize("game", MANIFESTS)
def test_every_game_is_measured_and_more_skill_always_rates_higher(game):
    for (skill, rating), (more, higher) in pairwise(MEASURED[game].items()):
        assert skill < more
        assert rating < higher
    assert tuple(flipside.ratings(game)) == flipside.LEVELS
    assert rating_range(game)[0] < flipside.ratings(game)["beginner"] == 800


@pytest.mark.parametrize("game", MANIFESTS)
def test_an_opponent_at_a_levels_rating_is_that_level(game):
    for level, rating in flipside.ratings(game).items():
        named = flipside.opponent(game, level, seed=5, effort=200)
        rated = flipside.opponent(game, rating=rating, seed=5, effort=200)
        assert (named.rating, rated.level) == (rating, level)
        assert list(map(named.choose, views(game))) == list(map(rated.choose, views(game)))


@pytest.mark.parametrize("game", MANIFESTS)
def test_every_rating_in_the_range_has_its_own_skill_and_plays(game):
    lowest, highest = rating_range(game)
    skills = [skill_at(game, rating) for rating in range(lowest, highest + 1)]
    assert skills == sorted(set(skills))
    for rating in range(lowest, highest, 150):
        rival = flipside.opponent(game, rating=rating, seed=1, effort=50)
        assert rival.rating == rating
        assert all(rival.choose(view) in view.moves() for view in views(game))


def test_between_two_stages_an_opponent_is_attentive_on_that_share_of_its_moves():
    levels = Counter(stage_for_a_move(1.25, Random(seed)).level for seed in range(1000))
    assert levels == pytest.approx({"beginner": 750, "casual": 250}, abs=40)


def test_a_gap_in_rating_predicts_the_score():
    hero, rival = (partial(flipside.opponent, "viceversi", None, rating=r) for r in (900, 700))
    score = sum(map(Contest("viceversi", hero, rival).result, range(100))) / 100
    assert score == pytest.approx(expected_score(900, 700), abs=0.1)


def test_counted_effort_ends_a_search_that_still_has_time():
    budget = Budget(seconds=1, most_effort=10, clock=lambda: 0)
    assert [budget.spend(4) for _ in range(3)] == [True, True, False]


@pytest.mark.parametrize("rating", [0, 9999, float("nan"), "1200", True])
def test_a_rating_that_no_opponent_has_is_refused_with_the_range(rating):
    lowest, highest = rating_range("verso")
    with pytest.raises(ValueError, match=f"from {lowest} to {highest}"):
        flipside.opponent("verso", rating=rating)


def test_a_level_and_a_rating_cannot_both_be_given():
    with pytest.raises(ValueError, match="not both"):
        flipside.opponent("verso", "casual", rating=1000)


def test_a_skill_that_measures_no_better_is_pooled_with_the_one_below():
    assert rising({3: 1280, 4: 1620, 5: 1580}) == {3: 1280, 5: 1600}
