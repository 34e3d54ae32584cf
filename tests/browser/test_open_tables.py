"""Strangers in separate browser profiles, through a real relay on loopback."""

from playwright.sync_api import expect

from flipside.site.build import build
from flipside.site.hosting import Hosting
from flipside.site.server import Server
from tests.browser.hooks import wait_for
from tests.browser.test_online import MOVE
from tools.online.local_relay import LocalRelay


def test_a_stranger_takes_a_table_from_the_list_while_its_host_is_away(new_page, faults):
    with LocalRelay() as relay, Server(build(hosting=Hosting((relay.url,)))) as server:
        faults.allow_origin(server.url)
        host, guest = new_page(), new_page()
        guest.goto(f"{server.url}#tables&speed=instant")
        host.goto(f"{server.url}#game=viceversi&seats=human,anyone&clock=3d&speed=instant")
        name = guest.locator("[data-open-table] b").inner_text()
        host.goto("about:blank")

        guest.locator("[data-open-table]").click()
        guest.locator("[data-join]").click()
        expect(guest.get_by_text("Waiting for the host to come back")).to_be_visible()
        host.goto(f"{server.url}#speed=instant")
        host.get_by_role("button", name="Go to the game").click()
        for mover, page in enumerate((host, guest)):
            wait_for(page, f"[data-mover='{mover}'][data-awaiting]")
            page.evaluate(MOVE)
        wait_for(host, "[data-moves='2']")
        expect(guest.locator("[data-table]")).to_contain_text(name)
