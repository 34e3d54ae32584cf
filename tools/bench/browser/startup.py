"""A first visit against the last release and a stock PyScript hello world, loaded turn about."""

from collections.abc import Iterator, Sequence
from statistics import median

from playwright.sync_api import Browser, Page, Route

from tools.bench.browser.stage import (
    DESKTOP,
    GAMES,
    SLOW_PHONE,
    Device,
    Host,
    chromium,
    fresh_page,
    our_site,
    released_site,
    slow_down,
    type_first_move,
    wait_for,
)
from tools.bench.released import LAST_RELEASE
from tools.bench.row import Figure, Run
from tools.stock_site import stock_site

MOST_OF_THE_RELEASE = 1.1
READY = "html[data-ready]"
REPLIED = "[data-table]:not([data-moves='0'])"
TABLE = "[data-still] .felt, [data-table]"
# Times are the page's own, from the start of its navigation. A table counts once it is painted.
STOPWATCH = f"""
window.seen = {{}};
new MutationObserver(() => {{
  for (const selector of {[READY, REPLIED]})
    if (document.querySelector(selector)) seen[selector] ??= performance.now() / 1000;
  if (document.querySelector({TABLE!r}))
    requestAnimationFrame(() => setTimeout(() => (seen[{TABLE!r}] ??= performance.now() / 1000)));
}}).observe(document, {{ subtree: true, childList: true, attributes: true }});"""


def weight(run: Run) -> Iterator[Figure]:
    with chromium() as browser, Host(our_site()) as ours, Host(released_site()) as released:
        home = bytes_to_read_the_rules(browser, ours)
        yield Figure("Home painted, rules readable", f"{home / 1000:.1f} kB", "60 kB", home <= 60e3)
        for game in GAMES[: run.size(3, 1)]:
            sizes = (bytes_to_first_reply(browser, host, game) for host in (ours, released))
            yield bytes_figure(f"Bytes to the first reply, {game}", *sizes)


def bytes_figure(label: str, ours: float, released: float) -> Figure:
    ratio, most = ours / released, MOST_OF_THE_RELEASE
    measured = f"{ratio:.3f} ({ours / 1e6:.2f} MB of {released / 1e6:.2f})"
    return Figure(f"{label}, to {LAST_RELEASE}", measured, f"{most}", ratio <= most)


def bytes_to_read_the_rules(browser: Browser, host: Host) -> int:
    """Everything of Python's is held back, so the count is of what home needs."""
    held: list[Route] = []
    host.bytes_sent = 0
    with fresh_page(browser) as page:
        page.route("**/runtime/**", lambda route: held.append(route))
        page.goto(host.url, wait_until="commit")
        page.locator("#app [data-rules]").first.click()
        page.wait_for_selector("dialog[open] p")
        for route in held:
            route.abort()
        return host.bytes_sent


def bytes_to_first_reply(browser: Browser, host: Host, game: str) -> int:
    """With the worker and the game's opponents, but not the later download for offline use."""
    host.bytes_sent = 0
    with fresh_page(browser) as page:
        page.goto(f"{host.url}#game={game}&seats=human,expert&seed=1&speed=instant")
        type_first_move(page)
        wait_for(page, "[data-table][data-awaiting]:not([data-moves='0'], [data-moves='1'])")
        return host.bytes_sent


def cold(run: Run) -> Iterator[Figure]:
    for device in (SLOW_PHONE,) if run.quick else (DESKTOP, SLOW_PHONE):
        with (
            chromium() as browser,
            Host(our_site(), device) as our_host,
            Host(released_site(), device) as released_host,
            Host(stock_site(), device) as stock_host,
        ):
            hosts = our_host, released_host, stock_host
            rounds = [
                [cold_seconds(browser, host, device) for host in hosts]
                for _ in range(run.size(5, 1))
            ]
        ours, released, stock = zip(*rounds, strict=True)
        label, is_slow = f"Cold start, {device.name}", device is SLOW_PHONE
        yield ratio_figure(f"{label}, to stock", ours, stock, target=None)
        target = MOST_OF_THE_RELEASE if is_slow else None
        yield ratio_figure(f"{label}, to {LAST_RELEASE}", ours, released, target=target)
        if is_slow:
            sent = (host.bytes_sent / len(rounds) for host in (our_host, released_host))
            yield bytes_figure("Bytes of a cold start", *sent)


def cold_seconds(browser: Browser, host: Host, device: Device) -> float:
    with fresh_page(browser, service_worker=True) as page:
        page.add_init_script(STOPWATCH)
        slow_down(page, device)
        return seconds_until(page, host.url, READY)


def seconds_until(page: Page, url: str, selector: str) -> float:
    page.goto(url, wait_until="commit")
    wait_for(page, selector)
    return float(page.evaluate("(selector) => seen[selector]", selector))


def ratio_figure(
    label: str, ours: Sequence[float], theirs: Sequence[float], *, target: float | None
) -> Figure:
    ratio = median(ours) / median(theirs)
    measured = f"{ratio:.2f} ({median(ours):.2f} s of {median(theirs):.2f}), {len(ours)} loads"
    return Figure(label, measured, f"{target or ''}", ratio <= target if target else None)
