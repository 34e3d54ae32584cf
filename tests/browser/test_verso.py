"""Verso played in a real browser, from the first card to the result."""

from itertools import islice

from playwright.sync_api import expect

from tests.browser.hooks import type_move

READY = '[data-table]:is([data-awaiting], [data-mover=""])'
MOST_TABS = 40


def turns(page, site_url, seats):
    """Yields whenever a move is awaited, and checks that one was made."""
    page.goto(f"{site_url}#game=verso&seats={seats}&seed=3&speed=instant")
    while (table := page.locator(READY)).get_attribute("data-mover"):
        moves = table.get_attribute("data-moves")
        yield
        expect(page.locator("[data-table]")).not_to_have_attribute("data-moves", moves)


def open_actions(page):
    return page.eval_on_selector_all(
        "[data-action]:not([aria-disabled])", "all => all.map(each => each.dataset.action)"
    )


def tab_to(page, selector, key="Tab"):
    for _ in range(MOST_TABS):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press(key)
    raise AssertionError(f"the keyboard never reached {selector}")


def test_a_game_against_the_computer_is_played_to_its_end_by_clicking(new_page, site_url):
    page = new_page(viewport={"width": 360, "height": 640})
    for turn, _ in enumerate(turns(page, site_url, "human,beginner")):
        actions = open_actions(page)
        if "bank" in actions:
            page.click("[data-action=bank]")
            page.click("[data-action=confirm]")
        else:
            page.click(f"[data-action={actions[turn % len(actions)]}]")
    log = page.get_by_role("log")
    for deed in ("You kept", "You flipped", "You banked", "The pile ran out"):
        expect(log).to_contain_text(deed)


def test_a_solo_game_is_played_to_its_end_by_keyboard_alone(page, site_url):
    for _ in turns(page, site_url, "human"):
        actions = open_actions(page)
        action = "bank" if "bank" in actions else actions[0]
        tab_to(page, f"[data-action={action}]")
        page.keyboard.press("Enter")
        if action == "bank":
            tab_to(page, ".vs-card[aria-pressed=true]", "Shift+Tab")
            page.keyboard.press("Space")
            expect(page.locator(":focus")).to_have_attribute("aria-pressed", "false")
            page.keyboard.press("Space")
            tab_to(page, "[data-action=confirm]")
            page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("You banked")
    expect(page.get_by_role("log")).to_contain_text("You finished with")


def test_each_card_shows_its_own_stretch_of_its_colours_panorama(page, site_url):
    page.goto(f"{site_url}#game=verso&seats=human&seed=3")
    page.wait_for_selector(READY)
    page.locator("[data-rules=verso]:visible").first.click()
    faces = page.eval_on_selector_all(
        "#rules-verso .vs-face",
        """faces => faces.map((face) => {
            const { backgroundImage, backgroundPositionX } = getComputedStyle(face);
            const value = face.querySelector("b").dataset.value ?? 7;
            return [face.classList[1], backgroundImage, +value, parseFloat(backgroundPositionX)];
        })""",
    )
    panoramas = {colour: image for colour, image, _, _ in faces}
    assert len(set(panoramas.values())) == 3
    for colour, image, value, position in faces:
        assert image == panoramas[colour]
        assert round(position * 6 / 100) == value - 1


def test_the_table_does_not_jump_to_and_fro_as_the_words_above_it_change(page, site_url):
    page.set_viewport_size({"width": 360, "height": 740})
    heights = []
    for _turn in islice(turns(page, site_url, "human,human,human"), 12):
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
        heights.append(page.locator(".felt").bounding_box()["height"])
        type_move(page)
    assert heights == sorted(heights, reverse=True)
    assert len(set(heights)) <= 2
