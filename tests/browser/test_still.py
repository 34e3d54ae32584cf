"""The picture of the last screen, shown until Python is ready."""

import pytest
from playwright.sync_api import expect

from tests.browser.hooks import hold_back, moves_made, take_turn, wait_for

GAME = "#game=viceversi&seats=human,human"
BOXES = """() => [...document.querySelectorAll("#app main *:not(datalist, option)")]
    .map((element) => JSON.stringify(element.getBoundingClientRect()))"""
FILL_STORAGE = """() => {
    for (let size = 1 << 22, n = 0; size; )
        try { localStorage.setItem(n++, "x".repeat(size)) } catch { size >>= 1 }
}"""


@pytest.fixture
def played(page, site_url):
    """A page with one move made, and both its stills kept."""
    page.goto(site_url + GAME)
    take_turn(page)
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    return page


def without_python(context, url):
    page = context.new_page()
    let_through = hold_back(page, "**/*.wasm")
    page.goto(url, wait_until="commit")
    return page, let_through


def test_the_table_shows_before_python_takes_no_move_and_is_replaced_without_a_jump(played):
    context, saved = played.context, played.url
    take_turn(played)
    played.close()
    page, let_through = without_python(context, saved)
    wait_for(page, "[data-still] .felt")
    expect(page.locator("[data-table], [data-move-input], [role=log]")).to_have_count(0)
    boxes = page.evaluate(BOXES)
    page.mouse.click(400, 300)
    expect(page.locator(".loader")).to_contain_text("Not ready yet")
    let_through()
    wait_for(page, "[data-ready] [data-table]")
    expect(page.locator("[data-still]")).to_have_count(0)
    assert (page.evaluate(BOXES), moves_made(page)) == (boxes, 2)


def test_home_leads_to_the_table_before_python_until_the_save_changes(played, site_url):
    page, _ = without_python(played.context, site_url)
    page.locator("[data-still] a[href^='#save=']").click()
    wait_for(page, "[data-still] .felt")
    page.evaluate("""() => {
        const key = Object.keys(localStorage).find((key) => key.includes(":game:"));
        localStorage.setItem(key, `${localStorage.getItem(key)} `);
    }""")
    played.evaluate("localStorage.setItem = Storage.prototype.setItem = () => {}")
    page.reload(wait_until="commit")
    wait_for(page, "#app .home")
    expect(page.locator("[data-still]")).to_have_count(0)


def test_a_still_gives_its_room_to_a_save(played):
    played.evaluate(FILL_STORAGE)
    take_turn(played)
    assert "full" not in played.locator(".messages").inner_text()
