"""A first visit against a stock PyScript hello world on the same runtime, loaded turn about."""

import gzip
from collections.abc import Iterator, Sequence
from statistics import median

from playwright.sync_api import Browser, Page, Route

from flipside.site.archives import within
from flipside.site.sources import package_files
from tools.bench.browser.stage import (
    DESKTOP,
    GAMES,
    SLOW_PHONE,
    Device,
    Host,
    chromium,
    fresh_page,
    our_site,
    slow_down,
    type_first_move,
    wait_for,
)
from tools.bench.row import Figure, Run
from tools.stock_site import stock_site

# The first release's learned data, compressed.
RELEASED_DATA_BYTES = {"verso": 59_805, "viceversi": 28_489, "sunrise": 77_459}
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
    with chromium() as browser, Host(our_site()) as ours, Host(stock_site()) as stock:
        home = bytes_to_read_the_rules(browser, ours)
        yield Figure("Home painted, rules readable", f"{home / 1000:.1f} kB", "60 kB", home <= 60e3)
        with fresh_page(browser) as page:
            page.goto(stock.url)
            wait_for(page, READY)
        for game in GAMES[: run.size(3, 1)]:
            sent = bytes_to_first_reply(browser, ours, game)
            whole, ratio = (size / stock.bytes_sent for size in (sent, sent - data_growth(game)))
            measured = f"{ratio:.3f} ({whole:.3f} with it; stock {stock.bytes_sent / 1e6:.2f} MB)"
            label = f"Bytes to the first reply, less new learned data, {game}"
            yield Figure(label, measured, "0.88", ratio <= 0.88)


def data_growth(game: str) -> int:
    files = within(f"flipside/ai/{game}", package_files())
    learned = b"".join(data for path, data in files.items() if not path.endswith(".py"))
    return len(gzip.compress(learned)) - RELEASED_DATA_BYTES[game]


def bytes_to_read_the_rules(browser: Browser, host: Host) -> int:
    """Everything of Python's is held back, so the count is of what home needs."""
    held: list[Route] = []
    host.bytes_sent = 0
    with fresh_page(browser) as page:
        page.route("**/{python.js,runtime/**}", lambda route: held.append(route))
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
        pairs = []
        with (
            chromium() as browser,
            Host(our_site(), device) as ours,
            Host(stock_site(), device) as stock,
        ):
            for _ in range(run.size(5, 1)):
                pairs.append([cold_seconds(browser, host, device) for host in (ours, stock)])
        target = 0.45 if device is SLOW_PHONE else None
        yield ratio_figure(f"Cold start, {device.name}", *zip(*pairs, strict=True), target=target)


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
    label: str, ours: Sequence[float], stock: Sequence[float], *, target: float | None
) -> Figure:
    ratio = median(ours) / median(stock)
    measured = f"{ratio:.2f} ({median(ours):.2f} s of {median(stock):.2f}), {len(ours)} loads"
    return Figure(label, measured, f"{target or ''}", ratio <= target if target else None)
