"""Someone who watches an online table from no seat."""

from random import Random

import pytest

from flipside import Match
from flipside.ui.play.frame import Frame, draw_frame
from flipside.ui.play.sight import Sight
from flipside.ui.play.stage import Stage
from tests.ui.fake_page import FakePage
from tests.ui.nodes import walk

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay")


def stage_of(match):
    sight = Sight(match, ["online"] * match.players)
    return Stage(FakePage().app, sight, lambda: NAMES[: match.players])


def shown(stage):
    scene = stage.scene()
    nodes = walk(draw_frame(stage, Frame("", dict)))
    return [(node.attributes, node.text()) for node in nodes], stage.table.describe(scene)


@pytest.mark.parametrize("seed", range(3))
def test_an_onlookers_table_is_the_same_whatever_either_player_hides(seed):
    match, rng = Match("sunrise", seed=seed), Random(seed)
    while not match.is_over:
        stage = stage_of(match)
        before, last = shown(stage), stage.playback.moments[-1]
        # What each seat cannot see is dealt again, one seat after the other.
        twin = match.state.view(0).sample(rng).view(1).sample(rng)
        stage.playback.moments[-1] = last._replace(state=twin)
        assert shown(stage) == before
        match.play(rng.choice(match.state.moves()))


@pytest.mark.parametrize("players", [2, 5])
def test_a_shared_verso_table_has_equal_mats_and_nothing_to_press(players):
    stage = stage_of(Match("verso", players, seed=1))
    nodes, sentences = shown(stage)
    classes = [attributes.get("class", "") for attributes, _text in nodes]
    assert sum("vs-other " in f"{each} " for each in classes) == players
    assert not [each for each in classes if "vs-own" in each or "vs-action " in f"{each} "]
    assert "your" not in " ".join(sentences).lower()
