"""The analysis board and the example post, where a real browser is needed to tell."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from flipside import Match, Study
from flipside.site.server import Server, ServerHabits
from tests.browser.hooks import make_move, moves_made, wait_for
from tests.browser.test_embedding import Counting, embed
from tests.browser.test_every_screen import Tour


@pytest.fixture
def tour(new_page, site_url):
    tour = Tour(new_page(viewport={"width": 390, "height": 844}, reduced_motion="reduce"), site_url)
    yield tour
    assert not tour.faults, "\n".join(tour.faults)


def test_a_study_is_written_stepped_through_and_saved_as_a_picture(tour):
    page = tour.page
    tour.visit("analyse=viceversi")
    make_move(page, "d4")
    tour.tap("Engine")
    expect(page.locator(".engine-moves button")).to_have_count(3)
    tour.tap("Write notes")
    comment = page.get_by_role("textbox", name="Comment")
    comment.press_sequentially("In  te middle")
    for key in ["ArrowLeft"] * 8 + ["h"]:
        comment.press(key)
    expect(comment).to_have_value("In  the middle")
    tour.check("writing")

    tour.tap("Engine")
    tour.tap("Arrows and rings")
    for _ in range(2):
        page.locator(".pointers [aria-label=c6]").click()
    tour.tap("Write notes")
    page.set_viewport_size({"width": 1280, "height": 760})
    page.wait_for_function("""() => {
        const [ring, square] = [".pointers path", "[data-spot=c6]"]
            .map((each) => document.querySelector(each).getBoundingClientRect());
        return Math.hypot(ring.x - square.x, ring.y - square.y) < 12;
    }""")

    page.keyboard.press("ArrowLeft")
    assert moves_made(page) == 0
    page.keyboard.press("End")
    tour.tap("Menu")
    tour.tap("Diagram")
    with page.expect_download() as saved:
        tour.tap("Save PNG")
    picture = Image.open(saved.value.path())
    assert (picture.format, picture.width) == ("PNG", 960)
    assert (0x35, 0xE0, 0xC2, 255) in {colour for _count, colour in picture.getcolors(1 << 20)}


@pytest.mark.parametrize("way_out", ["reload", "another page", "another screen", "closing"])
def test_what_is_typed_just_before_leaving_is_kept(page, site_url, way_out):
    page.goto(f"{site_url}#analyse=viceversi")
    page.get_by_label("Write notes").click()
    page.locator("textarea").fill("First")
    address = page.url
    # No timer is to save it first.
    page.evaluate("() => { window.setTimeout = () => 0; }")
    page.locator("textarea").press_sequentially(" and last")
    assert "and last" not in page.evaluate("JSON.stringify(localStorage)")
    if way_out == "reload":
        page.reload()
    elif way_out == "closing":
        closing, page = page, page.context.new_page()
        closing.close()
    else:
        page.goto("about:blank" if way_out == "another page" else f"{site_url}#library")
    page.goto(address)
    wait_for(page, "[data-table]")
    expect(page.get_by_text("First and last")).to_be_visible()


def test_the_example_post_shows_its_own_positions_in_under_100_kb(page, site_files, faults):
    with Server(site_files, habits=ServerHabits(cache_control=None), handler=Counting) as host:
        host.sent = []
        faults.allow_origin(host.url)
        page.goto(f"{host.url}example/")
        expect(page.locator("iframe")).to_have_count(5)
        for index in range(5):
            wait_for(embed(page, f"iframe >> nth={index}"), ".poster :is(img, svg)")
        poster = embed(page, "#gift iframe")
        expect(poster.get_by_role("heading")).to_have_text("Winning by giving")
        assert "Arrow from g8 to g4" in poster.get_by_role("img").get_attribute("alt")
        assert sum(host.sent) < 100_000


def test_a_bare_study_code_gives_the_poster_its_title_and_position(page, site_url):
    position = "/".join(["bwbwbwbw"] * 8) + " b"
    study = Study(Match("viceversi", position=position, names=["Zoë"], seed=-(10**30)), "<i>名</i>")
    page.goto(f"{site_url}#study={study.code()}&embed=1")
    expect(page.get_by_role("heading")).to_have_text("<i>名</i>")
    expect(page.get_by_role("img")).to_have_attribute("alt", position)


def test_the_enter_that_ends_composing_in_safari_plays_no_move(tour):
    tour.visit("analyse=viceversi")
    field = tour.page.locator("[data-move-input]")
    field.fill("d4")
    field.dispatch_event("keydown", {"key": "Enter", "keyCode": 229, "isComposing": False})
    assert moves_made(tour.page) == 0
    field.dispatch_event("keydown", {"key": "Enter", "keyCode": 13})
    assert moves_made(tour.page) == 1
