import pytest

import flipside
from flipside.ai.budget import Budget
from flipside.ai.contract import Rating
from flipside.coach import weighing
from flipside.coach.hint import rate_in_stages


@pytest.mark.parametrize(
    ("gaps", "stages_used"),
    [
        ((0.0, 0.5, 0.5, 0.5), 1),
        ((0.5, 0.0, 0.0, 0.0), 1),
        ((0.05, 0.04, 0.01, 0.5), 3),
        ((0.05, 0.04, 0.05, 0.04), 4),
    ],
)
def test_the_search_stops_at_the_first_plain_verdict(gaps, stages_used, monkeypatch):
    stages = ({"flip": Rating(0.6, 0.01), "keep": Rating(0.6 - gap, 0.01)} for gap in gaps)
    monkeypatch.setattr(weighing, "rate_in_stages", lambda view, efforts: stages)
    found = weighing.weigh(flipside.Match("verso", seed=1).state.view(0), "keep", 4000)
    assert found.gap == pytest.approx(gaps[stages_used - 1])
    assert len(list(stages)) == len(gaps) - stages_used


@pytest.mark.parametrize("game", ["viceversi", "sunrise"])
def test_each_stage_carries_on_and_spends_only_the_difference(game, monkeypatch):
    spent, spend = [], Budget.spend
    monkeypatch.setattr(Budget, "spend", lambda it, n: spent.append(n) or spend(it, n))
    match = flipside.Match(game, seed=1)
    for _ in range(8):
        match.play(match.state.moves()[0])
    first, *_, last = rate_in_stages(match.state.view(match.state.mover), [250, 500, 1000])
    assert sum(spent) == pytest.approx(1000, rel=0.1)
    assert min(each.noise for each in last.values()) < min(each.noise for each in first.values())
