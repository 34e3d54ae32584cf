"""The game goes on, and says so, however the worker fails."""

import pytest
from playwright.sync_api import expect

from flipside import Match
from flipside.core.link import encode
from tests.browser.hooks import alerts, take_turn, wait_for

LINK = "#game=viceversi&seats=human,beginner&speed=instant"
SAYS_SO = "could not think in the background"


@pytest.mark.parametrize("broken", ["missing script", "no workers at all"])
def test_when_the_worker_cannot_start_the_page_thinks_for_it(page, site_url, faults, broken):
    if broken == "missing script":
        faults.expect(r"worker\.js")
        page.context.route("**/worker.js", lambda route: route.fulfill(status=404))
    else:
        page.add_init_script("Worker = class { constructor() { throw new Error('Refused') } }")
    page.goto(site_url + LINK)
    take_turn(page)
    assert SAYS_SO in alerts(page)


def test_a_worker_that_dies_without_a_word_is_given_up_on_and_replaced(page, site_url):
    page.goto(site_url + LINK)
    take_turn(page)
    (first,) = page.workers
    with first.expect_event("close"):
        first.evaluate("setTimeout(close)")
    take_turn(page)
    expect(page.get_by_role("alert")).to_contain_text(SAYS_SO)
    take_turn(page)
    wait_for(page, "[data-moves='6']")
    assert len(page.workers) == 1


@pytest.mark.parametrize("is_broken", [False, True])
def test_a_replay_is_reviewed_by_the_one_worker_that_started_beside_the_page(
    page, site_url, faults, is_broken
):
    if is_broken:
        faults.expect(r"worker\.js")
        page.context.route("**/worker.js", lambda route: route.fulfill(status=404))
    match = Match("verso", seed=1)
    match.play("keep")
    match.resign(1)
    page.goto(f"{site_url}#record={encode(match)}&view=replay")
    wait_for(page, "[data-review]")
    assert len(page.workers) == (not is_broken)
