"""A club, in separate browser profiles, through a real relay on loopback."""

from playwright.sync_api import expect

from flipside.site.build import build
from flipside.site.hosting import Hosting
from flipside.site.server import Server
from tests.browser.hooks import wait_for
from tools.online.local_relay import LocalRelay


def press(page, *labels):
    for label in labels:
        page.get_by_role("button", name=label, exact=True).last.click()


def test_a_club_plays_a_round_robin_and_then_removes_a_member(new_page, faults):
    with LocalRelay() as relay, Server(build(hosting=Hosting((relay.url,)))) as server:
        faults.allow_origin(server.url)
        ann, bob = pages = new_page(), new_page()
        ann.goto(f"{server.url}#club=new&speed=instant")
        link = ann.locator("input[data-invite]").input_value()
        bob.goto(f"{link}&speed=instant")
        bob.get_by_label("Your name").fill("Bartholomew")
        bob.locator("[data-join]").click()
        expect(ann.locator("[data-member]").last).to_have_text("Bartholomew")

        press(ann, "Start a round robin", "Start")
        for page in pages:
            page.locator("[data-next-game]").click()
        for page in pages:
            wait_for(page, "[data-table][data-mover='0']")
        press(bob, "Menu", "Resign", "Resign")
        for page in pages:
            press(page, "Standings")
            expect(page.locator("[data-standing='2']")).to_contain_text("Bartholomew")
        expect(ann.locator("[data-member]").last).to_contain_text("Your wins: 1")

        press(ann, "More for Bartholomew", "Remove from the club", "Remove from the club")
        expect(bob.get_by_text("The club has a new link.")).to_be_visible()
        expect(ann.locator("[data-member]")).to_have_count(1)
        assert ann.locator("input[data-invite]").input_value() != link
        assert "Bartholomew" not in str(relay.stored())
