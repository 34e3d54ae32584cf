import json

import pytest

from flipside.core import language
from flipside.locale.compiled import key
from flipside.ui.shell.settings import SettingsDialog
from tests.ui.fake_page import FakePage
from tests.ui.nodes import walk

GAME = "#game=viceversi&seats=human,human&speed=instant"
POLISH = json.dumps({"forms": "0" * 200, "messages": {key("Rules"): "Zasady"}})


@pytest.fixture
def page():
    page = FakePage(GAME)
    page.languages |= {"pl": "Polski", "ja": "日本語"}
    page.catalogues["pl"] = POLISH
    yield page
    language.use(None)


def choose(page, tag):
    page.app.handler(page.app.open_dialog)(SettingsDialog(page.app))
    (select,) = (node for node in walk(page.root) if node.tag == "select")
    page.app.handler(select.handlers["input"])(tag)
    page.wait(0.1)


def test_settings_switch_the_language_in_mid_game_and_say_who_translated(page):
    table = page.stage
    choose(page, "pl")
    assert page.having("aria-label", "Zasady")
    assert "made by a model" in page.text()
    assert (page.stage, page.app.settings.language) == (table, "pl")


def test_the_lesson_offer_and_a_hint_on_show_follow_the_language(page):
    messages = {key("New to this game?"): "Pierwszy raz?"}
    page.catalogues["pl"] = json.dumps({"forms": "0" * 200, "messages": messages})
    page.visit("#game=viceversi&seats=usual")
    choose(page, "pl")
    assert "Pierwszy raz?" in page.text()
    page.tap("Hint")
    page.settle()
    choose(page, "en")
    assert [json.loads(request)["job"] for request, _done in page.requests] == ["hint"]


def test_a_language_that_cannot_be_fetched_says_so_and_is_not_kept(page):
    choose(page, "ja")
    assert "日本語 could not be downloaded" in page.alert
    assert (page.language, page.app.settings.language) == ("en", "auto")
    assert [node.text() for node in page.having("selected")] == ["Automatic"]


def test_a_links_language_outlasts_the_pages_own_links(page):
    page.visit("#game=verso&lang=pl")
    page.tap("Home")
    page.wait(0.1)
    assert (page.language, page.history[-1]) == ("pl", "#lang=pl")


def test_a_link_names_the_language_until_the_player_chooses_another(page):
    page.visit("#lang=pl")
    page.wait(0.1)
    assert page.language == "pl"
    choose(page, "en")
    assert (page.language, page.history[-1]) == ("en", "#")
