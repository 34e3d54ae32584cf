"""One player's devices, in separate browser profiles, through a real relay on loopback."""

from playwright.sync_api import expect

from flipside.site.build import build
from flipside.site.hosting import Hosting
from flipside.site.server import Server
from tests.browser.hooks import wait_for
from tests.browser.test_online import MOVE
from tools.online.local_relay import LocalRelay


def test_a_game_follows_the_player_to_a_paired_device_and_back(new_page, faults):
    with LocalRelay() as relay, Server(build(hosting=Hosting((relay.url,)))) as server:
        faults.allow_origin(server.url)
        phone, laptop = new_page(), new_page()
        phone.goto(f"{server.url}#game=viceversi&seats=human,human&speed=instant")
        wait_for(phone, "[data-awaiting]")
        phone.evaluate(MOVE)
        wait_for(phone, "[data-moves='1']")
        table = phone.url
        phone.goto(f"{server.url}#devices")
        phone.locator("[data-pair]").click()
        link = phone.locator("input[data-invite]").input_value()
        expect(phone.locator(".qr-code")).to_be_visible()

        laptop.goto(link)
        assert laptop.evaluate("location.hash") == "#devices"
        laptop.get_by_role("button", name="Cancel").click()
        laptop.evaluate("link => location.assign(link)", link)
        laptop.locator("[data-join]").click()
        assert laptop.url == f"{server.url}#devices"
        expect(laptop.get_by_text("Last heard from: just now")).to_be_visible()
        wait_for(laptop, "[data-in-step]")
        for page in phone, laptop:
            page.goto(table)
        phone.reload()
        wait_for(laptop, "[data-moves='1'][data-awaiting]")
        laptop.evaluate(MOVE)
        wait_for(phone, "[data-moves='2']")
        assert "viceversi" not in str(relay.stored())
