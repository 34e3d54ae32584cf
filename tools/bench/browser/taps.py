"""From a tap to the first frame that shows a change, on the fullest tables."""

from collections.abc import Iterable, Iterator
from random import Random
from statistics import median, quantiles

from playwright.sync_api import Page

from flipside.core.link import encode
from flipside.ui.shell.taps import DOUBLE_TAP_SECONDS
from tools.bench.browser.stage import Host, chromium, fresh_page, our_site, released_site, wait_for
from tools.bench.browser.workloads import random_match
from tools.bench.row import Figure, Run

FULLEST = {"verso": 6, "viceversi": 2, "sunrise": 2}
TAPS_PER_GAME = 10
TARGETS_TO_RELEASE = {"verso": 0.6, "viceversi": 1.1, "sunrise": 0.6}
BAR = ("Moves so far", "Moves so far", "Rules", "Close", "Menu", "Close")
WAYS_ON = "[data-handover], dialog[open] [aria-label=Close]"
TAKES_TAPS = "body:not(:has(dialog[open])) :is([data-awaiting], [data-table][data-mover=''])"
# A message posted from a frame's callback arrives once that frame has been laid out and painted.
TIMER = """
addEventListener("click", ({ timeStamp }) => {
  const changes = new MutationObserver(() => (changed = true));
  let changed = false;
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  changes.observe(document.body, everything);
  window.latency = new Promise((resolve) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => resolve(changed ? performance.now() - timeStamp : null);
    channel.port2.postMessage(0);
    changes.disconnect();
  }));
}, true);"""
# The middles of the table's live controls, leaving out any that something else covers.
TARGETS = """() => {
  const controls = document.querySelectorAll(".felt :is(button, [role=button], [role=gridcell])");
  return [...controls].flatMap((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    const onTop = control.contains(document.elementFromPoint(...middle));
    return onTop && control.ariaDisabled !== "true" ? [middle] : [];
  });
}"""


def taps(run: Run) -> Iterator[Figure]:
    """Beside the last release, a game at a time."""
    with (
        chromium() as browser,
        Host(our_site()) as ours,
        Host(released_site()) as released,
        fresh_page(browser) as page,
    ):
        page.add_init_script(TIMER)
        floor = slow_end(tap_a_bare_button(page, run.size(60, 5)))
        yield Figure("Tap to frame, 95th percentile: a page of one button", f"{floor:.0f} ms")
        for game, players in FULLEST.items():
            times: dict[Host, list[float]] = {ours: [], released: []}
            for seed in range(run.size(10, 1)):
                for host, taken in times.items():
                    taken += tap_about(page, late_position(host, game, players, seed), Random(seed))
            slowest, theirs = map(slow_end, times.values())
            ratio, target = slowest / theirs, TARGETS_TO_RELEASE[game]
            measured = f"{ratio:.2f} ({slowest:.0f} ms; median {median(times[ours]):.0f})"
            label = f"Tap to frame, 95th percentile, to the release's: {game}"
            yield Figure(label, measured, f"{target}", ratio <= target)


def slow_end(times: Iterable[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def tap_a_bare_button(page: Page, count: int) -> Iterator[float]:
    """No page can be quicker, since even this one waits for the next frame."""
    page.goto("data:text/html,<button onclick=this.textContent++>0</button>")
    for _ in range(count):
        page.wait_for_timeout(DOUBLE_TAP_SECONDS * 1000)
        page.click("button")
        yield page.evaluate("latency")


def late_position(host: Host, game: str, players: int, seed: int) -> str:
    whole = random_match(game, players, seed)
    match = whole.until(len(whole.steps) * 3 // 4)
    return f"{host.url}#record={encode(match)}&view=play&seats={','.join(['human'] * players)}"


def tap_about(page: Page, url: str, rng: Random) -> list[float]:
    """Taps controls at random, with animations on: some taps select, and some make a move.

    The taps that lift a hand-over screen or close a card's details are timed too.
    """
    page.goto(url)
    page.wait_for_url(lambda address: address != url)
    times = []
    for _ in range(TAPS_PER_GAME):
        while not page.locator(TAKES_TAPS).count():
            wait_for(page, f"{TAKES_TAPS}, {WAYS_ON}")
            page.wait_for_timeout(DOUBLE_TAP_SECONDS * 1000)
            if (ways_on := page.locator(WAYS_ON)).count():
                ways_on.last.click()
                times.append(page.evaluate("latency"))
        if targets := page.evaluate(TARGETS):
            page.mouse.click(*rng.choice(targets))
            times.append(page.evaluate("latency"))
    times += tap_the_bar(page)
    return [time for time in times if time is not None]


def tap_the_bar(page: Page) -> Iterator[float]:
    """The log, the rules and the menu, each opened and closed."""
    page.keyboard.press("Escape")
    for label in BAR:
        # Sooner than this, a tap in the same place is dropped as half of a double tap.
        page.wait_for_timeout(DOUBLE_TAP_SECONDS * 1000)
        # A finished game has no button for its log.
        if (button := page.locator(f"[aria-label='{label}']:visible")).count():
            button.last.click()
            yield page.evaluate("latency")
