"""Code that arrives late, and what the player is told when it does not."""

import pytest

from flipside.site.sources import package_files, page_files
from flipside.ui.shell.packs import PackLoader
from tests.ui.fake_page import FakePage
from tests.ui.late_imports import packs_behind

GAME = "#game=viceversi&seats=human,casual&speed=instant"
FAILURES = [("is_offline", "Check your connection"), ("is_outdated", "Reload the page")]


def test_the_page_starts_with_no_pack():
    assert packs_behind("flipside.ui.browser.main") == {}


def test_nothing_of_ours_makes_a_request_that_blocks():
    """The service worker would not see it."""
    ours = page_files() | package_files()
    assert [path for path, data in ours.items() if b"XMLHttpRequest" in data] == []


def test_the_fake_page_refuses_a_pack_that_was_not_asked_for(monkeypatch):
    monkeypatch.setattr(PackLoader, "need", lambda _loader, _pack, then: then())
    page = FakePage(GAME)
    page.tap("Menu")
    with pytest.raises(AssertionError, match=r"app\.packs\.need\('studio'\)"):
        page.tap("Embed")


@pytest.mark.parametrize(("failure", "advice"), FAILURES)
def test_a_dialog_that_cannot_be_fetched_says_what_would_help_and_opens_later(failure, advice):
    page = FakePage(GAME)
    setattr(page, failure, True)
    page.tap("Menu")
    page.tap("Embed")
    assert advice in page.alert
    setattr(page, failure, False)
    page.tap("Menu")
    page.tap("Embed")
    assert "<flipside-game" in page.text()


def test_a_screen_that_cannot_be_fetched_is_tried_again():
    page = FakePage()
    page.is_offline = True
    page.visit("#analyse=viceversi")
    assert (page.alert, page.having("data-table")) == ("Check your connection.", [])
    page.is_offline = False
    page.tap("Try again")
    assert page.having("data-table")


def test_after_an_update_a_screen_that_is_gone_offers_a_reload_and_no_second_try():
    page = FakePage()
    page.is_outdated = True
    page.visit("#analyse=viceversi")
    assert "Try again" not in page.text()
    page.tap("Reload")
    assert (page.reloads, page.history[-1]) == (1, "#analyse=viceversi")


def test_after_an_update_an_opponent_that_is_gone_asks_for_a_reload():
    page = FakePage(GAME)
    page.is_outdated, page.worker_works = True, False
    page.type_move("d4")
    page.wait(1)
    page.answer()
    assert "Reload the page" in page.alert


def test_after_an_update_a_language_that_is_gone_asks_for_a_reload():
    page = FakePage()
    page.is_outdated, page.languages = True, page.languages | {"ja": "日本語"}
    page.visit("#lang=ja")
    page.wait(0)
    assert "Reload the page" in page.alert
