"""Puts games into a browser's storage, plays at its table, and reads back what it stored."""

import time

from playwright.sync_api import expect

from flipside.ui.library.games import GameLibrary
from tools.memory_store import MemoryStore

PHONE = {"width": 360, "height": 640}


def new_library():
    return GameLibrary(MemoryStore(), time.time)


def visit(page, url):
    page.goto(url)
    page.wait_for_selector("html[data-ready]", state="attached")


def upload(page, library):
    page.evaluate("values => { Object.assign(localStorage, values) }", library.storage.store.values)


def stored(page):
    """A copy of the page's library."""
    library = new_library()
    library.storage.store.values = page.evaluate("({ ...localStorage })")
    return library


def only_game(page):
    library = stored(page)
    (save,) = library.saves()
    return library.open(save.summary.id)


def expect_moves(page, count):
    expect(page.locator("[data-table]")).to_have_attribute("data-moves", str(count))


def tap(page, name):
    page.get_by_role("button", name=name).first.click()


def downloaded(page, button):
    with page.expect_download() as download:
        tap(page, button)
    return download.value.path()


def expect_alert(page, words):
    expect(page.get_by_role("alert").filter(has_text=words)).to_be_visible()
