"""ViceVersi's table in a real browser."""

import pytest
from playwright.sync_api import expect

# White wins, after an opening, short and long sandwiches, and a gift.
GAME = "d4 a2-c2 g5-g7 e6-e8 b4-f4 e2-g2 b6-b8 f1-h1 h3 b1-d1 c5-c7"


@pytest.fixture
def table(page, site_url):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(f"{site_url}#game=viceversi&seats=human,human&speed=instant")
    return page


def turns(page):
    for made, move in enumerate(GAME.split()):
        page.wait_for_selector(f'[data-table][data-awaiting][data-moves="{made}"]')
        yield move.split("-")


def test_a_whole_game_by_clicking(table):
    for squares in turns(table):
        for square in squares:
            table.click(f"[data-square={square}]")
        table.click("[data-confirm]")
    expect(table.get_by_role("heading", name="White wins")).to_be_visible()


def test_a_whole_game_by_keyboard_alone(table):
    def press(key, times=1):
        for _ in range(times):
            table.keyboard.press(key)

    def focused_square():
        return table.evaluate("document.activeElement.dataset.square")

    table.wait_for_selector("[data-awaiting]")
    for _ in range(15):
        if not focused_square():
            press("Tab")
    press("Enter")
    expect(table.locator("[data-confirm]")).to_be_focused()
    press("Escape")
    for squares in turns(table):
        for square in squares:
            right, up = (ord(to) - ord(at) for to, at in zip(square, focused_square(), strict=True))
            press("ArrowRight" if right > 0 else "ArrowLeft", abs(right))
            press("ArrowUp" if up > 0 else "ArrowDown", abs(up))
            press("Enter")
        expect(table.locator("[data-confirm]")).to_be_focused()
        press("Enter")
    expect(table.get_by_role("heading", name="White wins")).to_be_focused()


def test_cells_are_at_least_40_pixels_on_the_smallest_screens(table):
    for width, height in [(360, 640), (360, 500), (640, 360), (568, 330)]:
        table.set_viewport_size({"width": width, "height": height})
        cell = table.locator("[data-square=h1]").bounding_box()
        assert min(cell["width"], cell["height"]) >= 40, (width, height)


def test_forced_colours_and_forced_dark_mode_leave_the_discs_as_they_are(table):
    def middle_of(square):
        cell = table.locator(f"[data-square={square}]").bounding_box()
        x, y = cell["x"] + cell["width"] / 2, cell["y"] + cell["height"] / 2
        return table.screenshot(clip={"x": x + 5, "y": y, "width": 1, "height": 1})

    white, black = middle_of("a2"), middle_of("a1")
    assert white != black
    table.emulate_media(color_scheme="dark", forced_colors="active")
    assert (middle_of("a2"), middle_of("a1")) == (white, black)
    table.emulate_media(forced_colors="none")
    devtools = table.context.new_cdp_session(table)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert (middle_of("a2"), middle_of("a1")) == (white, black)
