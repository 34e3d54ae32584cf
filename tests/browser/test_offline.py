"""The service worker: offline play, and updates between two real builds."""

import json
from collections import Counter

import pytest
from playwright.sync_api import expect

from flipside import Match, Study
from flipside.site.build import build
from flipside.site.server import Server, ServerHabits, SiteHandler
from flipside.site.sources import package_files, page_files
from tests.browser.hooks import (
    GAMES,
    alerts,
    moves_made,
    play_until_the_computer_has_moved,
    take_turn,
    wait_for,
)

BASE = "/flipside/"
GAME = "game=viceversi&seats=human,human&speed=instant"
OFFLINE = "html[data-offline]"
CACHED = """async () => {
    const cache = await caches.open("flipside:/flipside/");
    return (await cache.keys()).map(({ url }) => url);
}"""
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state))
        await new Promise((changed) => (worker.onstatechange = changed));
}"""
UPDATE_WHILE_FETCHING = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (worker.state === "installing")
        await new Promise((changed) => (worker.onstatechange = changed));
    for (let times = 20; times; times--) await (await fetch("manifest.webmanifest")).text();
}"""

HAS_IMPORTED = b"""
import sys
from pyodide.ffi import create_proxy
js.hasImported = create_proxy(lambda name: name in sys.modules)
"""


class Flaky(SiteHandler):
    def end_headers(self):
        self.send_header("Vary", self.server.varies_by)
        super().end_headers()

    def do_GET(self):
        self.server.requests[self.path] += 1
        if self.server.is_down(self.path):
            self.close_connection = True
        else:
            super().do_GET()


@pytest.fixture(scope="module")
def releases():
    """Two builds. The second differs in its Python and in its styles, and says so in both."""
    package, page = package_files(), page_files()
    main = "flipside/ui/browser/main.py"
    package[main] += HAS_IMPORTED
    signed = package[main] + b'\njs.document.documentElement.dataset.python = "new"\n'
    styled = page | {"styles/new.css": b":root { --release: new }"}
    return build(package, page), build(package | {main: signed}, styled)


@pytest.fixture
def host(releases, faults):
    """It sends no cache headers, so whatever is not asked for comes from the service worker."""
    with Server(
        releases[0], base=BASE, habits=ServerHabits(cache_control=None), handler=Flaky
    ) as host:
        host.requests, host.is_down = Counter(), lambda path: False
        host.varies_by = "Accept-Encoding"
        faults.allow_origin(host.url)
        yield host


@pytest.fixture
def page(new_page):
    return new_page(service_workers="allow")


def release_of(page):
    return page.evaluate("""[
        document.documentElement.dataset.python ?? "old",
        getComputedStyle(document.documentElement).getPropertyValue("--release") || "old",
    ]""")


def visit(page, url):
    page.goto("about:blank")
    page.goto(url)
    wait_for(page, "html[data-ready]")


def test_after_one_visit_everything_works_with_the_server_stopped(page, host):
    visit(page, host.url)
    wait_for(page, OFFLINE)
    expect(page.get_by_text("Ready to play offline")).to_be_visible()
    assert sum(count for path, count in host.requests.items() if ".wasm" in path) == 1
    host.is_down = lambda path: True
    visit(page, f"{host.url}index.html?utm_source=chat#learn=verso")
    for game in GAMES:
        page.evaluate("(game) => (location.hash = `learn=${game}`)", game)
        wait_for(page, f"[data-table][data-game={game}] progress")
    for link, shown in {
        "course=verso&chapter=first": ".chapter",
        "puzzle=verso-600": ".puzzle-goal",
    }.items():
        page.evaluate("(link) => (location.hash = link)", link)
        wait_for(page, shown)
    for game in GAMES:
        link = f"game={game}&seats=human,expert&seed=1&speed=instant"
        page.evaluate("(link) => (location.hash = link)", link)
        wait_for(page, f"[data-table][data-game={game}][data-moves='0']")
        play_until_the_computer_has_moved(page)
        assert not alerts(page)
    wait_for(page, OFFLINE)


@pytest.mark.parametrize(("header", "is_direct"), [("Accept-Encoding", True), ("Accept", False)])
def test_files_come_straight_from_the_cache_only_where_vary_cannot_hide_them(
    page, host, header, is_direct
):
    host.varies_by = header
    visit(page, host.url)
    wait_for(page, OFFLINE)
    host.is_down = lambda path: True
    visit(page, host.url)
    files = page.evaluate("performance.getEntriesByType('resource').map((file) => file.toJSON())")
    (wasm,) = (file for file in files if file["name"].endswith(".wasm"))
    assert (wasm["workerFinalSourceType"] == "cache") == is_direct


def test_only_a_first_visit_pays_for_micropip(page, host):
    visit(page, host.url)
    assert page.evaluate("hasImported('micropip')")
    wait_for(page, OFFLINE)
    visit(page, host.url)
    assert not page.evaluate("hasImported('micropip')")


def test_a_new_release_is_taken_whole_and_never_mixed_into_an_open_page(page, host, releases):
    visit(page, f"{host.url}#game=verso&seats=human&seed=1&speed=instant")
    take_turn(page)
    saved, moves = page.url, moves_made(page)
    wait_for(page, OFFLINE)
    page.evaluate("caches.open('another-project').then((c) => c.put('/x', new Response('')))")

    host.files = releases[1]
    host.requests.clear()
    page.evaluate(UPDATE)
    assert not [path for path in host.requests if "/runtime/" in path]
    host.is_down = lambda path: True
    wait_for(page, ".loader-offer")
    expect(page.locator(".loader-offer")).to_be_hidden()

    # The open page now starts its worker and fetches an opponent: both of the old release.
    page.evaluate("location.hash = 'game=viceversi&seats=human,casual&speed=instant'")
    wait_for(page, "[data-game=viceversi][data-table]")
    play_until_the_computer_has_moved(page)
    assert (release_of(page), alerts(page)) == (["old", "old"], "")
    page.evaluate("location.hash = ''")
    page.get_by_role("button", name="Use it now").click()

    wait_for(page, f"{OFFLINE}[data-python]")
    assert release_of(page) == ["new", "new"]
    page.goto(saved)
    wait_for(page, f"[data-table][data-moves='{moves}']")
    assert len({url.split("/")[5] for url in page.evaluate(CACHED) if "/release/" in url}) == 1
    assert sorted(page.evaluate("caches.keys()")) == ["another-project", f"flipside:{BASE}"]
    assert page.evaluate("indexedDB.databases()") == []
    assert all(key.startswith("flipside:") for key in page.evaluate("Object.keys(localStorage)"))


def test_an_interrupted_or_damaged_update_leaves_the_old_release_working(page, host, releases):
    visit(page, host.url)
    wait_for(page, OFFLINE)
    host.files, host.is_down = releases[1], lambda path: path.endswith(".whl")
    page.evaluate(UPDATE)
    host.is_down = lambda path: False
    host.files = {p: b"cut" if p.endswith(".whl") else data for p, data in releases[1].items()}
    page.evaluate(UPDATE)
    visit(page, host.url)
    assert release_of(page) == ["old", "old"]

    # No prompting this time: a visit is enough to fetch the release for the next.
    host.files = releases[1]
    visit(page, host.url)
    wait_for(page, ".loader-offer")
    visit(page, host.url)
    assert release_of(page) == ["new", "new"]


def test_a_release_that_arrives_while_the_page_is_fetching_still_takes_over(page, host, releases):
    visit(page, host.url)
    wait_for(page, OFFLINE)
    host.files = releases[1]
    page.evaluate(UPDATE_WHILE_FETCHING)
    page.get_by_role("button", name="Use it now").click()
    wait_for(page, f"{OFFLINE}[data-python]")
    assert release_of(page) == ["new", "new"]


def use_late_code(page):
    """Shows a QR code, opens Embed and imports a study."""
    page.evaluate(f"location.hash = '{GAME}'")
    for way, sign in ((("Share", "QR code"), ".qr-code"), (("Embed",), ".embed-preview")):
        for name in ("Menu", *way):
            page.get_by_role("button", name=name, exact=True).click()
        wait_for(page, f"dialog {sign}")
        page.get_by_role("button", name="Close").click()
    page.evaluate("location.hash = 'library=backup'")
    page.locator("textarea").fill(Study.loads(Match("viceversi").dumps()).dumps())
    page.get_by_role("button", name="Import text").click()
    expect(page.locator(".notice")).to_contain_text("1 study added")


@pytest.mark.parametrize("lack", ["a server", "its release"])
def test_late_code_comes_from_the_cache_in_a_page_that_has_lost(page, host, releases, lack):
    visit(page, host.url)
    wait_for(page, OFFLINE)
    if lack == "a server":
        host.is_down = lambda path: True
    else:
        host.files = releases[1]
        page.evaluate(UPDATE)
    use_late_code(page)
    assert release_of(page) == ["old", "old"]


def test_with_no_service_worker_a_page_whose_release_is_gone_offers_a_reload(
    new_page, host, releases, faults
):
    faults.expect("404", "ERR_EMPTY_RESPONSE")
    page = new_page()
    visit(page, host.url)
    host.is_down = lambda path: True
    page.evaluate("location.hash = 'analyse=viceversi'")
    expect(page.get_by_role("alert")).to_contain_text("Check your connection")
    host.files, host.is_down = releases[1], lambda path: False
    page.get_by_role("button", name="Try again").click()
    page.get_by_role("button", name="Reload").click()
    wait_for(page, "[data-python] [data-table][data-game=viceversi]")


def test_a_cache_that_another_project_has_cleared_is_filled_again(page, host):
    visit(page, host.url)
    wait_for(page, OFFLINE)
    whole = sorted(page.evaluate(CACHED))
    page.evaluate("caches.delete('flipside:/flipside/')")
    visit(page, host.url)
    wait_for(page, OFFLINE)
    assert sorted(page.evaluate(CACHED)) == whole


def test_the_manifest_lets_it_install_as_an_app(site_files):
    manifest = json.loads(site_files["manifest.webmanifest"])
    assert (manifest["start_url"], manifest["display"]) == ("./", "standalone")
    pngs = {icon["sizes"]: site_files[icon["src"]] for icon in manifest["icons"]}
    for side in (192, 512):
        assert pngs[f"{side}x{side}"][16:24] == side.to_bytes(4) * 2
