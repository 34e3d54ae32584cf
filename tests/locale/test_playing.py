"""A whole game, with its hints and its review, in every language that the site has."""

import re
from functools import cache
from random import Random

import pytest

from flipside.core import language
from flipside.core.words import listed
from flipside.locale.speaking import learn, speak
from flipside.manifests import MANIFESTS
from flipside.site.languages import languages
from flipside.site.sources import page_files
from flipside.ui.thinking import jobs
from tests.ui.fake_page import FakePage
from tools.translations.catalogues import FOLDER

TAGS = sorted(path.stem for path in FOLDER.glob("*.po"))
MOVES_BETWEEN_HINTS = 4


@cache
def compiled():
    return languages(page_files())


@pytest.fixture(params=TAGS)
def page(request):
    page = FakePage("#speed=instant")
    speak(compiled()[request.param].messages)
    learn(*compiled()[request.param].by_pack.values())
    yield page
    language.use(None)


def settle(page):
    """With little thought: the words are under test here, not the moves."""
    while page.requests:
        request, done = page.requests.pop(0)
        quick = re.sub(r'"seconds": [\d.]+', '"seconds": 0.002', request)
        done(jobs.run(re.sub(r'"effort": \d+', '"effort": 20', quick)))
    page.settle()
    assert not re.search(r"\{\w*\}", page.text())


@pytest.mark.parametrize("game", MANIFESTS)
def test_a_game_is_played_hinted_and_reviewed(page, game):
    assert language._("Hint") != "Hint"
    page.visit(f"#game={game}&seats=human,beginner&seed=3&speed=instant")
    rng, turns = Random(0), 0
    while page.table["data-mover"]:
        if turns % MOVES_BETWEEN_HINTS == 0:
            page.tap(page.having("aria-label", language._("Hint"))[0])
            settle(page)
            assert page.stage.suggestion
        page.type_move(rng.choice(page.legal_moves()))
        settle(page)
        turns += 1
    page.visit(f"#review={page.screen.saved.id}&speed=instant")
    settle(page)
    assert page.having("class", "split")
    for moment in page.having("class", "moment"):
        page.tap(moment)
        settle(page)


@pytest.mark.parametrize(
    ("last", "expected"), [("Isis", "Ra e Isis"), ("Hielo", "Ra y Hielo"), ("Seth", "Ra y Seth")]
)
def test_spanish_changes_its_and_before_an_i(last, expected):
    speak(compiled()["es"].messages)
    try:
        assert listed(["Ra", last]) == expected
    finally:
        language.use(None)
