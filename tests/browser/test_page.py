"""What the page around the tables does in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.hooks import type_move


@pytest.fixture
def visit(page, site_url):
    def visit(fragment=""):
        page.goto(site_url + fragment)
        page.wait_for_selector("html[data-ready]", state="attached")
        return page.locator("[data-table]")

    return visit


def test_back_leaves_the_table_in_one_press_after_many_moves(page, visit):
    table = visit()
    page.get_by_role("link", name="Play Verso").click()
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("radio", name="None").check()
    page.keyboard.press("Escape")
    for _ in range(4):
        type_move(page, "flip")
    expect(table).to_have_attribute("data-moves", "8")
    page.go_back()
    page.get_by_role("link", name="your turn").click()
    expect(table).to_have_attribute("data-moves", "8")


def test_the_page_answers_while_the_computer_thinks_and_drops_its_late_move(page, visit):
    held = []
    page.context.route("**/worker*", lambda route: held.append(route))
    table = visit("#game=viceversi&seats=human,expert&speed=instant")
    type_move(page, "d4")
    expect(page.locator(".status-now")).to_contain_text("thinking")
    page.get_by_role("button", name="Undo").click()
    expect(table).to_have_attribute("data-moves", "0")
    type_move(page, "a1")
    page.context.unroute("**/worker*")
    expect(table).to_have_attribute("data-moves", "2")
    expect(page.get_by_role("log").locator("p")).to_have_count(2)
    expect(page.get_by_role("log")).to_contain_text("a1")


def test_an_illegal_move_is_explained_as_text(page, visit):
    table = visit("#game=viceversi&seats=human,human")
    type_move(page, "<img src=x>")
    expect(page.get_by_role("alert")).not_to_be_empty()
    expect(page.locator("#app img")).to_have_count(0)
    type_move(page, " D4 ")
    expect(table).to_have_attribute("data-moves", "1")
    expect(page.get_by_role("alert")).to_be_empty()
    expect(page.locator("[data-move-input]")).to_have_value("")
    expect(page.locator("[data-move-input]")).to_be_focused()


def test_a_dialog_gives_the_keyboard_back_and_the_position_can_be_asked_for(page, visit):
    visit("#game=verso&seats=human")
    describe = page.get_by_role("button", name="Describe the position")
    describe.focus()
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog", name="The position")).to_contain_text("card")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(describe).to_be_focused()


def test_a_tap_beside_the_details_closes_them_and_makes_no_move(new_page, site_url):
    page = new_page(viewport={"width": 1200, "height": 800}, has_touch=True)
    page.goto(f"{site_url}#game=verso&seats=human,human&seed=1&speed=instant")
    flip = page.locator("[data-action=flip]").bounding_box()
    page.get_by_role("button", name="Enlarge").tap()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.touchscreen.tap(flip["x"] + flip["width"] / 2, flip["y"] + flip["height"] - 5)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("[data-table]")).to_have_attribute("data-moves", "0")


def test_details_take_the_keyboard_and_close_when_it_leaves_them(page, visit):
    visit("#game=verso&seats=human,human&speed=instant")
    page.get_by_role("button", name="Enlarge").click()
    expect(page.get_by_role("dialog").get_by_role("button", name="Close")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("[data-move-input]")).to_be_focused()


def test_a_move_adds_to_the_log_and_rebuilds_nothing_around_it(page, visit):
    visit("#game=verso&seats=human,human,human&seed=1&speed=instant")
    type_move(page, "keep")
    page.evaluate("window.kept = [...document.querySelectorAll('[role=log] p, .bar *, .felt > *')]")
    lines = page.get_by_role("log").locator("p").count()
    type_move(page, "keep")
    assert page.get_by_role("log").locator("p").count() > lines
    assert page.evaluate("kept.every((element) => element.isConnected)")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_pieces_travel_unless_motion_is_reduced(page, visit, motion, moves):
    page.emulate_media(reduced_motion=motion)
    visit("#game=verso&seats=human,human&seed=1")
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.travelled = false;
        Element.prototype.animate = function (...given) {
            travelled = true;
            return animate.apply(this, given);
        };
    }""")
    type_move(page, "keep")
    page.wait_for_selector('[data-awaiting][data-mover="1"]')
    assert page.evaluate("travelled") == moves


def test_a_chosen_theme_outlives_a_reload_and_opts_out_of_forced_dark_mode(page, visit):
    visit()
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("radio", name="Light").check()
    page.reload()
    assert "only" in page.evaluate("getComputedStyle(document.documentElement).colorScheme")


def test_an_address_that_the_browser_refuses_for_now_is_written_later(page, visit):
    visit()
    page.evaluate("""() => {
        history.replaceState = () => {
            delete history.replaceState;
            throw new DOMException("Too many changes", "SecurityError");
        };
        location.hash = "game=verso";
    }""")
    page.wait_for_url("**/#save=*")
    expect(page.locator("[data-table]")).to_be_visible()
