"""Whole games of Sunrise Sunset in the browser, by pointer and by keyboard."""

from random import Random

from playwright.sync_api import expect

TABLE = "[data-table]"
TURN_OR_END = f"{TABLE}:is([data-awaiting], [data-mover=''])"
MOST_INPUTS = 600


def play_out(page, site_url, seed, act):
    """Calls `act` for each input, until the game is over."""
    page.goto(f"{site_url}#game=sunrise&seats=human,beginner&seed={seed}&speed=instant")
    for _ in range(MOST_INPUTS):
        if page.wait_for_selector(TURN_OR_END).get_attribute("data-mover") == "":
            break
        act()
    expect(page.locator(TABLE)).to_have_attribute("data-mover", "")
    expect(page.get_by_role("log", include_hidden=True)).to_contain_text("won the game")


def test_a_whole_game_is_played_by_clicking(new_page, site_url):
    page, rng = new_page(viewport={"width": 360, "height": 640}, reduced_motion="reduce"), Random(1)

    def click():
        for selector in (".ss-primary", "button.ss-awaited", ".ss-hand button"):
            if buttons := page.locator(selector).all():
                return rng.choice(buttons).click()
        raise AssertionError("there is nothing to click")

    play_out(page, site_url, 1, click)


def test_a_whole_game_is_played_by_keyboard_alone(page, site_url):
    has_reached_table = False

    def press():
        nonlocal has_reached_table
        focus = page.evaluate(
            """() => ({
                isAtTable: document.activeElement.matches('.ss-table [data-focus]'),
                isVisible: document.activeElement.matches(':focus-visible'),
                isExchange: document.activeElement.matches('.ss-table:has(.ss-exchange) .ss-card'),
            })"""
        )
        has_reached_table |= focus["isAtTable"]
        if not has_reached_table:
            page.keyboard.press("Tab")
            return
        assert focus["isAtTable"], "focus was lost in a redraw"
        assert focus["isVisible"]
        page.keyboard.press("ArrowLeft" if focus["isExchange"] else "Enter")

    play_out(page, site_url, 2, press)
