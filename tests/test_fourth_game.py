"""A game that `core` has never heard of gets everything that is written against the contract."""

import json

import pytest

import flipside
from flipside.coach.hint import hint
from flipside.coach.review import review
from flipside.core.link import decode, encode
from flipside.ui.prerender import static_markup
from tests.matches import played
from tests.ui.fake_page import FakePage

pytestmark = pytest.mark.usefixtures("toy_game")


def test_it_gets_records_and_links():
    match = played("race", seed=3)
    assert match.state.winners
    assert flipside.Match.loads(match.dumps()).steps == match.steps
    assert decode(encode(match)).match.steps == match.steps


def test_it_gets_an_opponent_that_sees_a_sure_win():
    match = flipside.Match("race", steps=["plod"] * 14)
    bot = flipside.opponent("race", seed=1, effort=200)
    assert bot.choose(match.state.view(0)) == "plod"
    assert hint(match.state.view(0), seconds=5).move == "plod"


def test_it_gets_a_review():
    match = flipside.Match("race", steps=["plod"] * 14 + ["leap", "land 0", "plod"])
    reviewed = review(match, 0, effort=200)
    assert 14 in reviewed.turning_points()
    assert reviewed.lucks[-2] < 0


def test_it_gets_a_page_with_saves_and_undo():
    page = FakePage("#game=race&seats=human,casual&seed=5")
    page.tap("leap")
    page.settle()
    steps = page.stage.match.steps
    assert page.table["data-moves"] == "2"

    page = page.reloaded()
    assert page.stage.match.steps == steps
    page.tap("Undo")
    assert page.table["data-moves"] == "0"
    while page.table["data-mover"]:
        page.tap("plod")
        page.settle()
    assert page.find("Rematch")


def test_it_gets_a_lesson():
    page = FakePage("#learn=race&speed=instant")
    page.tap("plod")
    assert "First to 8 wins" in page.text()


def test_the_build_draws_its_box_and_rules():
    drawn = json.dumps(static_markup(None, {"en": ["English", ""]}))
    assert "Play Hare and Tortoise" in drawn
    assert "Plod one step, or leap" in drawn
