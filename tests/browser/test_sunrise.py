"""Whole games of Sunrise Sunset in the browser, by pointer and by keyboard."""

import pytest
from playwright.sync_api import expect

MOST_INPUTS = 600
# Each waits for the person's turn, and gives "over" at the end of the game.
WHEN_AWAITED = """() => {
    if (document.querySelector('[data-table][data-mover=""]')) return 'over';
    return document.querySelector('[data-table][data-awaiting]') && (%s)();
}"""
NEXT_POINT = """() => {
    const button = ['.ss-primary', 'button.ss-awaited', '.ss-hand button']
        .map(selector => document.querySelector(selector)).find(Boolean);
    const box = button.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""
FOCUS = """() => {
    const focused = document.activeElement;
    if (!focused.matches('.ss-table [data-focus]:focus-visible')) return 'elsewhere';
    return focused.matches('.ss-table:has(.ss-exchange) .ss-card') ? 'exchange' : 'choice';
}"""


@pytest.fixture
def phone(new_page):
    return new_page(viewport={"width": 360, "height": 640}, reduced_motion="reduce")


def turns(page, site_url, look):
    """What `look` finds before each input, until the game has been won."""
    page.goto(f"{site_url}#game=sunrise&seats=human,beginner&seed=1&speed=instant")
    for _ in range(MOST_INPUTS):
        found = page.wait_for_function(WHEN_AWAITED % look).json_value()
        if found == "over":
            break
        yield found
    expect(page.locator("[role=log]")).to_contain_text("won the game")


def test_a_whole_game_is_played_by_clicking(phone, site_url):
    for point in turns(phone, site_url, NEXT_POINT):
        phone.mouse.click(*point)


def test_a_whole_game_is_played_by_keyboard_alone(phone, site_url):
    keys = {"elsewhere": "Tab", "exchange": "ArrowLeft", "choice": "Enter"}
    has_reached_table = False
    for focus in turns(phone, site_url, FOCUS):
        assert not (has_reached_table and focus == "elsewhere"), "focus was lost in a redraw"
        has_reached_table = focus != "elsewhere"
        phone.keyboard.press(keys[focus])


def test_the_table_under_the_hand_over_is_out_of_reach_until_that_is_lifted(page, site_url):
    page.goto(f"{site_url}#game=sunrise&seats=human,human&seed=1&speed=instant")
    expect(page.locator("[data-handover]")).to_be_visible()
    piles = page.locator(".ss-piles")
    expect(piles).to_be_attached()
    assert not piles.evaluate("(piles) => (piles.focus(), document.activeElement === piles)")
    assert "Lane" not in page.locator("[data-table]").inner_text()
    expect(piles).to_be_hidden()
    covered = piles.element_handle()
    page.locator("[data-handover]").click()
    assert covered.is_visible()


@pytest.mark.parametrize("speed", ["instant", "fast"])
def test_two_people_pass_the_device_by_keyboard_alone(page, site_url, speed):
    page.goto(f"{site_url}#game=sunrise&seats=human,human&seed=1&speed={speed}")
    page.locator("[data-handover]").focus()
    for _ in range(2):
        page.keyboard.press("Enter")
        expect(page.locator("[data-awaiting] .ss-hand :focus")).to_be_visible()
        page.get_by_role("button", name="Keep my hand").press("Enter")
        expect(page.locator("[data-handover]")).to_be_focused()
