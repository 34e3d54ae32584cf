from dataclasses import replace

import pytest

import flipside
from flipside.manifests import MANIFESTS, load
from tests.toy.rules import GAME, Race

CORRECTED = replace(GAME, editions=(*GAME.editions, lambda *_: Race((0, 1))))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("chess",), "Choose verso, viceversi or sunrise"),
        ((None,), "Choose verso, viceversi or sunrise"),
        (("verso", 7), "1 to 6 players"),
        (("verso", True), "1 to 6 players"),
        (("sunrise", 3), "is for 2 players"),
        (("verso", 2, ["wild"]), "must-flip"),
        (("viceversi", 2, ["wild"]), "has no options"),
    ],
)
def test_a_bad_setup_says_what_is_allowed(arguments, message):
    for begin in (flipside.start, flipside.Match):
        with pytest.raises(ValueError, match=message):
            begin(*arguments)


@pytest.mark.parametrize("game", MANIFESTS)
def test_every_part_that_a_manifest_names_is_there(game):
    assert all(load(part) for part in MANIFESTS[game] if part)
    assert load(MANIFESTS[game].game).id == game


def test_the_order_of_options_does_not_matter():
    options = ["must-flip", "lone-joker"]
    assert flipside.start("verso", 2, options) == flipside.start("verso", 2, options[::-1] * 2)


def test_a_record_replays_under_the_rules_that_it_was_played_by(toy_game):
    old = flipside.Match("race", steps=["plod"]).dumps()
    MANIFESTS["race"] = MANIFESTS["race"]._replace(game=f"{__name__}:CORRECTED")
    assert flipside.Match.loads(old).state.scores == (1, 0)
    assert flipside.Match("race", steps=["plod"]).state.scores == (1, 1)
