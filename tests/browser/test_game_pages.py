"""Each game's own page, and links that were changed on their way."""

import pytest
from playwright.sync_api import expect

from tests.browser.hooks import GAMES, hold_back, wait_for


@pytest.mark.parametrize("game", GAMES)
def test_a_games_illustrated_rules_read_with_no_script(new_page, site_url, game):
    page = new_page(java_script_enabled=False)
    page.goto(f"{site_url}{game}/")
    expect(page.locator("article figure").first).to_be_visible()
    assert len(page.locator("article").inner_text()) > 1000
    picture = page.locator("meta[property='og:image']").get_attribute("content")
    assert page.request.get(f"{site_url}{game}/{picture}").body().startswith(b"\x89PNG")


def test_with_no_script_the_reason_is_in_sight_with_play(new_page, site_url):
    page = new_page(java_script_enabled=False, viewport={"width": 360, "height": 640})
    page.goto(f"{site_url}de/sunrise/")
    note, play = (page.locator(s).bounding_box() for s in (".loader-note", "a.primary"))
    assert 0 <= note["y"] < note["y"] + note["height"] < play["y"] < 640


def test_a_games_page_starts_the_game_and_back_returns_to_its_rules(page, site_url):
    page.goto(f"{site_url}verso/")
    wait_for(page, "[data-ready]")
    assert page.title().startswith("Verso:")
    page.get_by_role("link", name="Play Verso").click()
    expect(page.locator("[data-table][data-game=verso]")).to_be_visible()
    assert page.url.startswith(f"{site_url}#save=")
    page.go_back()
    expect(page.locator(".game-page")).to_be_visible()
    expect(page.locator("#app")).to_be_hidden()


@pytest.mark.parametrize(
    "link",
    [
        "verso/#game=sunrise&seed=1",
        "#game%3Dsunrise%26seed%3D1",
        "%23game=sunrise&amp;seed=1",
        "verso/%2523game%253Dsunrise%2526seed%253D1",
    ],
)
def test_a_link_leads_to_the_same_place_however_it_was_escaped(page, site_url, faults, link):
    faults.expect("404")
    hold_back(page, "**/runtime/**")
    page.goto(site_url + link, wait_until="commit")
    expect(page).to_have_url(f"{site_url}#game=sunrise&seed=1")


def test_printed_rules_run_over_several_sheets(page, site_url):
    hold_back(page, "**/runtime/**")
    page.goto(site_url, wait_until="commit")
    page.locator("[data-rules=sunrise]").first.click()
    assert page.pdf(format="A5").count(b"/Type /Page\n") > 2
