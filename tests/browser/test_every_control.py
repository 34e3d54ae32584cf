"""Every menu item and dialog of every screen, after one visit, with the server stopped."""

import pytest

from flipside.site.build import build
from flipside.site.hosting import Hosting
from flipside.site.server import Server, ServerHabits
from tests.browser.hooks import play_until_the_computer_has_moved, wait_for
from tests.ui.crawling import Sighting, beginnings, crawl
from tools.online.local_relay import LocalRelay

ONLINE = "game=viceversi&seats=human,online"
CRAWLER = """
window.alerted = new Set();
new MutationObserver(() => {
  for (const alert of document.querySelectorAll("[role=alert]")) alerted.add(alert.textContent);
}).observe(document, { subtree: true, childList: true });

const controls = () =>
  [...(document.querySelector("#app dialog") ?? document.getElementById("app"))
    .querySelectorAll("button:not([data-rules]), a[href^='#'], input[type=radio]")]
    .filter((control) => !control.closest(".felt"));

window.after = async (action) => {
  const { hash } = location;
  let hasHeard = false;
  addEventListener("hashchange", () => (hasHeard = true), { once: true });
  const target = action(controls());
  const isLeaving = () => target && target !== (hash || "#") && !hasHeard;
  const deadline = Date.now() + 30000;
  while (isLeaving() || document.querySelector("[aria-busy=true]")) {
    if (Date.now() > deadline) throw new Error(`Still waiting at ${location.hash}, for ${target}`);
    await new Promise((on) => setTimeout(on));
  }
  const label = (control) => control.ariaLabel ?? (control.closest("label") ?? control).textContent;
  const dialog = document.querySelector("#app dialog h2")?.textContent ?? "";
  return [location.hash, dialog, controls().map(label)];
};"""
OPEN = """(link) => after(() => {
  localStorage.clear();
  dispatchEvent(new StorageEvent("storage"));
  history.replaceState(null, "", `#${link}&speed=instant`);
  dispatchEvent(new Event("hashchange"));
})"""
TAP = """(index) => after((controls) => {
  controls[index].click();
  return controls[index].getAttribute("href");
})"""


class OnePage:
    def __init__(self, page):
        self._page = page

    def open(self, link):
        return Sighting(*self._page.evaluate(OPEN, link))

    def tap(self, index):
        return Sighting(*self._page.evaluate(TAP, index))


@pytest.fixture
def stranded(new_page, faults):
    """A return to the site, whose server has stopped. Its relay has not.

    The first visit began an online game before the service worker was there.
    """
    page = new_page(service_workers="allow", reduced_motion="reduce")
    page.add_init_script(CRAWLER)
    with LocalRelay() as relay:
        site = build(hosting=Hosting((relay.url,)))
        with Server(site, habits=ServerHabits(cache_control=None)) as server:
            faults.allow_origin(server.url)
            page.goto(f"{server.url}#{ONLINE}")
            wait_for(page, "[data-offline] [data-invite]")
            # Stopping does not close the connections that the browser has kept.
            server.files = {}
        page.reload()
        wait_for(page, "html[data-ready]")
        yield page


def test_every_control_works_with_the_server_stopped(stranded):
    wait_for(stranded, "[data-table] [data-invite]")
    links = [*beginnings("viceversi"), ONLINE]
    tapped = crawl(OnePage(stranded), links, always_afresh=False)
    assert {"QR code", "Embed", "Make a puzzle", "Import text", "Settings"} <= tapped
    # The worker answers in order, so by now it has done all that those taps asked of it.
    OnePage(stranded).open("game=verso&seats=human,beginner")
    play_until_the_computer_has_moved(stranded)
    alerts = stranded.evaluate("[...alerted]")
    assert [words for words in alerts if "downloaded" in words or "could not think" in words] == []
